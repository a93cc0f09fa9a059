//! The layouts that `gen` can write.

pub mod bundle;
mod dmoj;
mod kattis;

use crate::files::Files;
use crate::problems::Problem;
use crate::suite::Test;
use anyhow::Result;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// Pairs of .in and .out files
    Plain,
    /// init.yml and data.zip, for DMOJ and LQDOJ
    Dmoj,
    /// A problem package in the legacy Kattis format
    Kattis,
}

impl Format {
    pub fn files(self, problem: &dyn Problem, tests: Vec<Test>) -> Result<Files> {
        match self {
            Self::Plain => Ok(plain(tests)),
            Self::Dmoj => dmoj::files(problem.rules(), tests),
            Self::Kattis => kattis::files(problem, tests),
        }
    }
}

fn plain(tests: Vec<Test>) -> Files {
    let pair =
        |t: Test| [(format!("{}.in", t.name), t.input), (format!("{}.out", t.name), t.answer)];
    tests.into_iter().flat_map(pair).collect()
}
