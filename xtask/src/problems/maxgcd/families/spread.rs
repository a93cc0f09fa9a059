//! Values spread over a range with nothing planted, at several lengths and budgets.

use super::super::shapes::*;
use super::Family;
use crate::problems::any_length;
use rand::RngExt;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "random",
        purpose: "Uniform values and a budget of any length, for stress alone.",
        subtasks: &[],
        make: |rng, s| {
            let k = any_length(rng, 1, s.budget());
            with_budget(s, uniform(rng, s.count, 1..=s.top), k)
        },
    },
    Family {
        name: "few-values",
        purpose: "Three values and a middling budget, where affordable gcds are scattered.",
        subtasks: &[2],
        make: |rng, s| {
            let values = uniform(rng, 3, 1..=s.top);
            let g = answer_near(&values, s.top / 60);
            exact(s, values, g)
        },
    },
    Family {
        name: "dozen-values",
        purpose: "Few enough values that a gcd far above the usual 2k/n is affordable by luck.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(12);
            let k = near(rng, s, 200) * s.count;
            with_budget(s, uniform(rng, s.count, 1..=s.top), k)
        },
    },
    Family {
        name: "thousands-of-values",
        purpose: "Few enough values to tempt brute force, and an answer that it reaches last.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(2000);
            with_budget(s, uniform(rng, s.count, s.top - s.top / 10..=s.top), 30 * s.count)
        },
    },
    Family {
        name: "answer-small",
        purpose: "A small answer fits exactly: the slowest case for counting by multiples.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, s.count, 1..=s.top), 5),
    },
    Family {
        name: "ascending",
        purpose: "Distinct values and a mid-range answer, slow for early exits, with no slack.",
        subtasks: &[2],
        make: |rng, s| {
            let values = each(s, |i| (i * s.top / s.count) + 1);
            let g = answer_near(&values, near(rng, s, 6));
            exact(s, values, g)
        },
    },
    Family {
        name: "descending",
        purpose: "Slow for early exits from the other end, and a cost past 32 bits missed by one.",
        subtasks: &[2],
        make: |rng, s| {
            let step = s.top.div_ceil(s.count);
            let values = each(s, |i| {
                let place = s.top - i * s.top / s.count;
                place.saturating_sub(rng.random_range(0..step)).max(1)
            });
            let g = answer_near(&values, near(rng, s, 12));
            short(s, values, g)
        },
    },
    Family {
        name: "clustered",
        purpose: "Values close together, so that affordable gcds come in separate bands.",
        subtasks: &[2],
        make: |rng, s| {
            let values = uniform(rng, s.count, s.top - s.top / 100 - 1..=s.top);
            let g = answer_near(&values, s.top / 300);
            exact(s, values, g)
        },
    },
    Family {
        name: "skewed",
        purpose: "Values of every length, and a budget that is almost 0 modulo 2^32.",
        subtasks: &[2],
        make: |rng, s| with_budget(s, mixed_lengths(rng, s.count, s.top), (1 << 32) + 1),
    },
];
