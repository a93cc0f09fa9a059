//! Judges programs on any olympiad problem. It knows no number theory, and prints nothing.
//!
//! One source goes through these steps:
//!
//! | Step | Where | What comes out |
//! | --- | --- | --- |
//! | Read the problem | [`problem`] | A [`problem::Problem`], which is plain data |
//! | Build the source | [`language`] | An [`Executable`] |
//! | Run it on one test, and check what it printed | `attempt`, with `run` and `check` | An [`Outcome`] |
//! | Do so for each test that matters | `schedule` | A [`Report`], with the points |
//! | Ask why it failed | [`cause`] | A [`cause::Cause`] |
//!
//! [`Judge`] joins the steps, and [`class`] repeats them for many pupils. Whatever is not the
//! pupil's fault is an error, and never a score.

// The crate serves xtask alone, and most of its fields say all in their names.
#![allow(missing_docs)]

pub mod cores;
pub mod files;
pub mod language;
pub mod problem;
pub mod text;

// Running programs needs Unix.
#[cfg(unix)]
pub mod cause;
#[cfg(unix)]
pub mod class;

#[cfg(unix)]
mod attempt;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod outcome;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod schedule;
#[cfg(unix)]
mod secrets;
#[cfg(unix)]
mod wire;

#[cfg(unix)]
pub use judge::{Judge, Judged, Options, TimeLimit};
#[cfg(unix)]
pub use outcome::{Outcome, Verdict};
#[cfg(unix)]
pub use program::{Executable, Solution};
#[cfg(unix)]
pub use report::{FailedTest, Report, SubtaskScore, Summary, TestOutcome, Timing};
#[cfg(unix)]
pub use run::{can_confine, catch_signals, end_if_interrupted, is_interrupted, launch};
#[cfg(unix)]
pub use secrets::Secrets;
