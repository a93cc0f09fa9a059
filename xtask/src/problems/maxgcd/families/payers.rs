//! A few values decide everything, so that no sample or prefix speaks for the whole list.

use super::super::shapes::*;
use super::{BOTH, Family, Scale};
use crate::problems::{Input, Rng};
use rand::RngExt;

/// Multiples of a prime g, but the one at `place` is 1 more, and k is too small to mend it.
/// That value is neither among the smallest nor among the largest.
fn one_spoiler(rng: &mut Rng, s: Scale, place: usize) -> Input {
    let g = prime_near(rng, s, 30);
    let mut values = multiples(rng, s, g);
    values[place] = s.top / g * 5 / 6 * g + 1;
    short(s, values, g)
}

/// Multiples of a prime near top/`fraction`, whose gcd grows to a larger prime g when `raised` of
/// them rise by 1. The two primes' product is about a quarter of the top, or less.
fn common_factor(rng: &mut Rng, s: Scale, fraction: u64, raised: u64) -> Input {
    let factor = prime_near(rng, s, fraction);
    let g = prime_near(rng, s, (4 * factor).max(100));
    let period = factor * g;
    let first_raised = (1..period).find(|a| a % factor == 0 && (a + 1) % g == 0).unwrap_or(period);
    let mut values = each(s, |i| {
        let first = if i < raised { first_raised } else { period };
        first + period * rng.random_range(0..s.top / period)
    });
    values.rotate_right(anywhere(rng, s));
    with_budget(s, values, raised)
}

/// Multiples of a gcd near top/`fraction`, but for one value in `rarity`, at random places. A
/// random sample of under `rarity` values that meets one of them overrates the cost.
fn scattered(rng: &mut Rng, s: Scale, fraction: u64, rarity: u64) -> Input {
    let s = s.at_most(100_000);
    let g = near(rng, s, fraction);
    let mut values = multiples(rng, s, g);
    for _ in 0..s.count.div_ceil(rarity) {
        let place = anywhere(rng, s);
        values[place] = values[place].next_multiple_of(g) - g / 2;
    }
    exact(s, values, g)
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "smallest-budget",
        purpose: "k = 1 turns a gcd of 2 or 3 into a large prime.",
        subtasks: BOTH,
        make: |rng, s| common_factor(rng, s, s.top, 1),
    },
    Family {
        name: "one-unchanged",
        purpose: "k = n - 1 trades the gcd for a larger one, and only one value stays as it is.",
        subtasks: BOTH,
        make: |rng, s| common_factor(rng, s, 15_000, s.count - 1),
    },
    Family {
        name: "close-rivals",
        purpose: "The gcd is large already, and far above k, but one not much larger is in reach.",
        subtasks: BOTH,
        make: |rng, s| common_factor(rng, s.at_most(s.count.clamp(4, 6) - 2), 1500, 1),
    },
    Family {
        name: "first-decides",
        purpose: "Only the first value spoils a large gcd, and it would be cheap to lower.",
        subtasks: BOTH,
        make: |rng, s| one_spoiler(rng, s, 0),
    },
    Family {
        name: "middle-decides",
        purpose: "Only one value, far from both ends, spoils a large gcd.",
        subtasks: &[2],
        make: |rng, s| {
            let place = rng.random_range(s.count * 2 / 5..=s.count * 3 / 5);
            one_spoiler(rng, s, place as usize)
        },
    },
    Family {
        name: "last-decides",
        purpose: "Only the last value spoils a large gcd.",
        subtasks: &[2],
        make: |rng, s| one_spoiler(rng, s, s.count as usize - 1),
    },
    Family {
        name: "lone-one",
        purpose: "A single 1 among the largest values takes the whole budget.",
        subtasks: BOTH,
        make: |_, s| {
            let s = s.medium();
            let values = each(s, |i| if i == s.count / 2 { 1 } else { s.top });
            with_budget(s, values, s.budget().min(s.top / 2) - 1)
        },
    },
    Family {
        name: "few-pay",
        purpose: "The first, middle and last values take the whole budget, which is below n.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 12);
            let mut values = multiples(rng, s, g);
            for place in [0, s.count / 2, s.count - 1] {
                values[place as usize] -= rng.random_range(g / 4..=g / 3);
            }
            exact(s, values, g)
        },
    },
    Family {
        name: "ends-pay",
        purpose: "The first and last values, also the smallest and largest, take the whole budget.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 40);
            let below_last = (s.top / g - 1) * g;
            let mut values = multiples(rng, Scale { top: below_last, ..s }, g);
            let last = values.len() - 1;
            for i in 0..values.len().div_ceil(2000) {
                values[i] = rng.random_range(1..=g / 2);
                values[last - i] = below_last + rng.random_range(1..=g / 2);
            }
            exact(s, values, g)
        },
    },
    Family {
        name: "one-in-250-pays",
        purpose: "One value in 250 pays, which misleads a random sample of about 100.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 300, 250),
    },
    Family {
        name: "one-in-800-pays",
        purpose: "One value in 800 pays, which misleads a random sample of about 300.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 70, 800),
    },
    Family {
        name: "one-in-2500-pays",
        purpose: "One value in 2500 pays, which misleads a random sample of about 1000.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 7, 2500),
    },
    Family {
        name: "one-in-8000-pays",
        purpose: "One value in 8000 pays, which misleads a random sample of about 3000.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 3, 8000),
    },
    Family {
        name: "repeats-65536",
        purpose: "One value occurs 65536 times, and a 16-bit count forgets that it spoils a gcd.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(1 << 17);
            let g = prime_near(rng, s, 40);
            let mut values = multiples(rng, s, g);
            values[..s.count as usize / 2].fill(g - 1);
            short(s, values, g)
        },
    },
];
