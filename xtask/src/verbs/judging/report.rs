//! Prints one solution's report.

use super::failure::{explain, styled};
use crate::verbs::aligned;
use anyhow::Result;
use grader::problem::{Problem, Test};
use grader::text::{excerpt, first_line_end, is_short, megabytes, out_of, points};
use grader::{Judge, Outcome, Report, Summary, TestOutcome, Timing, Verdict};

pub const STRICTER: &str = "its line breaks differ from the answer's, and some judges are stricter";

/// How the result is counted.
#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    Whole,
    OneSubtask,
    TestsPassed,
}

pub fn every_test(problem: &Problem, report: &Report) -> Result<String> {
    let row = |TestOutcome { test, outcome }: &TestOutcome| {
        vec![
            problem.tests[*test].name.clone(),
            outcome.verdict.name().into(),
            format!("{:.3} s", outcome.cpu.as_secs_f64()),
            format!("{:5.1} MB", megabytes(outcome.peak_bytes)),
            outcome.checker_points.map_or(String::new(), |it| format!("checker: {}", points(it))),
        ]
    };
    aligned(&report.runs.iter().map(row).collect::<Vec<_>>())
}

pub fn summary(judge: &Judge, summary: &Summary, scoring: Scoring) -> Result<()> {
    for subtask in &summary.subtasks {
        let note = subtask.note().map_or(String::new(), |note| format!("  ({note})"));
        say!("Subtask {}: {}{note}", subtask.number, out_of(subtask.earned, subtask.most));
    }
    if summary.subtasks.is_empty() && summary.ran == judge.problem.tests.len() {
        say!("Passed: {}/{}", summary.passed, summary.ran);
    }
    if scoring == Scoring::Whole {
        let sample = summary.failed_sample.as_ref();
        let note = sample.map_or(String::new(), |test| format!("  (a sample failed: {test})"));
        say!("Score: {}{note}", out_of(summary.score, judge.problem.scoring.most));
    }
    let Timing { test, cpu } = &summary.slowest;
    let limit = summary.time_limit.as_secs_f64();
    say!("Slowest: {:.3} s of {limit} s CPU time, on {test}", cpu.as_secs_f64());
    say!("Peak memory: {:.1} MB", megabytes(summary.peak_bytes));
    if let Some(toolchain) = &summary.toolchain {
        say!("Toolchain: {toolchain}");
    }
    if let Some(words) = summary.borderline_note() {
        say!("Note: this result is borderline ({words}), and may change with the machine's load.");
    }
    if let Some(lack) = judge.site_warning(summary) {
        say!("Note: {lack}, so this source may score less there.");
    }
    if summary.breaks_differ {
        say!("Note: {STRICTER}.");
    }
    Ok(())
}

pub fn failure(test: &Test, outcome: &Outcome) -> Result<()> {
    say!("\nFirst failure: {}, {}", test.name, styled(outcome.verdict));
    if let Some(purpose) = &test.purpose {
        say!("The test: {purpose}");
    }
    let input = test.input.read()?;
    if is_short(&input) {
        say!("Its input:\n{}", excerpt(&input));
    } else {
        let first_line = &input[..first_line_end(&input)];
        say!("Its first line: {}", excerpt(first_line).trim_start());
    }
    if outcome.verdict == Verdict::WrongAnswer {
        say!("Expected:\n{}", outcome.expected);
    }
    if !outcome.output.is_empty() && outcome.verdict != Verdict::TimeLimit {
        say!("It printed:\n{}", outcome.output);
    }
    explain(&outcome.reasons, outcome.line.as_ref(), &outcome.errors)?;
    if let Some(file) = &outcome.wrote_instead {
        say!("It wrote the file {file} instead of standard output.");
    }
    Ok(())
}
