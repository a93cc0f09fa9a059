//! Tries a real program on one input after another, and shrinks the first that it fails.

use super::{probes, shrink};
use crate::problems::{BuiltIn, Input};
use anyhow::Result;
use grader::problem::Test;
use grader::{Executable, Judge, Outcome};
use std::time::{Duration, Instant};

/// Shrinking gets at least this long. It needs it only for a slow program or a long list.
const SHRINK_TIME: Duration = Duration::from_secs(20);

pub struct Hunt<'a> {
    pub problem: &'a dyn BuiltIn,
    pub judge: &'a Judge,
    pub program: &'a Executable,
    pub subtask: Option<usize>,
    pub seed: u64,
    pub duration: Duration,
    /// Told what is going on.
    pub progress: &'a dyn Fn(String),
}

pub struct Counterexample {
    pub input: Input,
    pub outcome: Outcome,
    pub shrinking: Shrinking,
}

pub enum Shrinking {
    Finished,
    OutOfTime,
    /// A second run of the same input went like this, so shrinking would follow chance.
    Unrepeatable(Box<Outcome>),
}

impl Hunt<'_> {
    /// How many inputs were tried, and the last one if it failed.
    pub fn run(&self) -> Result<(usize, Option<Counterexample>)> {
        let start = Instant::now();
        let mut tried = 0;
        for input in probes(self.problem, self.subtask, self.seed) {
            let outcome = self.judge(&input)?;
            tried += 1;
            if outcome.failed() {
                return Ok((tried, Some(self.simplest(input, outcome)?)));
            }
            if start.elapsed() >= self.duration {
                break;
            }
            (self.progress)(format!("{tried} inputs passed"));
        }
        Ok((tried, None))
    }

    fn simplest(&self, input: Input, mut outcome: Outcome) -> Result<Counterexample> {
        let again = self.judge(&input)?;
        if !again.repeats(&outcome) {
            return Ok(Counterexample {
                input,
                outcome,
                shrinking: Shrinking::Unrepeatable(again.into()),
            });
        }
        let deadline = Instant::now() + self.duration.max(SHRINK_TIME);
        let mut shrinking = Shrinking::Finished;
        let input = shrink(self.problem, self.subtask, input, |candidate| {
            if Instant::now() > deadline {
                shrinking = Shrinking::OutOfTime;
                return Ok(None);
            }
            (self.progress)(format!("shrinking: trying {} values", candidate.values.len()));
            let next = self.judge(candidate)?;
            // Another verdict would be another bug.
            let same = next.verdict == outcome.verdict;
            if same {
                outcome = next;
            }
            Ok(Some(same))
        })?;
        Ok(Counterexample { input, outcome, shrinking })
    }

    fn judge(&self, input: &Input) -> Result<Outcome> {
        self.judge.attempt(self.program, &test_of(self.problem, input)?)
    }
}

/// `input` with the solver's answer.
pub fn test_of(problem: &dyn BuiltIn, input: &Input) -> Result<Test> {
    let text = input.text();
    let answer = problem.solve(&text)?;
    Ok(Test::new("a shrunk input", text.into(), answer.into()))
}
