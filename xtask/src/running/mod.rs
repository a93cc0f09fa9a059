//! Builds and runs other people's programs.

mod build;
pub mod launcher;
#[cfg(unix)]
mod os;
mod verdict;

pub use build::{Solution, compile};
pub use launcher::{Limits, Runner};
pub use verdict::{Outcome, Verdict, excerpt};
