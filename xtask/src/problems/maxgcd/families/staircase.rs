//! Every gcd in the upper half of the range is only just too dear.
//!
//! With C = k + Σa and T(g) = Σ⌈a/g⌉, g is affordable when g·T(g) ≤ C. Take C = A·n − 1, and let
//! ⌊C/g⌋ − n + 1 values lie above each g from A/2 to A. Then T(g) = ⌊C/g⌋ + 1: no jump is longer
//! than one step, an early exit comes only at the last value, and no estimate tells the gcds apart.

use super::super::shapes::{flat_curve, near, with_budget};
use super::{Family, Scale};
use crate::problems::{Input, Rng};
use rand::seq::SliceRandom;

/// The values of the staircase, largest first.
fn steps(s: Scale) -> Vec<u64> {
    flat_curve(s.count, s.top / 2..s.top, s.top * s.count)
}

/// C, the budget plus the sum of the values.
fn capacity(s: Scale) -> u64 {
    s.top * s.count - 1
}

fn with_capacity(s: Scale, values: Vec<u64>) -> Input {
    let k = capacity(s) - values.iter().sum::<u64>();
    with_budget(s, values, k)
}

/// Lowering one value from g + 1 to g makes g affordable, and no other gcd.
fn with_one_gap(rng: &mut Rng, s: Scale) -> Input {
    let mut values = steps(s);
    let depth = near(rng, s, 4);
    let place = values.partition_point(|&a| a > s.top - depth).min(values.len() - 1);
    values[place] -= 1;
    values.shuffle(rng);
    with_capacity(s, values)
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "staircase",
        purpose: "Each of the 150000 largest gcds costs only a little \
                  over k, so none can be skipped.",
        subtasks: &[2],
        make: |_, s| with_capacity(s, steps(s)),
    },
    Family {
        name: "staircase-gap",
        purpose: "The answer hides among 150000 gcds that each cost only a little over k.",
        subtasks: &[2],
        make: with_one_gap,
    },
    Family {
        name: "short-staircase-gap",
        purpose: "10000 values, and the answer hides among gcds that cost only a little over k.",
        subtasks: &[2],
        make: |rng, s| with_one_gap(rng, s.at_most(10_000)),
    },
];
