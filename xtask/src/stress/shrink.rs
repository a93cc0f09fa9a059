//! Makes a failing input simpler.

use super::is_legal;
use crate::problems::{Input, Problem};
use anyhow::Result;

/// A failure that depends on the last digits of a huge number could be shrunk a little for ever.
const MOST_PASSES: usize = 8;

/// Replaces `input` with simpler ones for as long as one `fails`, or until that returns `None`.
pub fn shrink(
    problem: &dyn Problem,
    subtask: Option<usize>,
    mut input: Input,
    mut fails: impl FnMut(&Input) -> Result<Option<bool>>,
) -> Result<Input> {
    for _ in 0..MOST_PASSES {
        let (before, mut place) = (input.clone(), 0);
        // After a success, go on from there in the new list: the bolder steps have just failed.
        'pass: loop {
            let mut candidates = problem.simpler(&input).skip(place);
            let simpler = loop {
                let Some(candidate) = candidates.next() else { break 'pass };
                place += 1;
                if is_legal(problem, subtask, &candidate) {
                    match fails(&candidate)? {
                        Some(true) => break candidate,
                        Some(false) => {}
                        None => break 'pass,
                    }
                }
            };
            drop(candidates);
            // A step that shortened the list may well do so again.
            place -= usize::from(simpler.values.len() < input.values.len());
            input = simpler;
        }
        if input == before {
            break;
        }
    }
    Ok(input)
}
