//! All that needs Unix: signals, limits, confinement, and measuring a child.

#![allow(unsafe_code)]

mod child;
#[cfg(target_os = "linux")]
mod confinement;
mod signals;
mod watch;

pub use child::{Child, TICK};
#[cfg(target_os = "linux")]
pub use confinement::{can_confine, confine};
pub use signals::{
    become_launcher, catch_signals, end_if_interrupted, is_abandoned, is_interrupted,
};
pub use watch::Watch;

/// Only Linux has Landlock.
#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn confine(
    _command: &mut std::process::Command,
    _work: &std::path::Path,
    _streams: &std::path::Path,
) -> anyhow::Result<()> {
    Ok(())
}
