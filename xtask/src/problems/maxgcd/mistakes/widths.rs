//! Types and arrays that are too small.

use super::super::reference::{largest, solve};
use super::{Mistake, level, usual, wrong};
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

pub fn all() -> Vec<Mistake> {
    let short = [
        wrong("reads k into 32 bits", &[1], |a, k| solve(a, k % (1 << 32))),
        wrong("keeps the answer in 32 bits", &[1], |a, k| solve(a, k) % (1 << 32)),
        wrong("divides in a double", &[1], |a, k| {
            let mean = (k + a.iter().sum::<u64>()) as f64 / a.len() as f64;
            if level(a, k) >= largest(a) { mean as u64 } else { solve(a, k) }
        }),
    ];
    let long = [
        wrong("keeps the sum in 32 bits", &[1], |a, k| wrapped_sum(a, k, 1 << 32)),
        wrong("keeps the sum in 36 bits", &[1], |a, k| wrapped_sum(a, k, 1 << 36)),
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
    short.into_iter().chain(long.map(Mistake::needs_a_long_list)).collect()
}
