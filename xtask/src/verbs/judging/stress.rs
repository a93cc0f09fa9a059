//! `stress`.

use super::failure::{self, SavedTest, styled};
use super::{Shared, no_report, pass_on, seconds, usage, warn_if_unconfined};
use crate::feedback;
use crate::problems::{BuiltIn, line};
use crate::stress::{Counterexample, Hunt, Shrinking, test_of};
use crate::suite::problem_without_tests;
use crate::verbs::progress_bar;
use anyhow::{Result, ensure};
use grader::files::{Guard, Inputs};
use grader::language::{Source, ToolchainError};
use grader::{Executable, Judge, Secrets, Solution, catch_signals, cores};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

/// Many mistakes show on fewer than one input in this many.
const ENOUGH_INPUTS: usize = 200;

#[derive(clap::Args)]
#[command(override_usage = usage("stress", "<SOURCE>"))]
pub struct Args {
    /// The problem that it solves
    #[arg(value_parser = crate::verbs::problem())]
    problem: &'static dyn BuiltIn,
    /// A source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any command that reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    shared: Shared,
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
        let Self { problem, ref shared, .. } = self;
        let rules = problem.rules();
        shared.check_subtask(rules.name, rules.points.len())?;
        let solution = match &self.source {
            Some(path) => Solution::Source(Source::new(path)),
            None => Solution::Command(self.command.clone()),
        };
        let guard =
            Guard { verb: "stress", force: shared.force, inputs: &Inputs::new(&solution.words()) };
        let saved = match self.out.clone() {
            Some(path) => SavedTest::at(guard, path)?,
            None => SavedTest::by_default(guard, &[rules.name], None)?,
        };
        catch_signals()?;
        if self.source.is_some() {
            warn_if_unconfined();
        }
        let judge =
            Judge::new(problem_without_tests(rules), shared.options(false), Secrets::ours())?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let searched = self.search(&judge, &solution, seed);
        let (program, tried, failure) = searched.map_err(|error| no_report(&solution, &error))?;
        let Some(Counterexample { input, outcome, shrinking }) = failure else {
            say!("No failure in {tried} inputs (seed {seed}).");
            if tried < ENOUGH_INPUTS {
                say!(
                    "That is too few to mean much. Give it more --seconds, or a smaller --subtask."
                );
            }
            return Ok(true);
        };

        let state = match shrinking {
            Shrinking::Finished => "shrunk",
            Shrinking::OutOfTime => "shrunk until time ran out",
            Shrinking::Unrepeatable(_) => "not shrunk",
        };
        let verdict = styled(outcome.verdict);
        say!("Input {tried} with seed {seed} failed: {verdict}. Here it is, {state}.\n");
        let test = test_of(problem, &input)?;
        let answer = line(&problem.reference(&input));
        ensure!(answer == *test.answer.read()?, "the solver and the reference disagree");
        failure::show(&feedback::example(&test, &outcome)?)?;
        if let Shrinking::Unrepeatable(again) = shrinking {
            say!("The program gives different results on this one input.");
            say!("Look for an uninitialized variable, an overrun, randomness or a clock.");
            say!("A second run, {}, printed:\n{}", styled(again.verdict), again.output);
        }
        saved.save(&input.text(), &answer)?;
        failure::say_how_to_rerun(rules.name.as_ref(), shared, &solution, &saved.input)?;

        let bar = progress_bar(1, "looking for the cause");
        let finding = feedback::find(
            Some(problem),
            &judge,
            &program,
            &test,
            outcome.verdict,
            cores::count(),
        )?;
        drop(bar);
        failure::show_objection(Some(problem), finding.rerun.as_ref())?;
        failure::show_cause(finding.cause.as_ref())?;
        Ok(false)
    }

    /// Starts again with the language's next toolchain, if only the first one fails.
    fn search(
        &self,
        judge: &Judge,
        solution: &Solution,
        seed: u64,
    ) -> Result<(Executable, usize, Option<Counterexample>)> {
        let bar = progress_bar(self.seconds.as_millis() as usize, "compiling");
        let mut program = judge.build(solution)?;
        bar.suspend(|| pass_on(program.warnings()));
        let progress = |message| {
            bar.set_position(bar.elapsed().as_millis() as u64);
            bar.set_message(message);
        };
        loop {
            bar.reset_elapsed();
            let Self { problem, seconds: duration, .. } = *self;
            let subtask = self.shared.subtask;
            let hunt = Hunt {
                problem,
                judge,
                program: &program,
                subtask,
                seed,
                duration,
                progress: &progress,
            };
            let result = hunt.run();
            let is_better = |other: &Executable| match &result {
                Ok((_, Some(Counterexample { input, outcome, .. })))
                    if outcome.another_toolchain_may_pass() =>
                {
                    let again =
                        test_of(problem, input).and_then(|test| judge.attempt(other, &test));
                    again.is_ok_and(|again| !again.another_toolchain_may_pass())
                }
                Ok(_) => false,
                Err(error) => error.is::<ToolchainError>(),
            };
            let has_passed = matches!(result, Ok((_, None)));
            match (!has_passed).then(|| judge.alternative(&program)).flatten().filter(is_better) {
                Some(other) => program = other,
                None => return result.map(|(tried, failure)| (program, tried, failure)),
            }
        }
    }
}
