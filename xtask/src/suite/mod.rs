//! The tests of our own problems: the generated ones, and those that a user adds.

mod added;
#[cfg(unix)]
mod cached;
mod generated;
mod own;

pub use added::Added;
#[cfg(unix)]
pub use cached::{cached_problem, problem_without_tests};
pub use generated::generate;
pub use own::{Listed, OwnTests};

use crate::problems::Rules;

/// The part of the scoring that a test belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Section {
    Samples,
    /// Counted from 1.
    Subtask(usize),
}

impl Section {
    pub fn points(self, rules: &Rules) -> u32 {
        match self {
            Self::Samples => 0,
            Self::Subtask(number) => rules.points[number - 1],
        }
    }
}

/// A test with its bytes, as `gen` writes it.
pub struct MadeTest {
    pub section: Section,
    /// `<subtask>-<NN>-<what-it-tests>`.
    pub name: String,
    /// In the strict form.
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// Splits tests that are in order into their sections.
pub fn sections(tests: &[MadeTest]) -> impl Iterator<Item = (Section, &[MadeTest])> {
    tests.chunk_by(|a, b| a.section == b.section).map(|tests| (tests[0].section, tests))
}
