//! What judging one program gives. All printing, tables and pages read it.

use crate::outcome::{Outcome, Verdict};
use crate::problem::{Problem, Role, TestResult};
use crate::program::Executable;
use crate::text::falls_short;
use crate::wire::Micros;
use nanoserde::{DeBin, SerBin};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::time::Duration;

pub struct Report {
    /// In the order of the scoring, without the tests that were skipped.
    pub runs: Vec<TestOutcome>,
    pub summary: Summary,
}

pub struct TestOutcome {
    /// Its index among the problem's tests.
    pub test: usize,
    pub outcome: Outcome,
}

/// As much of a report as a table needs. It is small, and can be kept.
#[derive(Clone, SerBin, DeBin)]
pub struct Summary {
    pub score: f64,
    /// Whether nothing failed, samples included, and a checker withheld no points.
    pub is_perfect: bool,
    pub subtasks: Vec<SubtaskScore>,
    pub ran: usize,
    pub passed: usize,
    pub first_failure: Option<FailedTest>,
    pub failed_sample: Option<FailedTest>,
    pub wrote_instead: Option<String>,
    pub slowest: Timing,
    /// A run whose verdict could be another under another load; a time-out, if there is one.
    pub borderline: Option<Timing>,
    #[nserde(proxy = "Micros")]
    pub time_limit: Duration,
    pub peak_bytes: u64,
    pub breaks_differ: bool,
    /// Such as "g++ 12.2.0 -std=gnu++20", and "C++20". A command has neither.
    pub toolchain: Option<String>,
    pub variant: Option<String>,
}

#[derive(Clone, SerBin, DeBin)]
pub struct SubtaskScore {
    pub number: usize,
    pub earned: f64,
    pub most: Option<f64>,
    pub first_failure: Option<FailedTest>,
    /// False if a failure before it kept it from being judged.
    pub is_reached: bool,
}

#[derive(Clone, SerBin, DeBin)]
pub struct FailedTest {
    /// Its index among the problem's tests.
    pub index: usize,
    pub name: String,
    pub verdict: Verdict,
}

impl fmt::Display for FailedTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.verdict.name(), self.name)
    }
}

#[derive(Clone, Default, SerBin, DeBin)]
pub struct Timing {
    pub test: String,
    #[nserde(proxy = "Micros")]
    pub cpu: Duration,
}

impl Report {
    pub(crate) fn new(problem: &Problem, program: &Executable, runs: Vec<TestOutcome>) -> Self {
        let by_test: HashMap<usize, &TestOutcome> =
            runs.iter().map(|run| (run.test, run)).collect();
        let result_of =
            |test| by_test.get(&test).map_or(TestResult::ACCEPTED, |run| run.outcome.result());
        let tally = problem.scoring.tally(&result_of);
        let name = |run: &TestOutcome| problem.tests[run.test].name.clone();
        let failed = |run: &TestOutcome| FailedTest {
            index: run.test,
            name: name(run),
            verdict: run.outcome.verdict,
        };
        let timing = |run: &TestOutcome| Timing { test: name(run), cpu: run.outcome.cpu };
        let first_failure_of = |tests: &[usize]| {
            let mut runs = tests.iter().filter_map(|test| by_test.get(test));
            runs.find(|run| run.outcome.failed()).map(|run| failed(run))
        };

        let mut subtasks = Vec::new();
        let mut failed_sample = None;
        for group in problem.scoring.named_groups() {
            let Role::Subtask(number) = group.role else {
                failed_sample = first_failure_of(&group.tests());
                continue;
            };
            let part = tally.subtasks.iter().find(|(n, _)| *n == number).map(|(_, part)| part);
            subtasks.push(SubtaskScore {
                number,
                earned: part.map_or(0.0, |part| part.points),
                most: group.most,
                first_failure: part.and_then(|part| first_failure_of(&part.reached)),
                is_reached: part.is_some(),
            });
        }

        let first = runs.iter().find(|run| run.outcome.failed());
        let has_all_points = !falls_short(tally.points, problem.scoring.most);
        let reached: HashSet<&usize> = tally.reached.iter().collect();
        let near =
            runs.iter().filter(|run| run.outcome.is_borderline && reached.contains(&run.test));
        let cpu = |run: &&TestOutcome| run.outcome.cpu;
        let summary = Summary {
            score: tally.points,
            is_perfect: first.is_none() && has_all_points,
            subtasks,
            ran: runs.len(),
            passed: runs.iter().filter(|run| !run.outcome.failed()).count(),
            first_failure: first.map(failed),
            failed_sample,
            wrote_instead: first.and_then(|run| run.outcome.wrote_instead.clone()),
            slowest: runs.iter().max_by_key(cpu).map(timing).unwrap_or_default(),
            borderline: near.max_by_key(cpu).map(timing),
            time_limit: program.time_limit(),
            peak_bytes: runs.iter().map(|run| run.outcome.peak_bytes).max().unwrap_or(0),
            breaks_differ: runs.iter().any(|run| run.outcome.breaks_differ),
            toolchain: program.toolchain(),
            variant: program.build.as_ref().map(|build| build.toolchain.variant.name.into()),
        };
        Self { runs, summary }
    }

    pub fn failures(&self) -> impl Iterator<Item = &TestOutcome> {
        self.runs.iter().filter(|run| run.outcome.failed())
    }

    /// Of two toolchains' reports, the one with more points is better. With equal points, it is
    /// the one that could have had more, or else that tells the pupil more.
    pub(crate) fn is_better_than(&self, other: &Self) -> bool {
        let rank = |report: &Self| {
            let Summary { score, passed, .. } = report.summary;
            let first = report.failures().next().map(|run| run.outcome.verdict);
            let is_wrong = first == Some(Verdict::WrongAnswer);
            (score, report.summary.has_borderline_time_out(), passed, is_wrong)
        };
        rank(self) > rank(other)
    }
}

impl SubtaskScore {
    /// Why it did not get all its points, if it did not.
    pub fn note(&self) -> Option<String> {
        let is_short = falls_short(self.earned, self.most);
        match &self.first_failure {
            Some(test) => Some(test.to_string()),
            None if !self.is_reached => Some("skipped after an earlier failure".into()),
            None => is_short.then(|| "the checker gave only part of the points".into()),
        }
    }
}

impl Summary {
    /// Such as "0.91 s of 1 s on 2-04".
    pub fn borderline_note(&self) -> Option<String> {
        let Timing { test, cpu } = self.borderline.as_ref()?;
        Some(format!("{:.2} s of {} s on {test}", cpu.as_secs_f64(), self.time_limit.as_secs_f64()))
    }

    pub fn has_borderline_time_out(&self) -> bool {
        self.borderline.as_ref().is_some_and(|run| run.cpu > self.time_limit)
    }
}
