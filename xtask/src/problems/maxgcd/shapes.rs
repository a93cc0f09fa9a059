//! The pieces that the families are made from.

use super::Scale;
use super::reference::{cost, solve};
use crate::problems::{Input, Rng};
use rand::RngExt;
use std::ops::{Range, RangeInclusive};

/// An input, with `k` moved into the scale's range.
pub fn with_budget(s: Scale, values: Vec<u64>, k: u64) -> Input {
    let most = s.at_most(values.len() as u64).budget();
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

/// The list whose entry i is `value(i)`.
pub fn each(s: Scale, value: impl FnMut(u64) -> u64) -> Vec<u64> {
    (0..s.count).map(value).collect()
}

pub fn uniform(rng: &mut Rng, count: u64, range: RangeInclusive<u64>) -> Vec<u64> {
    (0..count).map(|_| rng.random_range(range.clone())).collect()
}

/// Values of every length up to `top`, so mostly small ones, and many repeats.
pub fn mixed_lengths(rng: &mut Rng, count: u64, top: u64) -> Vec<u64> {
    let value = |_| (rng.random_range(1..=top) >> rng.random_range(0..top.ilog2())).max(1);
    (0..count).map(value).collect()
}

/// A random place in a list of the scale's length.
pub fn anywhere(rng: &mut Rng, s: Scale) -> usize {
    rng.random_range(0..s.count) as usize
}

/// A number a little below top/`fraction`, and at least 2.
pub fn near(rng: &mut Rng, s: Scale, fraction: u64) -> u64 {
    let most = (s.top / fraction).max(3);
    rng.random_range(most * 3 / 4..=most)
}

/// A prime of about top/`fraction`.
pub fn prime_near(rng: &mut Rng, s: Scale, fraction: u64) -> u64 {
    (near(rng, s, fraction)..).find(|&p| numtheory::is_prime(p)).expect("primes never end")
}

/// The largest raise that every value can have within the budget, from 1 up to `most`.
pub fn slack(s: Scale, most: u64) -> u64 {
    (s.budget() / s.count).min(most).max(1)
}

/// Values that lie `below(rng)` under multiples of `g` in the top third of the range,
/// so that g is far from every value. Two multiples are neighbours, so no larger g comes free.
pub fn planted(rng: &mut Rng, s: Scale, g: u64, below: impl Fn(&mut Rng) -> u64) -> Vec<u64> {
    let last = s.top / g;
    let first = (last * 2 / 3).max(1);
    let mut times = uniform(rng, s.count, first..=last);
    let place = anywhere(rng, s);
    times[place] = last;
    times[(place + 1) % s.count as usize] = first.max(last - 1);
    times.into_iter().map(|t| t * g - below(rng).min(g - 1)).collect()
}

/// Multiples of `g`.
pub fn multiples(rng: &mut Rng, s: Scale, g: u64) -> Vec<u64> {
    planted(rng, s, g, |_| 0)
}

/// Values that each need a small raise to reach `g`, so that every one of them counts.
pub fn just_under(rng: &mut Rng, s: Scale, g: u64) -> Vec<u64> {
    let most = slack(s, 1 + g / 50);
    planted(rng, s, g, |rng| rng.random_range(most.div_ceil(2)..=most))
}

/// Up to `count` values, largest first, that make the cost of all the `gcds` almost equal. As g
/// falls, just enough values lie above it to keep the raised values' sum at `raised_sum` or over.
pub fn flat_curve(count: u64, gcds: Range<u64>, raised_sum: u64) -> Vec<u64> {
    let quotients_at_top = raised_sum / gcds.end;
    let mut values = Vec::new();
    for g in gcds.rev() {
        let above = raised_sum.div_ceil(g) - quotients_at_top;
        values.resize(above.min(count) as usize, g + 1);
    }
    values
}
