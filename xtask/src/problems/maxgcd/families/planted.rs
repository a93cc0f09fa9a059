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
        purpose: "The best gcd costs nothing, and the budget must be left unspent.",
        subtasks: BOTH,
        make: |rng, s| {
            let s = s.medium();
            let g = prime_near(rng, s, 8);
            with_budget(s, multiples(rng, s, g), s.count - 1)
        },
    },
    Family {
        name: "planted-exact",
        purpose: "A mid-range prime fits the budget exactly, far from any other affordable value.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 20);
            exact(s, just_under(rng, s, g), g)
        },
    },
    Family {
        name: "planted-short",
        purpose: "A planted prime is missed by one, so leaving out any value makes it look right.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 20);
            short(s, just_under(rng, s, g), g)
        },
    },
    Family {
        name: "planted-composite",
        purpose: "Every value lies 2 below a multiple of the answer, which is odd and composite.",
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
        purpose: "The largest value must rise past the limit on values.",
        subtasks: BOTH,
        make: |rng, s| {
            let (values, g) = overshoot(rng, s.medium());
            exact(s, values, g)
        },
    },
    Family {
        name: "overshoot-short",
        purpose: "Only the largest value, in a last and partial block, makes a gcd too dear.",
        subtasks: BOTH,
        make: |rng, s| {
            let (values, g) = overshoot(rng, s.medium());
            short(s, values, g)
        },
    },
    Family {
        name: "few-distinct",
        purpose: "Three values repeat, and a gcd is missed by one only if every copy counts.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 10);
            let three = just_under(rng, Scale { count: 3, ..s }, g);
            short(s, each(s.medium(), |i| three[i as usize % 3]), g)
        },
    },
    Family {
        name: "square-root",
        purpose: "The answer is the square root of the largest value, where methods change over.",
        subtasks: &[2],
        make: |rng, s| exact(s, just_under(rng, s, s.top.isqrt()), s.top.isqrt()),
    },
    Family {
        name: "above-square-root",
        purpose: "The answer is one above that square root.",
        subtasks: &[2],
        make: |rng, s| {
            let g = s.top.isqrt() + 1;
            exact(s, just_under(rng, s.medium(), g), g)
        },
    },
    Family {
        name: "planted-with-spare",
        purpose: "A large answer with budget to spare, so neither its cost nor a value marks it.",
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
