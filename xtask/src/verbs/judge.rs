//! `cargo xtask judge`.

use crate::judge::{Limits, Runner, Solution, Verdict};
use crate::problems::Problem;
use crate::{in_workspace, save, suite};
use anyhow::Result;
use std::time::Duration;

#[derive(clap::Args)]
#[command(override_usage = "cargo xtask judge [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub struct Args {
    /// The problem that it solves
    #[arg(value_parser = super::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    solution: Solution,
    /// For each test [default: the statement's]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    time_limit: Option<Duration>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let rules = self.problem.rules();
        let stated = Limits::of(rules);
        let limits =
            Limits { time: self.time_limit.unwrap_or(stated.time), exact_peak: true, ..stated };
        let mut runner = Runner::new(&self.solution, limits)?;
        let tests = suite::tests(self.problem, crate::problems::DEFAULT_SEED)?;

        let width = tests.iter().map(|test| test.name.len()).max().unwrap_or(0);
        let mut failures = vec![0; 1 + rules.points.len()];
        let mut first_failure = None;
        for test in &tests {
            let outcome = runner.run(&test.input, &test.answer)?;
            let (verdict, time) = (outcome.verdict.styled(), outcome.usage.time.as_secs_f64());
            let megabytes = outcome.usage.peak_bytes as f64 / f64::from(1 << 20);
            say!("{:width$}  {verdict:13}  {time:.3} s  {megabytes:5.1} MB", test.name);
            if outcome.verdict != Verdict::Accepted {
                failures[test.subtask] += 1;
                first_failure.get_or_insert((test, outcome));
            }
        }

        say!("");
        let mut score = 0;
        for (subtask, &points) in (1..).zip(rules.points) {
            let (earned, note) = match failures[subtask] {
                0 => (points, String::new()),
                failed => (0, format!("  ({failed} failed)")),
            };
            say!("Subtask {subtask}: {earned}/{points}{note}");
            score += earned;
        }
        say!("Score: {score}/{}", rules.points.iter().sum::<u32>());

        let Some((test, outcome)) = first_failure else { return Ok(true) };
        let path = in_workspace("target/judge").join(rules.name).join(format!("{}.in", test.name));
        save(&path, &test.input)?;
        say!("\nFirst failure: {}, {}", test.name, outcome.verdict.styled());
        say!("The test: {}\n{}", test.purpose, outcome.details());
        say!("Input saved to {}", path.display());
        Ok(false)
    }
}
