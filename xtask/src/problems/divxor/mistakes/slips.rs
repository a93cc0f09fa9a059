//! The right idea with one wrong step.

use super::super::reference::{primes, solve, xor_along};
use super::{Mistake, changed, crashes, full_power, wrong};
use crate::problems::sorted;
use std::collections::HashMap;

/// Right only if each divisor comes after its own.
fn from_earlier(d: &[u64]) -> Vec<u64> {
    let earlier =
        |i: usize| d[..=i].iter().filter(|&&c| d[i].is_multiple_of(c)).fold(0, |x, c| x ^ c);
    (0..d.len()).map(earlier).collect()
}

pub fn all() -> Vec<Mistake> {
    vec![
        wrong("leaves out the divisor 1", &[], |_, d| changed(d, |_, x| x ^ 1)),
        wrong("leaves out the number itself", &[], |_, d| changed(d, |d, x| x ^ d)),
        wrong("counts a square root twice", &[], |_, d| {
            changed(d, |d, x| if d.isqrt().pow(2) == d { x ^ d.isqrt() } else { x })
        }),
        wrong("answers in sorted order", &[], |_, d| solve(&sorted(d))),
        wrong("looks for divisors only earlier in the list", &[], |_, d| from_earlier(d)),
        wrong("takes the list for sorted if it runs from 1 to n", &[], |n, d| {
            if d[0] == 1 && d[d.len() - 1] == n { solve(&sorted(d)) } else { solve(d) }
        }),
        wrong("takes the function for multiplicative", &[], |_, d| {
            let answers: HashMap<_, _> = d.iter().zip(solve(d)).collect();
            let primes = primes(d);
            let product =
                |d| primes.iter().fold(1u64, |x, &p| x.wrapping_mul(answers[&full_power(d, p)]));
            d.iter().copied().map(product).collect()
        }),
        wrong("makes a pass for each prime factor, repeats included", &[], |n, d| {
            let repeats = |p| vec![p; full_power(n, p).ilog(p) as usize];
            xor_along(d, &primes(d).into_iter().flat_map(repeats).collect::<Vec<_>>())
        }),
        wrong("assumes that no answer exceeds n", &[], |n, d| changed(d, |_, x| x.min(n))),
        crashes("needs a prime factor", &[2, 3, 4, 5], |n, _| n > 1),
    ]
}
