//! `stress`.

use super::failure::{Pair, explain, say_how_to_rerun};
use super::{Shared, seconds, usage};
use crate::judge::{Solution, catch_signals, excerpt};
use crate::problems::line;
use crate::stress::{Failure, Hunt, Shrinking};
use crate::verbs::progress_bar;
use anyhow::{Result, ensure};
use grader::files::Guard;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(override_usage = usage("stress", "<SOURCE>"))]
pub struct Args {
    #[command(flatten)]
    shared: Shared,
    /// A source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any command that reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Repeat an earlier search [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "10")]
    seconds: Duration,
    /// Where to save a failing input; its answer goes beside it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let shared = &self.shared;
        shared.check();
        let problem = shared.problem;
        let solution = self.source.map_or(Solution::Command(self.command), Solution::Source);
        let guard = Guard { verb: "stress", force: shared.force, inputs: &solution.words() };
        let pair = match self.out {
            Some(path) => Pair::at(guard, path)?,
            None => Pair::by_default(guard, problem.rules().name)?,
        };
        catch_signals()?;
        let program = shared.build(&solution)?;

        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let bar = progress_bar(self.seconds.as_millis() as usize, "searching");
        let progress = |message| {
            bar.set_position(bar.elapsed().as_millis() as u64);
            bar.set_message(message);
        };
        let subtask = shared.subtask;
        let hunt = Hunt {
            problem,
            program: &program,
            subtask,
            seed,
            duration: self.seconds,
            progress: &progress,
        };
        let (tried, failure) = hunt.run()?;
        drop(bar);
        let Some(Failure { input, outcome, shrinking }) = failure else {
            say!("No failure in {tried} inputs (seed {seed}).");
            return Ok(true);
        };

        let state = match shrinking {
            Shrinking::Finished => "shrunk",
            Shrinking::OutOfTime => "shrunk until time ran out",
            Shrinking::Unrepeatable(_) => "not shrunk",
        };
        let verdict = outcome.verdict.styled();
        say!("Input {tried} with seed {seed} failed: {verdict}. Here it is, {state}.\n");
        let text = input.text();
        let answer = line(&problem.reference(&input));
        ensure!(answer == problem.solve(&text)?, "the solver and the reference disagree");
        say!(
            "Input:\n{}\nExpected:\n{}\nGot:\n{}",
            excerpt(&text),
            excerpt(&answer),
            outcome.output
        );
        explain(&outcome)?;
        if let Shrinking::Unrepeatable(again) = shrinking {
            say!("The program gives different results on this one input.");
            say!("Look for an uninitialized variable, an overrun, randomness or a clock.");
            say!("A second run, {}, printed:\n{}", again.verdict.styled(), again.output);
        }
        pair.save(&text, &answer)?;
        say_how_to_rerun(shared, &solution, &pair.input)?;
        Ok(false)
    }
}
