//! Types and arrays that are too small.

use super::super::reference::{cost, largest, solve};
use super::{Facts, Mistake, level, levels_when, usual, with_formula, wrong};
use crate::problems::sorted;

/// What a counter that wraps at `modulus` remembers of the values.
fn wrapped(a: &[u64], modulus: usize) -> Vec<u64> {
    let runs = sorted(a);
    runs.chunk_by(u64::eq).flat_map(|run| &run[..run.len() % modulus]).copied().collect()
}

/// Solves with a sum of the values that has wrapped at `modulus`.
fn wrapped_sum(a: &[u64], k: u64, modulus: u64) -> u64 {
    let sum: u64 = a.iter().sum();
    solve(a, k.saturating_sub(sum - sum % modulus))
}

/// `x` as a signed integer of 32 bits.
fn int(x: u64) -> i64 {
    (x as i32).into()
}

/// The usual solution, which takes `levelling` for the cost of raising all values to the largest.
fn with_levelling(a: &[u64], k: u64, levelling: i64) -> u64 {
    levels_when(a, k, k as i64 >= levelling, largest(a))
}

/// What is left of a number in a floating-point type.
type Round = fn(u64) -> u64;

/// Mistakes that keep a number in a floating-point type, by way of `round`.
fn rounding(name: &str, round: Round) -> [Mistake; 4] {
    let in_formula = |what: &str, formula: fn(&Facts, Round) -> u64| {
        wrong(format!("keeps {what} in a {name}"), &[1], move |a, k| {
            with_formula(a, k, formula(&Facts::new(a, k), round))
        })
    };
    [
        wrong(format!("reads k as a {name}"), &[1], move |a, k| solve(a, round(k))),
        in_formula("the answer", |f, round| round(f.level)),
        in_formula("k + sum", |f, round| round(f.k + f.sum) / f.n),
        in_formula("the share of each value", |f, round| {
            f.largest + round(f.level.saturating_sub(f.largest))
        }),
    ]
}

pub fn all() -> Vec<Mistake> {
    let short = [
        wrong("reads k into 32 bits", &[1], |a, k| solve(a, k % (1 << 32))),
        wrong("keeps the answer in 32 bits", &[1], |a, k| solve(a, k) % (1 << 32)),
        wrong("reads k as at most the largest int", &[1], |a, k| solve(a, k.min(i32::MAX as u64))),
        wrong("divides in a double", &[1], |a, k| {
            let mean = (k + a.iter().sum::<u64>()) as f64 / a.len() as f64;
            with_formula(a, k, mean as u64)
        }),
        wrong("prints six digits, as for a double", &[1], |a, k| {
            let g = solve(a, k);
            if g < 1_000_000 { g } else { g / 10 * 10 }
        }),
        wrong("reads the values into 16 bits", &[], |a, k| {
            solve(&a.iter().map(|x| (x - 1) % (1 << 16) + 1).collect::<Vec<_>>(), k)
        }),
    ];
    let long = [
        wrong("keeps the sum in 32 bits", &[1], |a, k| wrapped_sum(a, k, 1 << 32)),
        wrong("keeps the sum in 36 bits", &[1], |a, k| wrapped_sum(a, k, 1 << 36)),
        wrong("keeps the sum in a float", &[1], |a, k| {
            let sum = a.iter().fold(0.0, |sum, &x| sum + x as f32);
            with_formula(a, k, (k + sum as u64) / a.len() as u64)
        }),
        wrong("keeps the cost of levelling in an int", &[1], |a, k| {
            with_levelling(a, k, int(cost(a, largest(a))))
        }),
        wrong("keeps n * max in an int", &[1], |a, k| {
            let sum = a.iter().sum::<u64>() as i64;
            with_levelling(a, k, int(a.len() as u64 * largest(a)) - sum)
        }),
        wrong("keeps a value times its count in an int", &[1], |a, k| {
            let lost = |run: &[u64]| run.iter().sum::<u64>() as i64 - int(run.iter().sum());
            let lost: i64 = sorted(a).chunk_by(u64::eq).map(lost).sum();
            usual(a, k, |_, cost| cost + lost as u64 <= k)
        }),
        wrong("keeps the sum of the quotients in an int", &[1], |a, k| {
            let sum: u64 = a.iter().sum();
            usual(a, k, |g, cost| int((cost + sum) / g) * g as i64 <= (k + sum) as i64)
        }),
        wrong("reads n into 16 bits", &[1], |a, k| solve(&a[..(a.len() - 1) % (1 << 16) + 1], k)),
        wrong("keeps the cost in 32 bits", &[1], |a, k| {
            usual(a, k, |_, cost| cost % (1 << 32) <= k)
        }),
        wrong("compares costs as floats", &[1], |a, k| {
            usual(a, k, |_, cost| cost as f32 <= k as f32)
        }),
        wrong("counts repeats in 16 bits", &[1], |a, k| {
            if level(a, k) >= largest(a) { level(a, k) } else { solve(&wrapped(a, 1 << 16), k) }
        }),
        wrong("has room for 200000 values", &[1], |a, k| solve(&a[..a.len().min(200_000)], k)),
    ];
    let floating =
        [rounding("float", |x| x as f32 as u64), rounding("double", |x| x as f64 as u64)];
    let short = short.into_iter().chain(floating.into_iter().flatten());
    short.chain(long.map(Mistake::needs_a_long_list)).collect()
}
