//! The pieces that the families are made from.

use super::Scale;
use super::reference::{cost, solve};
use crate::problems::{Input, Rng};
use rand::{RngExt, seq::SliceRandom};
use std::ops::RangeInclusive;

/// An input, with `k` moved into the scale's range.
pub fn with_budget(s: Scale, values: Vec<u64>, k: u64) -> Input {
    let most = Scale { count: values.len() as u64, ..s }.budget();
    super::input(values, k.clamp(1, most))
}

/// The budget that just reaches `g`.
pub fn exact(s: Scale, values: Vec<u64>, g: u64) -> Input {
    let k = cost(&values, g);
    with_budget(s, values, k)
}

/// The budget that misses `g` by one.
pub fn short(s: Scale, values: Vec<u64>, g: u64) -> Input {
    let k = cost(&values, g);
    with_budget(s, values, k.saturating_sub(1))
}

/// The answer for a budget of about `each` operations a value.
pub fn answer_near(values: &[u64], each: u64) -> u64 {
    solve(values, each * values.len() as u64)
}

pub fn each(s: Scale, mut value: impl FnMut(u64) -> u64) -> Vec<u64> {
    (0..s.count).map(&mut value).collect()
}

pub fn uniform(rng: &mut Rng, count: u64, range: RangeInclusive<u64>) -> Vec<u64> {
    (0..count).map(|_| rng.random_range(range.clone())).collect()
}

/// Values of every length up to `top`, so mostly small ones, and many repeats.
pub fn mixed_lengths(rng: &mut Rng, count: u64, top: u64) -> Vec<u64> {
    let value = |_| (rng.random_range(1..=top) >> rng.random_range(0..top.ilog2())).max(1);
    (0..count).map(value).collect()
}

/// Odd values for which every gcd above 2 costs more than 2 does.
pub fn odd_and_stubborn(rng: &mut Rng, s: Scale) -> Vec<u64> {
    let mut values = each(s, |_| 6 * rng.random_range(0..s.top / 6) + 1);
    // These two rule out the small gcds that a short list could meet by luck.
    values[..2].copy_from_slice(&[7, 1]);
    values
}

/// A prime of about top/`fraction`.
pub fn prime_near(rng: &mut Rng, s: Scale, fraction: u64) -> u64 {
    let most = (s.top / fraction).max(3);
    let start = rng.random_range(most * 3 / 4..=most);
    (start..).find(|&p| numtheory::is_prime(p)).expect("primes never end")
}

/// The largest raise that every value can have within the budget, and at most `most`.
pub fn slack(s: Scale, most: u64) -> u64 {
    (s.budget() / s.count).min(most).max(1)
}

/// Values that lie `below(rng, multiple)` under multiples of `g`. The first and the last multiple
/// both occur, so no larger g comes for free.
pub fn planted(rng: &mut Rng, s: Scale, g: u64, below: impl Fn(&mut Rng, u64) -> u64) -> Vec<u64> {
    let last = s.top / g;
    let mut values = each(s, |i| {
        let multiple =
            g * [1, last].get(i as usize).copied().unwrap_or_else(|| rng.random_range(1..=last));
        multiple - below(rng, multiple).min(g - 1)
    });
    values.shuffle(rng);
    values
}

/// Values that each need a small raise to reach `g`, so that every one of them counts.
pub fn just_under(rng: &mut Rng, s: Scale, g: u64) -> Vec<u64> {
    planted(rng, s, g, |rng, _| rng.random_range(1..=slack(s, 1 + g / 50)))
}

/// Multiples of a prime g, but the one at `place` is 1 more, and k is too small to mend it.
pub fn one_spoiler(rng: &mut Rng, s: Scale, place: u64) -> Input {
    let g = prime_near(rng, s, 30);
    let mut values = planted(rng, s, g, |_, _| 0);
    values[place as usize] = g * rng.random_range(1..s.top / g) + 1;
    short(s, values, g)
}

/// Values just under g, about half the top, and one at the top, which must rise past the limit.
pub fn overshoot(rng: &mut Rng, s: Scale) -> (Vec<u64>, u64) {
    let g = s.top / 2 + slack(s, s.top / 3).div_ceil(2);
    let mut values = just_under(rng, s, g);
    values[rng.random_range(0..s.count) as usize] = s.top;
    (values, g)
}

/// Values in the upper half, with k set to `offset` from the cost of levelling them.
pub fn level(rng: &mut Rng, s: Scale, offset: i64) -> Input {
    let gap = (slack(s, s.top) / 2).max(1);
    let mut values = uniform(rng, s.count, s.top - gap..=s.top - 1);
    values[rng.random_range(0..s.count) as usize] = s.top;
    let k = cost(&values, s.top).saturating_add_signed(offset);
    with_budget(s, values, k)
}
