//! Finds a class's sources, and judges them all.

use super::build::Rejection;
use super::languages::{is_source, known_extensions};
use super::os::is_interrupted;
use super::program::{Conditions, Program, Solution};
use super::report::Report;
use super::schedule::Schedule;
use anyhow::{Context, Result, ensure};
use grader::cores;
use grader::files::within;
use std::path::PathBuf;

pub struct Class {
    pub solutions: Vec<Solution>,
    /// How many files are no source.
    pub skipped: usize,
}

/// What became of one solution.
pub enum Mark<'a> {
    Judged(Report<'a>),
    /// It does not compile, and this is the first error.
    Rejected(String),
    /// Through no fault of the pupil's, so it has no score.
    NotJudged(String),
}

impl Mark<'_> {
    pub fn passed_all(&self) -> bool {
        matches!(self, Self::Judged(report) if report.failures().next().is_none())
    }
}

impl Class {
    pub fn of_one(solution: Solution) -> Self {
        Self { solutions: vec![solution], skipped: 0 }
    }

    /// Each of `paths` is a file, or a folder with sources at any depth.
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            let found =
                path.metadata().with_context(|| format!("cannot open {}", path.display()))?;
            files.extend(if found.is_dir() { within(path)? } else { vec![path.clone()] });
        }
        let (sources, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_source(file));
        ensure!(!sources.is_empty(), "found no source ({})", known_extensions());
        let solutions = sources.into_iter().map(Solution::Source).collect();
        Ok(Self { solutions, skipped: others.len() })
    }

    /// A mark for each solution, or after Ctrl-C for each that was finished. Calls `done` after
    /// each.
    pub fn judge<'a>(
        &self,
        schedule: Schedule<'a>,
        conditions: Conditions,
        done: &(dyn Fn(&Solution) + Sync),
    ) -> Vec<(&Solution, Mark<'a>)> {
        // A solution to a core wastes nothing on tests that turn out to be skipped.
        let workers_each = cores::count().div_ceil(self.solutions.len());
        let mark = |solution| {
            if is_interrupted() {
                return None;
            }
            let program = Program::new(solution, conditions);
            let report = program.and_then(|program| schedule.judge(&program, workers_each, &|| {}));
            done(solution);
            let mark = match report.map_err(anyhow::Error::downcast::<Rejection>) {
                Ok(report) => Mark::Judged(report),
                Err(Ok(rejection)) => Mark::Rejected(rejection.first_error().into()),
                Err(Err(_)) if is_interrupted() => return None,
                Err(Err(error)) => Mark::NotJudged(format!("{error:#}")),
            };
            Some((solution, mark))
        };
        cores::map(cores::count(), &self.solutions, mark).into_iter().flatten().collect()
    }
}
