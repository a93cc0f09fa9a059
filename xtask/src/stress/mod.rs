//! Finds a failing input and shrinks it. What counts as failing is the caller's business.

mod search;
mod shrink;

pub use search::probes;
pub use shrink::shrink;

use crate::problems::{Input, Problem};

/// Whether `input` meets the statement's limits, and those of `subtask` if there is one.
fn is_legal(problem: &dyn Problem, subtask: Option<usize>, input: &Input) -> bool {
    let fits = (problem.rules().validate)(&input.text());
    fits.is_ok_and(|fits| subtask.is_none_or(|subtask| fits.contains(&subtask)))
}
