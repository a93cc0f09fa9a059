//! Up to five values that share a budget of at most 2n in a chosen way.
//!
//! Each test also has its answer in another part of the range, and far from every value. They fit
//! subtask 1, and subtask 2 has most of them too, for solutions that treat short lists apart.

use super::super::input;
use super::super::shapes::near;
use super::{BOTH, Family, Scale};
use crate::problems::{Input, Rng};
use rand::RngExt;

/// A gcd near top/`fraction`. It is odd in subtask 1 and even in subtask 2, as the most values
/// that they allow are, so that the two never get the same test.
fn answer(rng: &mut Rng, s: Scale, fraction: u64) -> u64 {
    near(rng, s, fraction) / 2 * 2 + s.count % 2
}

/// `count` multiples of `g` near the top, smallest first, whose gcd is g.
fn high_multiples(rng: &mut Rng, s: Scale, g: u64, count: usize) -> Vec<u64> {
    let last = s.top / g;
    let gap = 1 + last / (12 * count as u64);
    loop {
        let mut times = vec![last - rng.random_range(0..gap.min(last))];
        while times.len() < count {
            let lower = times[0].saturating_sub(rng.random_range(gap.div_ceil(2)..=gap + 1));
            times.insert(0, lower.max(1));
        }
        if numtheory::gcd_all(times.iter().copied()) == 1 {
            return times.into_iter().map(|t| t * g).collect();
        }
    }
}

/// The values that `raises` bring to `targets`, with just the budget for that.
fn below(targets: impl IntoIterator<Item = u64>, raises: &[u64]) -> Input {
    let lowered = |(target, &raise): (u64, &u64)| target.saturating_sub(raise).max(1);
    input(targets.into_iter().zip(raises).map(lowered).collect(), raises.iter().sum())
}

/// Value i lies `raises[i]` below a multiple of a gcd near top/`fraction`. `ranks[i]` says which
/// multiple, where 0 is the smallest.
fn shares(rng: &mut Rng, s: Scale, fraction: u64, ranks: &[usize], raises: &[u64]) -> Input {
    let g = answer(rng, s, fraction);
    let distinct = 1 + ranks.iter().max().expect("at least two values");
    let multiples = high_multiples(rng, s, g, distinct);
    below(ranks.iter().map(|&rank| multiples[rank]), raises)
}

/// The same input with one operation fewer.
fn one_short(mut input: Input) -> Input {
    input.header[1] -= 1;
    input
}

/// A gcd whose square is a little below the top, with room for one more multiple.
fn root(rng: &mut Rng, s: Scale) -> u64 {
    answer(rng, Scale { top: s.top.isqrt() - 2, ..s }, 1)
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "first-takes-all",
        purpose: "The first of five values is the largest, and needs all 10 operations.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 110, &[4, 1, 3, 0, 2], &[10, 0, 0, 0, 0]),
    },
    Family {
        name: "second-takes-all",
        purpose: "The second of five values needs all 10 operations.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 20, &[3, 2, 0, 4, 1], &[0, 10, 0, 0, 0]),
    },
    Family {
        name: "third-takes-all",
        purpose: "The third of five values needs all 10 operations.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 430, &[1, 4, 3, 2, 0], &[0, 0, 10, 0, 0]),
    },
    Family {
        name: "fourth-takes-all",
        purpose: "The fourth of five values needs all 10 operations.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 11, &[2, 0, 4, 1, 3], &[0, 0, 0, 10, 0]),
    },
    Family {
        name: "last-takes-all",
        purpose: "The last of five values is the smallest, and needs all 10 operations.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 200, &[2, 4, 1, 3, 0], &[0, 0, 0, 0, 10]),
    },
    Family {
        name: "pair-first-takes-all",
        purpose: "The smaller of two values needs all of k, and then it is the answer.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 2, &[0, 1], &[4, 0]),
    },
    Family {
        name: "pair-last-takes-all",
        purpose: "The larger of two values needs all of k.",
        subtasks: &[1],
        make: |rng, s| shares(rng, s, 9, &[0, 1], &[0, 4]),
    },
    Family {
        name: "three-one-takes-all",
        purpose: "The first of three values needs all of k.",
        subtasks: &[1],
        make: |rng, s| shares(rng, s, 5, &[0, 1, 2], &[6, 0, 0]),
    },
    Family {
        name: "four-one-takes-all",
        purpose: "The last of four values needs all of k.",
        subtasks: &[1],
        make: |rng, s| shares(rng, s, 2, &[1, 0, 1, 1], &[0, 0, 0, 8]),
    },
    Family {
        name: "one-takes-all-from-one",
        purpose: "One value is 1 and needs all 10 operations, so the answer is k + 1.",
        subtasks: BOTH,
        make: |rng, s| {
            let large = high_multiples(rng, s, 11, 4);
            below(large.into_iter().chain([11]), &[0, 0, 0, 0, 10])
        },
    },
    Family {
        name: "limit-takes-all",
        purpose: "One value is 300000 and needs all 10 operations, so it ends at 300010.",
        subtasks: BOTH,
        make: |rng, s| {
            let raised = s.top + 10;
            let is_answer = |&g: &u64| raised.is_multiple_of(g) && g % 2 == s.count % 2;
            let g = (raised.isqrt()..s.top).find(is_answer).unwrap_or(1);
            let others = high_multiples(rng, s, g, 4);
            below([raised].into_iter().chain(others), &[10, 0, 0, 0, 0])
        },
    },
    Family {
        name: "one-needs-more",
        purpose: "A large gcd needs 11 operations on one value, but k is 10.",
        subtasks: BOTH,
        make: |rng, s| one_short(shares(rng, s, 60, &[0, 3, 1, 4, 2], &[11, 0, 0, 0, 0])),
    },
    Family {
        name: "ends-share",
        purpose: "The first and the last of five values need half of k each.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 45, &[0, 2, 1, 3, 4], &[5, 0, 0, 0, 5]),
    },
    Family {
        name: "twins-share",
        purpose: "The first two of five values are equal, and need half of k each.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 80, &[0, 0, 3, 1, 2], &[5, 5, 0, 0, 0]),
    },
    Family {
        name: "all-share",
        purpose: "Each of five values needs 2 operations, so the answer \
                  divides none of them as given.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 150, &[4, 3, 2, 1, 0], &[2, 2, 2, 2, 2]),
    },
    Family {
        name: "all-share-unevenly",
        purpose: "All five values rise, by different amounts, to a gcd of two digits.",
        subtasks: &[1],
        make: |rng, s| shares(rng, s, 4000, &[3, 0, 4, 2, 1], &[3, 1, 1, 2, 3]),
    },
    Family {
        name: "pair-shares",
        purpose: "Both of two values rise, and the larger comes first.",
        subtasks: BOTH,
        make: |rng, s| shares(rng, s, 4, &[1, 0], &[3, 1]),
    },
    Family {
        name: "three-share",
        purpose: "All three values rise, by different amounts.",
        subtasks: &[1],
        make: |rng, s| shares(rng, s, 300, &[2, 0, 1], &[1, 2, 3]),
    },
    Family {
        name: "four-share",
        purpose: "All four values rise, and the middle two rise most.",
        subtasks: &[1],
        make: |rng, s| shares(rng, s, 1500, &[3, 1, 2, 0], &[1, 3, 3, 1]),
    },
    Family {
        name: "pair-short",
        purpose: "k is enough for either of two values to reach a large \
                  gcd, but one short for both.",
        subtasks: BOTH,
        make: |rng, s| one_short(shares(rng, s, 7, &[0, 1], &[2, 2])),
    },
    Family {
        name: "three-short",
        purpose: "k is one short of a large gcd for three values.",
        subtasks: &[1],
        make: |rng, s| one_short(shares(rng, s, 30, &[1, 2, 0], &[2, 2, 2])),
    },
    Family {
        name: "root-of-smallest",
        purpose: "Four of the five values rise to the square of the \
                  answer, and the other one above it.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = root(rng, s);
            below([g, g + 1, g, g, g].map(|times| times * g), &[3, 1, 0, 2, 4])
        },
    },
    Family {
        name: "root-of-largest",
        purpose: "Four of the five values rise to the square of the \
                  answer, and the other one below it.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = root(rng, s);
            below([g, g, g, g - 1, g].map(|times| times * g), &[0, 2, 1, 3, 0])
        },
    },
];
