//! A problem as plain data, and a file for each layout that it can be read from.

mod data;
mod kattis;
mod open;
pub mod pairs;
mod petlja;
mod plain;
mod scoring;
mod yaml;

pub use data::Data;
pub use open::{Opened, Place};
pub use scoring::{Combine, Group, Item, Passes, Role, Stake, Tally, TestResult};

use anyhow::{Context, Result, bail};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug)]
pub struct Problem {
    pub name: String,
    /// `None` if the user has to give one.
    pub time_limit: Option<Duration>,
    /// Whether that limit is only our default.
    pub time_is_assumed: bool,
    pub memory_bytes: u64,
    /// The most that a program may print, if the problem says.
    pub output_bytes: Option<u64>,
    pub tests: Vec<Test>,
    pub scoring: Group,
    pub checker: Checker,
    /// The judge that it was set for, if that lacks some of our toolchains.
    pub site: Option<Site>,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    /// What it is there to catch.
    pub purpose: Option<String>,
    pub input: Data,
    pub answer: Data,
    /// For the checker.
    pub flags: Vec<String>,
    /// The files that a program may use in place of standard input and output.
    pub file_names: Option<FileNames>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileNames {
    pub input: String,
    pub output: String,
}

#[derive(Debug)]
pub enum Checker {
    Tokens(Comparison),
    /// Tokens, compared as each test's flags tell Kattis's default validator to.
    KattisDefault,
    Program {
        source: PathBuf,
        convention: Convention,
    },
}

/// How a checker is called, and how it answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    Testlib,
    /// With the most points that it may give a test, if the scoring says.
    Petlja {
        most: Option<f64>,
    },
    Kattis {
        gives_points: bool,
    },
}

/// How tokens may differ from the answer's. By default they may not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub ignores_case: bool,
    pub heeds_spaces: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    /// Whether a number with decimals may be off by one in the last that the answer has.
    pub to_written_decimals: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub name: &'static str,
    /// The names of toolchains.
    pub lacks: &'static [&'static str],
}

pub const PETLJA: Site = Site { name: "Petlja", lacks: &["C++20", "PyPy", "Rust", "Go"] };

const USUAL_MEGABYTES: u64 = 256;

impl Problem {
    /// A problem with the usual memory, and exact tokens.
    pub fn new(name: &str, time_limit: Option<Duration>, tests: Vec<Test>, scoring: Group) -> Self {
        Self {
            name: name.into(),
            time_limit,
            time_is_assumed: false,
            memory_bytes: USUAL_MEGABYTES << 20,
            output_bytes: None,
            tests,
            scoring,
            checker: Checker::Tokens(Comparison::default()),
            site: None,
        }
    }

    /// Puts a user's own `tests`, each worth a point, in place of the problem's.
    pub fn replace_tests(&mut self, mut tests: Vec<Test>) {
        for test in &mut tests {
            test.flags = self.tests.last().map_or(Vec::new(), |usual| usual.flags.clone());
        }
        self.scoring = Group::point_each(tests.len());
        self.tests = tests;
    }

    /// Leaves only that subtask to be judged.
    pub fn keep_subtask(&mut self, number: usize) {
        let subtasks = self.scoring.subtasks().into_iter();
        let kept = subtasks.filter(|subtask| subtask.role == Role::Subtask(number));
        let most = kept.clone().map(|subtask| subtask.most).sum();
        self.scoring = Group { most, ..Group::sum_of(kept.cloned().map(Item::Group).collect()) };
    }
}

impl Test {
    pub fn new(name: impl Into<String>, input: Data, answer: Data) -> Self {
        let name = name.into();
        Self { name, purpose: None, input, answer, flags: Vec::new(), file_names: None }
    }
}

impl Comparison {
    pub fn from_kattis_flags(flags: &[String]) -> Result<Self> {
        let mut comparison = Self { ignores_case: true, ..Self::default() };
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            let mut tolerance = || {
                let number = flags.next().and_then(|number| number.parse::<f64>().ok());
                number.map(Some).with_context(|| format!("{flag} needs a number"))
            };
            match flag.as_str() {
                "case_sensitive" => comparison.ignores_case = false,
                "space_change_sensitive" => comparison.heeds_spaces = true,
                "float_absolute_tolerance" => comparison.absolute_tolerance = tolerance()?,
                "float_relative_tolerance" => comparison.relative_tolerance = tolerance()?,
                "float_tolerance" => {
                    comparison.absolute_tolerance = tolerance()?;
                    comparison.relative_tolerance = comparison.absolute_tolerance;
                }
                _ => bail!("the default validator has no flag {flag}"),
            }
        }
        Ok(comparison)
    }
}

/// A time limit, if that many `seconds` can be one.
pub fn time_limit(seconds: f64) -> Result<Duration> {
    let sensible = (0.001..=1e6).contains(&seconds).then(|| Duration::from_secs_f64(seconds));
    sensible.context("expected seconds, from 0.001 to 1000000")
}

/// A limit in bytes, if that many `megabytes` can be one.
fn byte_limit(megabytes: f64) -> Result<u64> {
    let sensible = (1.0..=1e6).contains(&megabytes).then_some((megabytes * 1024.0) as u64 * 1024);
    sensible.context("expected megabytes, from 1 to 1000000")
}
