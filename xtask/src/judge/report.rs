//! What judging one program gives. The printing, the class table and the CSV all read it.

use super::outcome::Outcome;
use crate::problems::Rules;
use crate::suite::{Group, Test};

pub struct Report<'a> {
    pub rules: &'static Rules,
    /// In the order of the tests, without those that were skipped.
    pub runs: Vec<Run<'a>>,
}

pub struct Run<'a> {
    pub test: &'a Test,
    pub outcome: Outcome,
}

pub struct SubtaskScore<'a> {
    pub number: usize,
    pub earned: u32,
    pub points: u32,
    pub first_failure: Option<&'a Run<'a>>,
}

impl Report<'_> {
    /// Each subtask that was run.
    pub fn subtasks(&self) -> Vec<SubtaskScore<'_>> {
        let mut scores = Vec::new();
        for runs in self.runs.chunk_by(|a, b| a.test.group == b.test.group) {
            let group = runs[0].test.group;
            let Group::Subtask(number) = group else { continue };
            let first_failure = runs.iter().find(|run| run.outcome.failed());
            let points = group.points(self.rules);
            let earned = if first_failure.is_none() { points } else { 0 };
            scores.push(SubtaskScore { number, earned, points, first_failure });
        }
        scores
    }

    pub fn score(&self) -> u32 {
        self.subtasks().iter().map(|subtask| subtask.earned).sum()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Run<'_>> {
        self.runs.iter().filter(|run| run.outcome.failed())
    }

    pub fn passed(&self) -> usize {
        self.runs.len() - self.failures().count()
    }

    pub fn slowest(&self) -> Option<&Run<'_>> {
        self.runs.iter().max_by_key(|run| run.outcome.cpu)
    }

    pub fn breaks_differ(&self) -> bool {
        self.runs.iter().any(|run| run.outcome.breaks_differ)
    }

    pub fn peak_bytes(&self) -> u64 {
        self.runs.iter().map(|run| run.outcome.peak_bytes).max().unwrap_or(0)
    }
}
