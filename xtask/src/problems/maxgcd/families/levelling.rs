//! Budgets around the cost of raising every value to the largest, where solutions change method.

use super::super::reference::cost;
use super::super::shapes::*;
use super::{BOTH, Family, Scale};
use crate::problems::{Input, Rng};
use rand::RngExt;

/// Values in the upper half, with k set to `offset` from the cost of levelling them.
fn level(rng: &mut Rng, s: Scale, offset: i64) -> Input {
    let gap = (slack(s, s.top) / 2).max(1);
    let mut values = uniform(rng, s.count, s.top - gap..=s.top - 1);
    values[anywhere(rng, s)] = s.top;
    let k = cost(&values, s.top).saturating_add_signed(offset);
    with_budget(s, values, k)
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "all-equal",
        purpose: "The values are equal, and k is one short of adding 1 to each.",
        subtasks: &[1],
        make: |rng, s| {
            let a = rng.random_range(s.top / 2..s.top);
            short(s, each(s, |_| a), a + 1)
        },
    },
    Family {
        name: "level-short",
        purpose: "k is one short of raising every value to the largest.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s, -1),
    },
    Family {
        name: "level-exact",
        purpose: "k is just enough to raise every value to the largest, which is the answer.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s.medium(), 0),
    },
    Family {
        name: "level-almost-above",
        purpose: "k is one short of raising every value to one above the largest.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s.medium(), s.medium().count as i64 - 1),
    },
    Family {
        name: "level-above",
        purpose: "k is small, but just enough to raise every value to one above the largest.",
        subtasks: BOTH,
        make: |rng, s| {
            let a = rng.random_range(s.top / 2..s.top);
            exact(s, each(s.medium(), |i| a - i % 2), a + 1)
        },
    },
    Family {
        name: "pair-above",
        purpose: "Two values both rise past the larger one, and one operation is left over.",
        subtasks: &[1],
        make: |rng, s| {
            let a = rng.random_range(s.top / 2..s.top);
            with_budget(s, vec![a + 1, a], 4)
        },
    },
    Family {
        name: "one-below-largest",
        purpose: "The answer is one below the largest value, which must rise to twice the answer.",
        subtasks: &[1],
        make: |_, s| exact(s, vec![1, 1, 3, 1, 1], 2),
    },
    Family {
        name: "budget-equals-sum",
        purpose: "k is the sum of the values, yet too small to raise them all to the largest.",
        subtasks: BOTH,
        make: |rng, s| {
            let s = s.medium();
            let mut values = uniform(rng, s.count, 1..=(slack(s, s.top / 50) / 2).max(1));
            let rest: u64 = values[1..].iter().sum();
            values[0] = s.budget().saturating_sub(rest).clamp(1, s.top);
            let k = rest + values[0];
            with_budget(s, values, k)
        },
    },
    Family {
        name: "huge-budget-short",
        purpose: "k is almost 300000 * 300000, yet one short of raising \
                  every value to the largest.",
        subtasks: &[2],
        make: |rng, s| {
            let mut values = each(s, |_| 1);
            for _ in 0..10 {
                values[anywhere(rng, s)] = s.top;
            }
            short(s, values, s.top)
        },
    },
    Family {
        name: "answer-twice-largest",
        purpose: "The answer is over twice the largest value, so a search up to 600000 misses it.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, s.medium().count, 1..=s.top), 2 * s.top + s.top / 4),
    },
];
