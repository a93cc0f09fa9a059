//! Inputs and answers at the ends of their ranges.

use super::super::shapes::*;
use super::super::statement::{SMALL_K_EACH, SMALL_N};
use super::{BOTH, Family, Scale};
use crate::problems::Rng;
use rand::RngExt;

/// Odd values for which every gcd above 2 costs more than 2 does.
fn odd_and_stubborn(rng: &mut Rng, s: Scale) -> Vec<u64> {
    let mut values = each(s, |_| 6 * rng.random_range(0..s.top / 6) + 1);
    // These two rule out the small gcds that a short list could meet by luck.
    values[..2].copy_from_slice(&[7, 1]);
    values
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "smallest",
        purpose: "Every number is at its lower limit, and the budget cannot be used.",
        subtasks: &[1],
        make: |_, s| with_budget(s, vec![1, 1], 1),
    },
    Family {
        name: "small-values",
        purpose: "Values below the budget, which must pass several multiples of small gcds.",
        subtasks: &[1],
        make: |rng, s| {
            let mut values = uniform(rng, s.count, 2..=12);
            values[0] = 12;
            values[1] = 3;
            with_budget(s, values, 2 * s.count)
        },
    },
    Family {
        name: "all-ones",
        purpose: "The smallest values with the largest budget.",
        subtasks: BOTH,
        make: |_, s| with_budget(s, each(s, |_| 1), s.budget()),
    },
    Family {
        name: "all-largest",
        purpose: "Every number is at its upper limit, and the answer is above all values.",
        subtasks: BOTH,
        make: |_, s| with_budget(s, each(s, |_| s.top), s.budget()),
    },
    Family {
        name: "answer-one",
        purpose: "The answer is 1, and 2 is missed by one operation.",
        subtasks: BOTH,
        make: |rng, s| short(s, odd_and_stubborn(rng, s), 2),
    },
    Family {
        name: "answer-two",
        purpose: "The answer is 2, and every value needs its one operation.",
        subtasks: BOTH,
        make: |rng, s| exact(s, odd_and_stubborn(rng, s.medium()), 2),
    },
    Family {
        name: "answer-three",
        purpose: "Large values, and the answer is k/n + 1, the least that this budget can give.",
        subtasks: &[1],
        make: |rng, s| {
            // One more than a multiple of 2520 is as dear as can be for every gcd up to 10.
            let period = if s.top > 2520 { 2520 } else { 6 };
            let last = (s.top - 1) / period;
            exact(s, each(s, |_| period * rng.random_range(last / 2..=last) + 1), 3)
        },
    },
    Family {
        name: "just-past-subtask-1",
        purpose: "One value and one operation more than subtask 1 allows.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(SMALL_N + 1);
            let g = prime_near(rng, s, 50);
            let mut values = planted(rng, s, g, |_| SMALL_K_EACH);
            values[0] = (values[0] - 1).max(1);
            exact(s, values, g)
        },
    },
    Family {
        name: "answer-past-32-bits",
        purpose: "Few values, and a budget that is large only for so few.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, 3, 1..=s.top), (1 << 32) + 1),
    },
    Family {
        name: "answer-past-53-bits",
        purpose: "Two values and the largest budget give an odd answer that no double can hold.",
        subtasks: &[2],
        make: |_, s| with_budget(s, vec![s.top, s.top - 2], s.budget()),
    },
    Family {
        name: "quotient-rounds-up",
        purpose: "(k + sum)/n is so near the next integer that a double rounds up to it.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(1000);
            short(s, uniform(rng, s.count, 1..=s.top), s.budget() / s.count)
        },
    },
];
