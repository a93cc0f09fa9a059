//! Everything about a problem that a judge needs, and the layouts that `gen` can write it in.

mod archive;
pub mod bundle;
mod dmoj;
mod kattis;
mod petlja;
mod sources;
mod statement;

pub use archive::zip;

use crate::problems::Rules;
use crate::suite::MadeTest;
use anyhow::{Context, Result};
use grader::files::Files;
use statement::Statement;

pub struct Package {
    pub rules: &'static Rules,
    /// The samples, and then each subtask's tests.
    pub tests: Vec<MadeTest>,
    statement: Statement,
    solutions: Vec<ModelSolution>,
}

/// A program from the problem's `solutions` folder.
struct ModelSolution {
    file_name: String,
    source: &'static str,
    /// What its first line says that it must get.
    score: u32,
}

impl Package {
    pub fn new(rules: &'static Rules, tests: Vec<MadeTest>) -> Result<Self> {
        let statement = Statement(sources::of_problem(rules.name, "statement.md")?);
        let mut solutions = Vec::new();
        for (file_name, source) in sources::solutions(rules.name) {
            let declared = source.lines().next().and_then(|line| line.split_once("Score: "));
            let score = declared.and_then(|(_, score)| score.parse().ok());
            let score = score.with_context(|| format!("{file_name} declares no score"))?;
            solutions.push(ModelSolution { file_name, source, score });
        }
        Ok(Self { rules, tests, statement, solutions })
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// Pairs of .in and .out files, and a problem.toml
    Plain,
    /// A problem for DMOJ and LQDOJ
    Dmoj,
    /// A problem package in the legacy Kattis format
    Kattis,
    /// The tests, statement and scoring that Petlja takes
    Petlja,
}

impl Format {
    pub fn files(self, package: &Package) -> Result<Files> {
        match self {
            Self::Plain => {
                let mut files = pairs(package);
                files.insert("problem.toml".into(), settings(package.rules).into());
                Ok(files)
            }
            Self::Dmoj => dmoj::files(package),
            Self::Kattis => kattis::files(package),
            Self::Petlja => petlja::files(package),
        }
    }
}

/// Makes the plain folder a problem that `judge` and `grade` score as they score the built-in one.
fn settings(Rules { name, seconds, megabytes, points, .. }: &Rules) -> String {
    let mut toml = format!("name = \"{name}\"\nseconds = {seconds}\nmegabytes = {megabytes}\n");
    for (number, points) in (1..).zip(*points) {
        toml += &format!("\n[[subtask]]\npoints = {points}\ntests = [\"{number}-*\"]\n");
    }
    toml
}

fn pairs(package: &Package) -> Files {
    package.tests.iter().flat_map(|test| pair(test, &test.name, "out")).collect()
}

/// The test's input and answer, as files named `stem`.
fn pair(test: &MadeTest, stem: &str, answer_extension: &str) -> [(String, Vec<u8>); 2] {
    [
        (format!("{stem}.in"), test.input.clone()),
        (format!("{stem}.{answer_extension}"), test.answer.clone()),
    ]
}
