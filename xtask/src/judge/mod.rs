//! Builds other people's programs, runs them on tests, and says what a judge would.

mod build;
mod class;
mod header;
mod job;
mod languages;
mod launcher;
mod names;
mod os;
mod outcome;
mod program;
mod report;
mod runner;
mod schedule;
mod text;

pub use build::Rejection;
pub use class::{Class, Mark};
pub use launcher::Launcher;
pub use os::{can_confine, catch_signals, end_if_interrupted};
pub use outcome::Outcome;
pub use program::{Conditions, Program, Solution};
pub use report::{Report, Run};
pub use schedule::Schedule;
pub use text::{compiler_messages, excerpt, printable};
