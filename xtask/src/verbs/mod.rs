//! One module for each command.

mod bench;
mod bundle;
mod generate;
mod judge;
mod stress;
mod validate;

use crate::problems::ALL;
use crate::problems::Problem;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::process::ExitCode;
use std::time::Duration;

/// Tools for contestants, coaches and problem setters
#[derive(clap::Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Verb {
    /// Write tests with their answers, or a package for a judge
    Gen(generate::Args),
    /// Check input files against the statement, byte for byte
    Validate(validate::Args),
    /// Time the libraries, and the solvers against their C++ baselines
    Bench(bench::Args),
    /// Score a solution on the generated tests
    Judge(judge::Args),
    /// Look for an input that a solution fails, and shrink it
    Stress(stress::Args),
    /// Write a solver as one Rust file to submit
    Bundle(bundle::Args),
    /// The helper process of judge and stress
    #[cfg(unix)]
    #[command(hide = true)]
    Launch(crate::judge::launch::Args),
}

impl Verb {
    /// Runs the command. A failed verdict is a status, not an error.
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let passed = match self {
            Self::Gen(args) => args.run().map(|()| true),
            Self::Validate(args) => args.run(),
            Self::Bench(args) => args.run().map(|()| true),
            Self::Judge(args) => args.run(),
            Self::Stress(args) => args.run(),
            Self::Bundle(args) => args.run().map(|()| true),
            #[cfg(unix)]
            Self::Launch(args) => args.run().map(|()| true),
        };
        Ok(if passed? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn problem() -> impl TypedValueParser<Value = &'static dyn Problem> {
    let named = |name: String| *ALL.iter().find(|p| p.rules().name == name).expect("a listed name");
    PossibleValuesParser::new(ALL.iter().map(|problem| problem.rules().name)).map(named)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 1000000")
}
