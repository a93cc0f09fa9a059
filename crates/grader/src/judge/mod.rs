//! Takes a solution from its source to its report, with the best toolchain that it could have.

mod building;
mod checker;

use crate::attempt::Attempt;
use crate::cores;
use crate::language::{Language, ToolchainError};
use crate::outcome::{Outcome, Verdict};
use crate::problem::{Problem, Test};
use crate::program::{Budget, Executable, Solution, USUAL_OUTPUT_BYTES};
use crate::report::{Report, Summary, TestOutcome};
use crate::run::{ALWAYS, IsWanted};
use crate::schedule;
use crate::secrets::{Access, Secrets};
use anyhow::{Context, Result, ensure};
use std::sync::OnceLock;
use std::time::Duration;

/// Sanitizers make a program up to this many times slower and larger.
const SANITIZER_FACTOR: u32 = 5;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// In place of the problem's. A later one wins, and one for a language wins in it.
    pub time_limits: Vec<TimeLimit>,
    pub sanitize: bool,
    /// Whether to run even the tests that can no longer change the score.
    pub runs_all: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub language: Option<&'static Language>,
    pub time: Duration,
}

pub struct Judge {
    pub problem: Problem,
    pub options: Options,
    output_bytes: u64,
    access: Access,
    /// Built when it is first needed.
    checker: OnceLock<Result<Executable, String>>,
}

pub struct Judged {
    pub program: Executable,
    pub report: Report,
}

/// Called after each test.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

impl Judge {
    /// No source will be able to read the problem's tests, or the other `secrets`.
    pub fn new(problem: Problem, options: Options, mut secrets: Secrets) -> Result<Self> {
        ensure!(
            problem.time_limit.is_some() || !options.time_limits.is_empty(),
            "{} states no time limit; give one with --time-limit SECONDS",
            problem.name
        );
        let files = problem.tests.iter().flat_map(|test| [&test.input, &test.answer]);
        files.filter_map(|data| data.path()).for_each(|path| secrets.hide(path));
        let longest = problem.tests.iter().map(|test| test.answer.size()).max().unwrap_or(0);
        let output_bytes = problem.output_bytes.unwrap_or(USUAL_OUTPUT_BYTES.max(2 * longest));
        let access = Access::new(secrets);
        let mut judge = Self { problem, options, output_bytes, access, checker: OnceLock::new() };
        if judge.problem.scoring.most.is_none() {
            judge.problem.scoring.most = judge.points_of_the_answers();
        }
        Ok(judge)
    }

    /// Fails with a `Rejection` if no toolchain compiles it. After any other error it has no mark.
    pub fn judge(&self, solution: &Solution, workers: usize, done: Progress) -> Result<Judged> {
        let program = self.build(solution)?;
        let report = self.report(&program, workers, done);
        let needs_a_retry = match &report {
            Ok(report) => report.failures().any(|run| run.outcome.another_toolchain_may_pass()),
            Err(error) => error.is::<ToolchainError>(),
        };
        // What fails under PyPy may pass under CPython. No other language has an alternative.
        let Some(other) = needs_a_retry.then(|| self.alternative(&program)).flatten() else {
            return Ok(Judged { report: report?, program });
        };
        match report {
            Ok(report) => self.better_of(Judged { program, report }, other, workers, done),
            Err(_) => Ok(Judged { report: self.report(&other, workers, done)?, program: other }),
        }
    }

    fn better_of(
        &self,
        first: Judged,
        other: Executable,
        workers: usize,
        done: Progress,
    ) -> Result<Judged> {
        match self.second_opinion(&other, &first.report, workers, done) {
            Ok(Some(report)) if report.is_better_than(&first.report) => {
                Ok(Judged { report, program: other })
            }
            Err(error) if !error.is::<ToolchainError>() => Err(error),
            _ => Ok(first),
        }
    }

    /// The outcome on one test, which need not be among the problem's.
    pub fn attempt(&self, program: &Executable, test: &Test) -> Result<Outcome> {
        Attempt::new(self, program, test, ALWAYS).for_a_mark()
    }

    /// Such as "Petlja has no C++20", if the result needed what the problem's own judge lacks.
    pub fn site_warning(&self, summary: &Summary) -> Option<String> {
        let variant = summary.variant.as_deref().filter(|variant| self.site_lacks(variant))?;
        Some(format!("{} has no {variant}", self.problem.site?.name))
    }

    fn site_lacks(&self, variant: &str) -> bool {
        self.problem.site.is_some_and(|site| site.lacks.contains(&variant))
    }

    fn budget(&self, language: Option<&Language>, sanitize: bool) -> Result<Budget> {
        let factor = if sanitize { SANITIZER_FACTOR } else { 1 };
        let given =
            |language| self.options.time_limits.iter().rfind(|limit| limit.language == language);
        let given = given(language).or(given(None)).map(|limit| limit.time);
        let time = given.or(self.problem.time_limit.map(|time| time * factor));
        Ok(Budget {
            time: time.context("it has no time limit; give one with --time-limit SECONDS")?,
            memory_bytes: self.problem.memory_bytes * u64::from(factor),
            output_bytes: self.output_bytes,
            sanitize,
        })
    }

    fn report(&self, program: &Executable, workers: usize, done: Progress) -> Result<Report> {
        let run_test = |test: usize, is_wanted: IsWanted| {
            let outcome =
                Attempt::new(self, program, &self.problem.tests[test], is_wanted).for_a_mark();
            done();
            outcome
        };
        let runs = schedule::run(&self.problem, self.options.runs_all, workers, &run_test)?;
        let runs = runs.into_iter().map(|(test, outcome)| TestOutcome { test, outcome }).collect();
        let report = Report::new(&self.problem, program, runs);

        let crashed = |run: &TestOutcome| {
            matches!(run.outcome.verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
        };
        if let Some(build) = &program.build
            && report.runs.iter().all(crashed)
        {
            self.ensure_it_works(&build.source, &build.toolchain, program.budget)?;
        }
        Ok(report)
    }

    /// The report on the `other` program. There is none if it fails each test that the `first` one
    /// failed in the same way, since it cannot do better then.
    fn second_opinion(
        &self,
        other: &Executable,
        first: &Report,
        workers: usize,
        done: Progress,
    ) -> Result<Option<Report>> {
        let failures: Vec<&TestOutcome> = first.failures().collect();
        let differs = |run: &&TestOutcome| {
            let again = self.attempt(other, &self.problem.tests[run.test])?;
            Ok(again.verdict != run.outcome.verdict || again.is_borderline)
        };
        let results: Result<Vec<bool>> =
            cores::map(workers, &failures, differs).into_iter().collect();
        results?.contains(&true).then(|| self.report(other, workers, done)).transpose()
    }
}
