//! The tests of maxgcd. Add new ones at the end, so that the others keep their numbers.

use super::Scale;
use super::reference::solve;
use super::shapes::*;
use super::statement::{SMALL_K_EACH, SMALL_N};
use crate::problems::family::Families;
use crate::problems::family::Family;
use rand::RngExt;

const BOTH: &[usize] = &[1, 2];

pub const ALL: Families<Scale> = &[&[
    Family {
        name: "smallest",
        purpose: "Every number is at its lower limit, and the budget cannot be used.",
        subtasks: &[1],
        make: |_, s| with_budget(s, vec![1, 1], 1),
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
        name: "all-equal",
        purpose: "Equal values, one operation short of raising them all.",
        subtasks: BOTH,
        make: |rng, s| {
            let a = rng.random_range(s.top / 2..s.top);
            short(s, each(s, |_| a), a + 1)
        },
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
        make: |rng, s| exact(s, odd_and_stubborn(rng, s), 2),
    },
    Family {
        name: "smallest-budget",
        purpose: "k = 1 decides between a large prime and almost nothing.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 100);
            let mut values = planted(rng, s, g, |_, _| 0);
            values[rng.random_range(0..s.count) as usize] -= 1;
            exact(s, values, g)
        },
    },
    Family {
        name: "already-multiples",
        purpose: "The best gcd costs nothing, and the budget must be left unspent.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 8);
            with_budget(s, planted(rng, s, g, |_, _| 0), s.count - 1)
        },
    },
    Family {
        name: "planted-exact",
        purpose: "A mid-range prime fits the budget exactly, far from any other affordable value.",
        subtasks: BOTH,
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
        purpose: "The values are even, but the answer is odd, composite and divides none of them.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = 3 * (prime_near(rng, s, 200) | 1);
            let values = planted(rng, s, g, |_, multiple| 2 - multiple % 2);
            with_budget(s, values, 2 * s.count)
        },
    },
    Family {
        name: "overshoot-exact",
        purpose: "The largest value must rise past the limit on values.",
        subtasks: BOTH,
        make: |rng, s| {
            let (values, g) = overshoot(rng, s);
            exact(s, values, g)
        },
    },
    Family {
        name: "overshoot-short",
        purpose: "Only the largest value, in a last and partial block, makes a gcd too dear.",
        subtasks: BOTH,
        make: |rng, s| {
            let (values, g) = overshoot(rng, s);
            short(s, values, g)
        },
    },
    Family {
        name: "level-short",
        purpose: "One operation short of levelling all values with the largest.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s, -1),
    },
    Family {
        name: "level-exact",
        purpose: "Exactly enough to level the values: the answer is the largest one.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s, 0),
    },
    Family {
        name: "level-almost-above",
        purpose: "One operation short of passing the largest value.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s, s.count as i64 - 1),
    },
    Family {
        name: "level-above",
        purpose: "The answer is one above the largest value, though k is less than their sum.",
        subtasks: BOTH,
        make: |rng, s| level(rng, s, s.count as i64),
    },
    Family {
        name: "budget-equals-sum",
        purpose: "k is the sum of the values, yet too small to level them.",
        subtasks: BOTH,
        make: |rng, s| {
            let mut values = uniform(rng, s.count, 1..=(slack(s, s.top / 50) / 2).max(1));
            let rest: u64 = values[1..].iter().sum();
            values[0] = s.budget().saturating_sub(rest).clamp(1, s.top);
            let k = rest + values[0];
            with_budget(s, values, k)
        },
    },
    Family {
        name: "first-decides",
        purpose: "Only the first value spoils a large gcd, and it would be cheap to lower.",
        subtasks: BOTH,
        make: |rng, s| one_spoiler(rng, s, 0),
    },
    Family {
        name: "last-decides",
        purpose: "Only the last value spoils a large gcd.",
        subtasks: BOTH,
        make: |rng, s| one_spoiler(rng, s, s.count - 1),
    },
    Family {
        name: "lone-one",
        purpose: "A single 1 among the largest values takes the whole budget.",
        subtasks: BOTH,
        make: |_, s| {
            let values = each(s, |i| if i == s.count / 2 { 1 } else { s.top });
            with_budget(s, values, s.budget().min(s.top / 2) - 1)
        },
    },
    Family {
        name: "few-distinct",
        purpose: "Three values repeat, and a gcd is missed by one only if every copy counts.",
        subtasks: BOTH,
        make: |rng, s| {
            let g = prime_near(rng, s, 10);
            let three = just_under(rng, Scale { count: 3, ..s }, g);
            short(s, each(s, |i| three[i as usize % 3]), g)
        },
    },
    Family {
        name: "random",
        purpose: "Uniform values, fewer than the limit, and any budget.",
        subtasks: &[1],
        make: |rng, s| {
            let count = rng.random_range(s.count.div_ceil(2).max(2)..=(s.count - 1).max(2));
            let k = rng.random_range(1..=count * slack(s, s.top));
            with_budget(s, uniform(rng, count, 1..=s.top), k)
        },
    },
    Family {
        name: "just-past-subtask-1",
        purpose: "One value and one operation more than subtask 1 allows.",
        subtasks: &[2],
        make: |rng, s| {
            let s = Scale { count: s.count.min(SMALL_N + 1), ..s };
            let g = prime_near(rng, s, 5);
            let mut values = planted(rng, s, g, |_, _| SMALL_K_EACH);
            values[0] = (values[0] - 1).max(1);
            exact(s, values, g)
        },
    },
    Family {
        name: "answer-small",
        purpose: "A small answer fits exactly: the slowest case for counting by multiples.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, s.count, 1..=s.top), 5),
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
        make: |rng, s| exact(s, just_under(rng, s, s.top.isqrt() + 1), s.top.isqrt() + 1),
    },
    Family {
        name: "ascending",
        purpose: "Distinct values and a mid-range answer, slow for early exits, with no slack.",
        subtasks: &[2],
        make: |rng, s| {
            let values = each(s, |i| (i * s.top / s.count) + 1);
            let g = answer_near(&values, rng.random_range(s.top / 8..=s.top / 6));
            exact(s, values, g)
        },
    },
    Family {
        name: "descending",
        purpose: "Slow for early exits from the other end, and a cost past 32 bits missed by one.",
        subtasks: &[2],
        make: |rng, s| {
            let mut values = uniform(rng, s.count, 1..=s.top);
            values.sort_unstable_by(|a, b| b.cmp(a));
            let g = answer_near(&values, s.top / 12);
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
    Family {
        name: "repeats-65536",
        purpose: "One value occurs 65536 times, and a 16-bit count forgets that it spoils a gcd.",
        subtasks: &[2],
        make: |rng, s| {
            let g = prime_near(rng, s, 40);
            let mut values = planted(rng, s, g, |_, _| 0);
            values[..(s.count as usize / 2).min(1 << 16)].fill(g - 1);
            short(s, values, g)
        },
    },
    Family {
        name: "few-values",
        purpose: "Three values and a middling budget, where affordable gcds are scattered.",
        subtasks: &[2],
        make: |rng, s| {
            let values = uniform(rng, s.count.min(3), 1..=s.top);
            let g = solve(&values, s.top / 20);
            exact(s, values, g)
        },
    },
    Family {
        name: "answer-twice-largest",
        purpose: "The answer is just past twice the largest value, where padded tables end.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, s.count, 1..=s.top), 2 * s.top + s.top / 4),
    },
    Family {
        name: "answer-past-32-bits",
        purpose: "Few values, and a budget that is large only for so few.",
        subtasks: &[2],
        make: |rng, s| exact(s, uniform(rng, s.count.min(3), 1..=s.top), (1 << 32) + 1),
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
        make: |rng, s| short(s, uniform(rng, s.count, 1..=s.top), (s.budget() / s.count).max(1)),
    },
]];
