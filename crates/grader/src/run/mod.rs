//! Runs a command under limits, and measures it.
//!
//! A [`Runner`] sends each [`Job`] to a small second process, the launcher, which starts the
//! command, watches it through `os`, and answers with its [`Usage`].

mod job;
mod launcher;
mod os;
mod runner;

#[cfg(test)]
pub use job::Usage;
pub use job::{COMPILER_LIMITS, Confinement, End, Job, Limits, Stack};
pub use launcher::launch;
pub use os::{
    can_confine, catch_signals, end_if_interrupted, ensure_room, finite_stack_limit,
    is_interrupted, lower_hard_limit,
};
pub use runner::{ALWAYS, Finished, IsWanted, Runner};
