//! Values spread over a range with nothing planted, at several lengths and budgets.

use super::super::shapes::*;
use super::Family;
use crate::problems::any_length;
use rand::RngExt;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "random",
        purpose: "Random values and a random k.",
        subtasks: &[],
        make: |rng, s| {
            let k = any_length(rng, 1, s.budget());
            with_budget(s, uniform(rng, s.count, 1..=s.top), k)
        },
    },
    Family {
        name: "few-values",
        purpose: "Three values and a k in the thousands: the gcds that fit lie far apart.",
        subtasks: &[2],
        make: |rng, s| {
            let values = uniform(rng, 3, 1..=s.top);
            let g = answer_near(&values, s.top / 60);
            exact(s, values, g)
        },
    },
    Family {
        name: "dozen-values",
        purpose: "Twelve random values, few enough that a large gcd fits by luck.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(12);
            let k = near(rng, s, 200) * s.count;
            with_budget(s, uniform(rng, s.count, 1..=s.top), k)
        },
    },
    Family {
        name: "thousands-of-values",
        purpose: "2000 values and a small answer: too slow if each gcd is tried on each value.",
        subtasks: &[2],
        make: |rng, s| {
            let s = s.at_most(2000);
            with_budget(s, uniform(rng, s.count, s.top - s.top / 10..=s.top), 30 * s.count)
        },
    },
    Family {
        name: "answer-small",
        purpose: "The most values and a tiny answer, so that counting down tries almost every gcd.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, s.count, 1..=s.top), 5),
    },
    Family {
        name: "ascending",
        purpose: "Every value from 1 to 300000, in order: too slow if each \
                  gcd is tried on each value.",
        subtasks: &[2],
        make: |rng, s| {
            let values = each(s, |i| (i * s.top / s.count) + 1);
            let g = answer_near(&values, near(rng, s, 6));
            exact(s, values, g)
        },
    },
    Family {
        name: "descending",
        purpose: "Every value from 300000 down to 1, and a gcd whose cost \
                  is just one above a large k.",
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
        purpose: "The values are close together, so ranges of cheap and costly gcds take turns.",
        subtasks: &[2],
        make: |rng, s| {
            let values = uniform(rng, s.count, s.top - s.top / 100 - 1..=s.top);
            let g = answer_near(&values, s.top / 300);
            exact(s, values, g)
        },
    },
    Family {
        name: "skewed",
        purpose: "Mostly small values, and a k that turns into 1 in a 32-bit integer.",
        subtasks: &[2],
        make: |rng, s| with_budget(s, mixed_lengths(rng, s.count, s.top), (1 << 32) + 1),
    },
];
