//! All that needs Unix: signals, limits, confinement, and measuring a child.

#![allow(unsafe_code)]

mod child;
#[cfg(target_os = "linux")]
mod confinement;
mod limits;
mod signals;
mod trace;
mod watch;

pub use child::{Child, TICK};
#[cfg(target_os = "linux")]
pub use confinement::{can_confine, confine};
pub use limits::{ensure_room, finite_stack_limit, lower_hard_limit};
pub use signals::{
    become_launcher, catch_signals, end_if_interrupted, is_abandoned, is_interrupted,
};
pub use watch::Watch;

/// Only Linux has Landlock.
#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}
