//! Builds and runs other people's programs.

mod build;
#[cfg(unix)]
pub mod launch;
#[cfg(unix)]
mod os;
mod runner;
mod verdict;

pub use build::{Solution, compile};
pub use runner::{Limits, Runner};
pub use verdict::{Outcome, Verdict, excerpt};
