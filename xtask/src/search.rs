//! Finds a failing input and shrinks it. What counts as failing is the caller's business.

use crate::problem::{Input, Problem, rng};
use anyhow::Result;
use rand::{RngExt, seq::IndexedRandom};

/// Legal inputs from every family, without end. Numbers grow to full size within the first
/// hundred or so; only then do lists grow, and short ones stay the most common.
pub fn probes(problem: &dyn Problem, seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = rng(seed, "stress");
    (0u32..).filter_map(move |trial| {
        let number_bits = (4 + trial / 2).min(64);
        let longest = (2 + trial.saturating_sub(120) / 16).min(20);
        let count_bits = rng.random_range(2..=longest).min(rng.random_range(2..=longest));
        let scale = problem.random_scale(&mut rng, number_bits, count_bits);
        let input = (problem.families().choose(&mut rng)?.make)(&mut rng, scale);
        is_legal(problem, &input).then_some(input)
    })
}

/// Replaces `input` with simpler ones for as long as one `fails`, or until that returns `None`.
pub fn shrink(
    problem: &dyn Problem,
    mut input: Input,
    mut fails: impl FnMut(&Input) -> Result<Option<bool>>,
) -> Result<Input> {
    // After a success, go on from the same place in the list: what came before has just failed.
    let mut start = 0;
    loop {
        let mut found = None;
        for (place, candidate) in problem.simpler(&input).enumerate().skip(start) {
            if is_legal(problem, &candidate) {
                match fails(&candidate)? {
                    Some(false) => continue,
                    Some(true) => found = Some((place, candidate)),
                    None => start = 0,
                }
                break;
            }
        }
        match found {
            Some(next) => (start, input) = next,
            None if start > 0 => start = 0,
            None => return Ok(input),
        }
    }
}

fn is_legal(problem: &dyn Problem, input: &Input) -> bool {
    (problem.rules().validate)(&input.text()).is_ok()
}
