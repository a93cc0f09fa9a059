//! Makes a failing input simpler.

use super::search::{SHORT, short_probe, subtask_or_last};
use crate::problems::{BuiltIn, Input, rng};
use anyhow::Result;

/// A failure that depends on the last digits of a huge number could be shrunk a little for ever.
const MOST_PASSES: usize = 8;

/// Replaces `input` with simpler ones of `subtask` for as long as one `fails`, or until that
/// returns `None`.
pub fn shrink(
    problem: &dyn BuiltIn,
    subtask: Option<usize>,
    mut input: Input,
    mut fails: impl FnMut(&Input) -> Result<Option<bool>>,
) -> Result<Input> {
    let subtask = subtask_or_last(problem, subtask);
    let mut rng = rng(0, "shrink");
    for _ in 0..MOST_PASSES {
        let before = input.clone();
        // After a success, go on from the same place in the new list: bolder steps just failed.
        let mut place = 0;
        'pass: loop {
            let mut candidates = problem.simpler(&input).skip(place);
            let simpler = 'search: loop {
                let Some(candidate) = candidates.next() else { break 'pass };
                place += 1;
                // A long list may resist every cut although a short one fails too.
                let is_long = input.values.len() > SHORT;
                let fresh = is_long.then(|| short_probe(problem, subtask, &mut rng));
                let fresh = fresh.filter(|fresh| fresh.values.len() <= SHORT);
                let candidate = Some(candidate).filter(|c| is_legal(problem, subtask, c));
                for attempt in candidate.into_iter().chain(fresh) {
                    match fails(&attempt)? {
                        Some(true) => break 'search attempt,
                        Some(false) => {}
                        None => break 'pass,
                    }
                }
            };
            drop(candidates);
            // A step that shortened the list may well do so again.
            if simpler.values.len() < input.values.len() {
                place -= 1;
            }
            input = simpler;
        }
        if input == before {
            break;
        }
    }
    Ok(input)
}

pub fn is_legal(problem: &dyn BuiltIn, subtask: usize, input: &Input) -> bool {
    problem.rules().fits(&input.text(), subtask)
}
