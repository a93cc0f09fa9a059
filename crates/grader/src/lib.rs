//! Judges programs on any olympiad problem. It knows no number theory, and prints nothing.
//!
//! One source goes through these steps:
//!
//! | Step | Where | What comes out |
//! | --- | --- | --- |
//! | Read the problem | [`problem`] | A [`problem::Problem`], which is plain data |
//! | Build the source | [`language`] | A [`Program`] |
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
cfg_select! {
    unix => {
        pub mod cause;
        pub mod class;

        mod attempt;
        mod check;
        mod judge;
        mod outcome;
        mod program;
        mod report;
        mod run;
        mod schedule;
        mod secrets;
        mod wire;

        pub use judge::{Judge, Judged, Options, TimeLimit};
        pub use outcome::{Outcome, Verdict};
        pub use program::{Program, Solution};
        pub use report::{FailedTest, Report, Run, SubtaskScore, Summary, Timing};
        pub use run::{can_confine, catch_signals, end_if_interrupted, is_interrupted, launch};
        pub use secrets::Secrets;
    }
    _ => {}
}
