//! Runs a program's tests on several cores, with the result that one core would give.

use super::program::Program;
use super::report::{Report, Run};
use crate::problems::Rules;
use crate::suite::{Group, Test};
use anyhow::Result;
use grader::cores;
use std::sync::Mutex;

#[derive(Clone, Copy)]
pub struct Schedule<'a> {
    pub rules: &'static Rules,
    pub tests: &'a [Test],
    /// Whether to skip the rest of a subtask that is already lost.
    pub skips: bool,
}

impl<'a> Schedule<'a> {
    /// Calls `done` after each test.
    pub fn judge(
        self,
        program: &Program,
        workers: usize,
        done: &(dyn Fn() + Sync),
    ) -> Result<Report<'a>> {
        let failures: Mutex<Vec<(usize, Group)>> = Mutex::default();
        // Only an earlier test's failure skips one, so the first failure never depends on timing.
        let is_wanted = |place: usize, test: &Test| {
            let failures = failures.lock().expect("no panic");
            !failures.iter().any(|&(failed, group)| failed < place && group == test.group)
        };
        let attempt = |&(place, test): &(usize, &Test)| {
            let is_wanted = || is_wanted(place, test);
            let outcome = is_wanted().then(|| program.judge(&test.input, &test.answer, &is_wanted));
            let loses_the_subtask = match &outcome {
                Some(Ok(outcome)) => outcome.failed() && self.skips && test.group != Group::Samples,
                Some(Err(_)) => true,
                None => false,
            };
            if loses_the_subtask {
                failures.lock().expect("no panic").push((place, test.group));
            }
            done();
            outcome
        };

        let numbered: Vec<(usize, &Test)> = self.tests.iter().enumerate().collect();
        let outcomes = cores::map(workers, &numbered, attempt);
        let mut runs = Vec::new();
        for ((place, test), outcome) in numbered.into_iter().zip(outcomes) {
            if let Some(outcome) = outcome.filter(|_| is_wanted(place, test)) {
                runs.push(Run { test, outcome: outcome? });
            }
        }
        Ok(Report { rules: self.rules, runs })
    }
}
