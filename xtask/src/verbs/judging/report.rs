//! Prints one solution's report.

use super::failure::explain;
use crate::judge::{Report, Run, excerpt, printable};
use crate::suite::{Group, Origin};
use crate::verbs::aligned;
use anyhow::Result;
use std::time::Duration;

pub const STRICTER: &str = "its line breaks differ from the answer's, and some judges are stricter";

/// How the result is counted.
#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    Whole,
    OneSubtask(usize),
    TestsPassed,
}

pub fn every_test(report: &Report) -> Result<String> {
    let row = |Run { test, outcome }: &Run| {
        vec![
            printable(&test.name),
            outcome.verdict.name().into(),
            format!("{:.3} s", outcome.cpu.as_secs_f64()),
            format!("{:5.1} MB", megabytes(outcome.peak_bytes)),
        ]
    };
    aligned(&report.runs.iter().map(row).collect::<Vec<_>>())
}

pub fn summary(report: &Report, scoring: Scoring, time_limit: Duration) -> Result<()> {
    if scoring == Scoring::TestsPassed {
        say!("Passed: {}/{}", report.passed(), report.runs.len());
    } else {
        for subtask in report.subtasks() {
            let note =
                subtask.first_failure.map_or(String::new(), |run| format!("  ({})", brief(run)));
            say!("Subtask {}: {}/{}{note}", subtask.number, subtask.earned, subtask.points);
        }
    }
    if scoring == Scoring::Whole {
        let sample = report.failures().find(|run| run.test.group == Group::Samples);
        let note =
            sample.map_or(String::new(), |run| format!("  (a sample failed: {})", brief(run)));
        say!("Score: {}/{}{note}", report.score(), report.rules.total_points());
    }
    if let Some(Run { test, outcome }) = report.slowest() {
        let seconds = outcome.cpu.as_secs_f64();
        let limit = time_limit.as_secs_f64();
        say!("Slowest: {seconds:.3} s of {limit} s CPU time, on {}", printable(&test.name));
    }
    say!("Peak memory: {:.1} MB", megabytes(report.peak_bytes()));
    if report.breaks_differ() {
        say!("Note: {STRICTER}.");
    }
    Ok(())
}

pub fn failure(Run { test, outcome }: &Run) -> Result<()> {
    say!("\nFirst failure: {}, {}", printable(&test.name), outcome.verdict.styled());
    if let Origin::Generated { purpose } = test.origin {
        say!("The test: {purpose}");
    }
    let first_line = test.input.split(|&byte| byte == b'\n').next().unwrap_or_default();
    say!("Its first line: {}", excerpt(first_line).trim_start());
    if !outcome.output.is_empty() {
        say!("It printed:\n{}", outcome.output);
    }
    explain(outcome)
}

pub fn brief(run: &Run) -> String {
    format!("{} on {}", run.outcome.verdict.name(), run.test.name)
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
