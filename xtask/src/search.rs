//! Finds a failing input and shrinks it. What counts as failing is the caller's business.

use crate::problem::{Input, Problem, rng};
use anyhow::Result;
use rand::{RngExt, seq::IndexedRandom};

/// A failure that depends on the last digits of a huge number could be shrunk a little for ever.
const MOST_PASSES: usize = 8;

/// Legal inputs from every family, without end. Numbers grow to full size within the first
/// hundred or so; only then do lists grow, and short ones stay the most common.
pub fn probes(problem: &dyn Problem, seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = rng(seed, "stress");
    (0u32..).filter_map(move |trial| {
        let number_bits = (4 + trial / 2).min(64);
        let longest = (2 + trial.saturating_sub(120) / 16).min(20);
        let count_bits = (0..3).fold(longest, |least, _| least.min(rng.random_range(2..=longest)));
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
    for _ in 0..MOST_PASSES {
        let (before, mut place) = (input.clone(), 0);
        // After a success, go on from there in the new list: the bolder steps have just failed.
        'pass: loop {
            let mut candidates = problem.simpler(&input).skip(place);
            let simpler = loop {
                let Some(candidate) = candidates.next() else { break 'pass };
                place += 1;
                if is_legal(problem, &candidate) {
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

fn is_legal(problem: &dyn Problem, input: &Input) -> bool {
    (problem.rules().validate)(&input.text()).is_ok()
}

#[cfg(test)]
mod tests {
    use crate::problem::line;

    #[test]
    fn the_solver_and_the_reference_agree_at_every_scale() {
        for &problem in crate::problems::ALL {
            for input in super::probes(problem, 1).take(1000) {
                let answer = line(&problem.reference(&input));
                assert!(problem.solve(&input.text()).unwrap() == answer, "{:?}", input.header);
            }
        }
    }
}
