//! The inputs to try.

use super::is_legal;
use crate::problems::{Input, Problem, rng};
use rand::{RngExt, seq::IndexedRandom};

/// Legal inputs from every family, without end. Numbers grow to full size within the first
/// hundred or so; only then do lists grow, and short ones stay the most common.
pub fn probes(
    problem: &dyn Problem,
    subtask: Option<usize>,
    seed: u64,
) -> impl Iterator<Item = Input> {
    let mut rng = rng(seed, "stress");
    (0u32..).filter_map(move |trial| {
        let number_bits = (4 + trial / 2).min(64);
        let longest = (2 + trial.saturating_sub(120) / 16).min(20);
        let count_bits = (0..3).fold(longest, |least, _| least.min(rng.random_range(2..=longest)));
        let scale = problem.random_scale(&mut rng, number_bits, count_bits);
        let input = (problem.families().choose(&mut rng)?.make)(&mut rng, scale);
        is_legal(problem, subtask, &input).then_some(input)
    })
}

#[cfg(test)]
mod tests {
    use crate::problems::line;

    #[test]
    fn the_solver_and_the_reference_agree_at_every_scale() {
        for &problem in crate::problems::ALL {
            for input in super::probes(problem, None, 1).take(1000) {
                let answer = line(&problem.reference(&input));
                assert!(problem.solve(&input.text()).unwrap() == answer, "{:?}", input.header);
            }
        }
    }
}
