//! The generated tests and a user's own, as one type.

mod generated;
mod own;

pub use generated::{add, cached, generate};
pub use own::OwnTests;

use crate::problems::Rules;
use std::path::PathBuf;

/// The part of the scoring that a test belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Samples,
    /// Counted from 1.
    Subtask(usize),
}

impl Group {
    pub fn points(self, rules: &Rules) -> u32 {
        match self {
            Self::Samples => 0,
            Self::Subtask(number) => rules.points[number - 1],
        }
    }
}

#[derive(Clone)]
pub enum Origin {
    Generated { purpose: &'static str },
    File(PathBuf),
}

#[derive(Clone)]
pub struct Test {
    pub group: Group,
    /// `<subtask>-<NN>-<what-it-tests>`, or the path of a user's file.
    pub name: String,
    pub origin: Origin,
    /// In the strict form.
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// Splits tests that are in order into their groups.
pub fn groups(tests: &[Test]) -> impl Iterator<Item = (Group, &[Test])> {
    tests.chunk_by(|a, b| a.group == b.group).map(|tests| (tests[0].group, tests))
}
