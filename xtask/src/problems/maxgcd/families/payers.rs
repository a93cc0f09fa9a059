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
        purpose: "The gcd starts as 2 or 3, and a single operation turns it into a large prime.",
        subtasks: BOTH,
        make: |rng, s| common_factor(rng, s, s.top, 1),
    },
    Family {
        name: "one-unchanged",
        purpose: "The best gcd needs 1 added to every value but one, and \
                  is no multiple of the old gcd.",
        subtasks: BOTH,
        make: |rng, s| common_factor(rng, s, 15_000, s.count - 1),
    },
    Family {
        name: "close-rivals",
        purpose: "The gcd is large already, but a single operation gives a larger one.",
        subtasks: BOTH,
        make: |rng, s| common_factor(rng, s.at_most(s.count.clamp(4, 6) - 2), 1500, 1),
    },
    Family {
        name: "first-decides",
        purpose: "A large gcd would be free but for the first value, which \
                  is 1 above a multiple of it.",
        subtasks: BOTH,
        make: |rng, s| one_spoiler(rng, s, 0),
    },
    Family {
        name: "middle-decides",
        purpose: "A large gcd would be free but for one value in the middle of the list.",
        subtasks: &[2],
        make: |rng, s| {
            let place = rng.random_range(s.count * 2 / 5..=s.count * 3 / 5);
            one_spoiler(rng, s, place as usize)
        },
    },
    Family {
        name: "last-decides",
        purpose: "A large gcd would be free but for the last value.",
        subtasks: &[2],
        make: |rng, s| one_spoiler(rng, s, s.count as usize - 1),
    },
    Family {
        name: "lone-one",
        purpose: "One value is 1 and the others are 300000, so the 1 \
                  decides how large the gcd can be.",
        subtasks: BOTH,
        make: |_, s| {
            let s = s.medium();
            let values = each(s, |i| if i == s.count / 2 { 1 } else { s.top });
            with_budget(s, values, s.budget().min(s.top / 2) - 1)
        },
    },
    Family {
        name: "few-pay",
        purpose: "Only the first, the middle and the last value rise, and they take all of k.",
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
        purpose: "Only the smallest and the largest values rise, and they \
                  stand at the ends of the list.",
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
        purpose: "Only one value in 250 rises, so a cost guessed from 100 of them is far off.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 300, 250),
    },
    Family {
        name: "one-in-800-pays",
        purpose: "Only one value in 800 rises, so a cost guessed from 300 of them is far off.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 70, 800),
    },
    Family {
        name: "one-in-2500-pays",
        purpose: "Only one value in 2500 rises, so a cost guessed from 1000 of them is far off.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 7, 2500),
    },
    Family {
        name: "one-in-8000-pays",
        purpose: "Only one value in 8000 rises, so a cost guessed from 3000 of them is far off.",
        subtasks: &[2],
        make: |rng, s| scattered(rng, s, 3, 8000),
    },
    Family {
        name: "repeats-65536",
        purpose: "One value occurs 65536 times, which a 16-bit counter takes for 0 times.",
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
