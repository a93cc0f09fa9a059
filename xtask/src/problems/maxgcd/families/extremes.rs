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
        purpose: "The smallest input. Its one operation does not help, and must stay unused.",
        subtasks: &[1],
        make: |_, s| with_budget(s, vec![1, 1], 1),
    },
    Family {
        name: "small-values",
        purpose: "Small values, where k is large enough to carry one past \
                  several multiples of a gcd.",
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
        purpose: "Every value is 1, and n and k are as large as the subtask allows.",
        subtasks: BOTH,
        make: |_, s| with_budget(s, each(s, |_| 1), s.budget()),
    },
    Family {
        name: "all-largest",
        purpose: "Every number is as large as the subtask allows, and the \
                  answer is above all the values.",
        subtasks: BOTH,
        make: |_, s| with_budget(s, each(s, |_| s.top), s.budget()),
    },
    Family {
        name: "answer-one",
        purpose: "The answer is 1: k is one short of making all the values even.",
        subtasks: BOTH,
        make: |rng, s| short(s, odd_and_stubborn(rng, s), 2),
    },
    Family {
        name: "answer-two",
        purpose: "The answer is 2: every value is odd, and k is just enough to add 1 to each.",
        subtasks: BOTH,
        make: |rng, s| exact(s, odd_and_stubborn(rng, s.at_most(39_000)), 2),
    },
    Family {
        name: "answer-three",
        purpose: "The values are large, but the answer is only 3, and \
                  every value needs 2 operations.",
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
        purpose: "Six values and k = 13, which is just too much for a solution of subtask 1.",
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
        purpose: "k and the answer are too large for a 32-bit integer.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, 3, 1..=s.top), (1 << 32) + 1),
    },
    Family {
        name: "answer-past-53-bits",
        purpose: "The answer has 18 digits, and a double keeps only about 16.",
        subtasks: &[2],
        make: |_, s| with_budget(s, vec![s.top, s.top - 2], s.budget()),
    },
    Family {
        name: "quotient-rounds-up",
        purpose: "(k + sum) / n is just below a whole number, and a double rounds it up.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(1000);
            short(s, uniform(rng, s.count, 1..=s.top), s.budget() / s.count)
        },
    },
];
