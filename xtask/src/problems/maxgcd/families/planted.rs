//! One gcd is made cheap, far from any other affordable one, and every value has a part in it.

use super::super::shapes::*;
use super::{BOTH, Family, Scale};
use crate::problems::Rng;
use rand::RngExt;

/// A gcd of just over half the top, and values just under it but for one at the top.
fn overshoot(rng: &mut Rng, s: Scale) -> (Vec<u64>, u64) {
    let g = s.top / 2 + slack(s, s.top / 3).div_ceil(2);
    let mut values = just_under(rng, s, g);
    values[anywhere(rng, s)] = s.top;
    (values, g)
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "already-multiples",
        purpose: "Every value is already a multiple of the answer, so k must stay unused.",
        subtasks: BOTH,
        make: |rng, s| {
            let s = s.medium();
            let g = prime_near(rng, s, 8);
            with_budget(s, multiples(rng, s, g), s.count - 1)
        },
    },
    Family {
        name: "planted-exact",
        purpose: "The answer costs exactly k, and the gcds near it cost far more.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 20);
            exact(s, just_under(rng, s, g), g)
        },
    },
    Family {
        name: "planted-short",
        purpose: "A large gcd costs k + 1, so it seems to fit if any value is left out.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 20);
            short(s, just_under(rng, s, g), g)
        },
    },
    Family {
        name: "planted-composite",
        purpose: "The answer is odd and not a prime, and every value needs 2 operations for it.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.medium();
            let g = 3 * (prime_near(rng, s, 200) | 1);
            let values = planted(rng, s, g, |_| 2);
            exact(s, values, g)
        },
    },
    Family {
        name: "overshoot-exact",
        purpose: "For the best gcd, the largest value must rise past 300000.",
        subtasks: BOTH,
        make: |rng, s| {
            let (values, g) = overshoot(rng, s.medium());
            exact(s, values, g)
        },
    },
    Family {
        name: "overshoot-short",
        purpose: "A large gcd costs k + 1, counting the largest value's rise past 300000.",
        subtasks: BOTH,
        make: |rng, s| {
            let (values, g) = overshoot(rng, s.medium());
            short(s, values, g)
        },
    },
    Family {
        name: "few-distinct",
        purpose: "Three values repeat, and a large gcd seems to fit unless every copy is paid for.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 10);
            let three = just_under(rng, Scale { count: 3, ..s }, g);
            short(s, each(s.medium(), |i| three[i as usize % 3]), g)
        },
    },
    Family {
        name: "square-root",
        purpose: "The answer is the square root of 300000, rounded down.",
        subtasks: &[2],
        make: |rng, s| exact(s, just_under(rng, s, s.top.isqrt()), s.top.isqrt()),
    },
    Family {
        name: "above-square-root",
        purpose: "The answer is the square root of 300000, rounded up.",
        subtasks: &[2],
        make: |rng, s| {
            let g = s.top.isqrt() + 1;
            exact(s, just_under(rng, s.medium(), g), g)
        },
    },
    Family {
        name: "planted-with-spare",
        purpose: "The answer is large, divides none of the values, and leaves much of k unused.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.medium();
            let g = near(rng, s, 4);
            let each = slack(s, g / 1000);
            let values = planted(rng, s, g, |rng| each + rng.random_range(0..=each));
            with_budget(s, values, 3 * each * s.count)
        },
    },
];
