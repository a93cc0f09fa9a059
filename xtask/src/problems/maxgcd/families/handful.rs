//! A handful of values in subtask 2, on each side of the borders that solutions draw.
//!
//! Many solutions have a branch for short lists, and subtask 1 tries it only with a small budget.

use super::super::shapes::*;
use super::super::statement::{SMALL_K_EACH, SMALL_N};
use super::{Family, Scale};
use crate::problems::Rng;

/// One value more than subtask 1 allows.
fn handful(s: Scale) -> Scale {
    s.at_most(SMALL_N + 1)
}

/// Small values, and `largest` somewhere among them.
fn small_and(rng: &mut Rng, s: Scale, largest: u64) -> Vec<u64> {
    let mut values = uniform(rng, handful(s).count, 1..=largest / 2);
    values[anywhere(rng, handful(s))] = largest;
    values
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "handful-level-short",
        purpose: "Six values, and k is one short of raising them all to the largest.",
        subtasks: &[2],
        make: |rng, s| {
            let largest = near(rng, s, 2);
            short(s, small_and(rng, s, largest), largest)
        },
    },
    Family {
        name: "handful-level-exact",
        purpose: "Six values, and k is just enough to raise them all to the largest.",
        subtasks: &[2],
        make: |rng, s| {
            let largest = near(rng, s, 1);
            exact(s, small_and(rng, s, largest), largest)
        },
    },
    Family {
        name: "one-above-limit",
        purpose: "The answer is 300001, one more than any value can start as.",
        subtasks: &[2],
        make: |rng, s| exact(s, small_and(rng, s, s.top), s.top + 1),
    },
    Family {
        name: "almost-twice-limit",
        purpose: "k is just under 300000 for each value, yet the answer is far above 300000.",
        subtasks: &[2],
        make: |_, s| short(s, each(handful(s), |_| s.top), 2 * s.top),
    },
    Family {
        name: "five-values-larger-budget",
        purpose: "Five values as in subtask 1, but k is 11, and one value takes all of it.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 25);
            let mut values = multiples(rng, s.at_most(SMALL_N), g);
            values[0] = values[0].saturating_sub(SMALL_K_EACH * SMALL_N + 1).max(1);
            exact(s, values, g)
        },
    },
    Family {
        name: "nothing-to-add",
        purpose: "Three values already have the best gcd, and the one operation would spoil it.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 15);
            with_budget(s, multiples(rng, s.at_most(3), g), 1)
        },
    },
    Family {
        name: "budget-past-53-bits",
        purpose: "k has 18 digits, and reading it as a double changes the last of them.",
        subtasks: &[2],
        // Doubles are 128 apart here, so this k is almost as far from one as can be.
        make: |_, s| with_budget(s, vec![1, 2], s.budget().saturating_sub(63)),
    },
];
