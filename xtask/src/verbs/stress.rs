//! `cargo xtask stress`.

use crate::judge::{Limits, Outcome, Runner, Solution, Verdict, excerpt};
use crate::problems::{Input, Problem, line};
use crate::{in_workspace, progress_bar, save, stress};
use anyhow::{Result, ensure};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Shrinking gets at least this long. It needs it only for a slow program or a long list.
const SHRINK_TIME: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[command(override_usage = "cargo xtask stress [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub struct Args {
    /// The problem that it solves
    #[arg(value_parser = super::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    solution: Solution,
    /// Repeat an earlier search [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search
    #[arg(long, value_name = "S", value_parser = super::seconds, default_value = "10")]
    seconds: Duration,
    /// Where to save a failing input [default: target/stress/<problem>.in]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let (problem, rules) = (self.problem, self.problem.rules());
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let mut runner = Runner::new(&self.solution, Limits::of(rules))?;
        let mut run = |input: &Input| {
            let text = input.text();
            runner.run(&text, &problem.solve(&text)?)
        };

        let bar = progress_bar(self.seconds.as_millis() as u64);
        let (start, mut tried, mut failure) = (Instant::now(), 0, None);
        for input in stress::probes(problem, None, seed) {
            let outcome = run(&input)?;
            tried += 1;
            if outcome.verdict != Verdict::Accepted {
                failure = Some((input, outcome));
            }
            if failure.is_some() || start.elapsed() >= self.seconds {
                break;
            }
            bar.set_position(start.elapsed().as_millis() as u64);
            bar.set_message(format!("{tried} inputs passed"));
        }
        let Some((input, mut outcome)) = failure else {
            bar.finish_and_clear();
            say!("No failure in {tried} inputs (seed {seed}).");
            return Ok(true);
        };

        let deadline = Instant::now() + self.seconds.max(SHRINK_TIME);
        let input = stress::shrink(problem, None, input, |candidate| {
            if Instant::now() > deadline {
                return Ok(None);
            }
            bar.set_message(format!("shrinking: trying {} values", candidate.values.len()));
            let next = run(candidate)?;
            // Another verdict would be another bug.
            let same = next.verdict == outcome.verdict;
            if same {
                outcome = next;
            }
            Ok(Some(same))
        })?;
        bar.finish_and_clear();
        let shrunk = if Instant::now() > deadline { "shrunk until time ran out" } else { "shrunk" };
        say!(
            "Input {tried} with seed {seed} failed: {}. Here it is, {shrunk}.\n",
            outcome.verdict.styled()
        );
        self.report(&input, &outcome)?;
        Ok(false)
    }

    fn report(&self, input: &Input, outcome: &Outcome) -> Result<()> {
        let (text, answer) = (input.text(), line(&self.problem.reference(input)));
        say!("Input:\n{}\nExpected:\n{}", excerpt(&text), excerpt(&answer));
        say!("Got:\n{}\n{}", excerpt(&outcome.output), outcome.details());
        ensure!(answer == self.problem.solve(&text)?, "the solver and the reference disagree");
        let default = || in_workspace(format!("target/stress/{}.in", self.problem.rules().name));
        let path = self.out.clone().unwrap_or_else(default);
        save(&path, &text)?;
        say!("Input saved to {}", path.display());
        Ok(())
    }
}
