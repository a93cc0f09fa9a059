//! Wrong and slow solutions of divxor, each with the subtasks that it should still pass.

use super::reference::{primes, solve, xor_along};
use crate::problems::Input;
use crate::problems::{catalogue::Mistake, sorted};
use num_integer::Roots;
use numtheory::Factorization;
use std::collections::HashMap;

const SMALL: &[usize] = &[1, 2, 3, 4];

fn wrong(
    what: &'static str,
    passes: &'static [usize],
    solve: fn(u64, &[u64]) -> Vec<u64>,
) -> Mistake {
    Mistake::wrong(what, passes, move |input| Some(solve(input.header[0], &input.values)))
}

/// Right, but for a fixed-size table that overflows unless `fits`.
fn crashes(what: &'static str, passes: &'static [usize], fits: fn(u64, &[u64]) -> bool) -> Mistake {
    Mistake::wrong(what, passes, move |input: &Input| {
        fits(input.header[0], &input.values).then(|| solve(&input.values))
    })
}

fn slow(what: &'static str, passes: &'static [usize], steps: fn(u64, &[u64]) -> u64) -> Mistake {
    Mistake::slow(what, passes, move |input| steps(input.header[0], &input.values))
}

/// The right answers, passed through `change(divisor, answer)`.
fn changed(d: &[u64], change: impl Fn(u64, u64) -> u64) -> Vec<u64> {
    d.iter().zip(solve(d)).map(|(&d, answer)| change(d, answer)).collect()
}

/// Trial division finds the primes that are `small`, and the rest of n is taken for one prime.
fn rest_as_prime(n: u64, d: &[u64], small: impl Fn(u64) -> bool) -> Vec<u64> {
    let mut found: Vec<u64> = primes(d).into_iter().filter(|&p| small(p)).collect();
    let rest = found.iter().fold(n, |rest, &p| rest / full_power(rest, p));
    found.extend((rest > 1).then_some(rest));
    xor_along(d, &found)
}

fn full_power(d: u64, p: u64) -> u64 {
    if d.is_multiple_of(p) { p * full_power(d / p, p) } else { 1 }
}

/// Looks answers up by `key(divisor)`, so that divisors with one key share an answer.
fn keyed(d: &[u64], key: fn(u64) -> u64) -> Vec<u64> {
    let table: HashMap<u64, u64> = d.iter().map(|&d| key(d)).zip(solve(d)).collect();
    d.iter().map(|&d| table[&key(d)]).collect()
}

pub fn all() -> Vec<Mistake> {
    vec![
        wrong("leaves out the divisor 1", &[], |_, d| changed(d, |_, x| x ^ 1)),
        wrong("leaves out the number itself", &[], |_, d| changed(d, |d, x| x ^ d)),
        wrong("counts a square root twice", &[], |_, d| {
            changed(d, |d, x| if d.isqrt().pow(2) == d { x ^ d.isqrt() } else { x })
        }),
        wrong("answers in sorted order", &[], |_, d| solve(&sorted(d))),
        wrong("looks for divisors only earlier in the list", &[], |_, d| {
            let earlier =
                |i: usize| d[..=i].iter().filter(|&c| d[i] % c == 0).fold(0, |x, c| x ^ c);
            (0..d.len()).map(earlier).collect()
        }),
        wrong("takes the function for multiplicative", &[], |_, d| {
            let (answers, primes): (HashMap<_, _>, _) =
                (d.iter().zip(solve(d)).collect(), primes(d));
            let product =
                |d| primes.iter().fold(1u64, |x, &p| x.wrapping_mul(answers[&full_power(d, p)]));
            d.iter().copied().map(product).collect()
        }),
        wrong("makes a pass for each prime factor, repeats included", &[], |n, d| {
            let repeats = |p| vec![p; full_power(n, p).ilog(p) as usize];
            xor_along(d, &primes(d).into_iter().flat_map(repeats).collect::<Vec<_>>())
        }),
        wrong("forgets a prime factor above the square root", &[], |n, d| {
            xor_along(d, &primes(d).into_iter().filter(|&p| p <= n.isqrt()).collect::<Vec<_>>())
        }),
        wrong("ends trial division just before the square root", &[], |n, d| {
            rest_as_prime(n, d, |p| p < n.div_ceil(p))
        }),
        wrong("ends trial division at the cube root", &[], |n, d| {
            rest_as_prime(n, d, |p| p <= n.cbrt())
        }),
        wrong("ends trial division at 1000", &[1, 2], |n, d| rest_as_prime(n, d, |p| p <= 1000)),
        wrong("ends trial division at 10^6", SMALL, |n, d| rest_as_prime(n, d, |p| p <= 1_000_000)),
        wrong("ends trial division at 10^8", SMALL, |n, d| {
            rest_as_prime(n, d, |p| p <= 100_000_000)
        }),
        wrong("keeps primes in 32 bits", SMALL, |_, d| {
            xor_along(d, &primes(d).into_iter().filter(|&p| p < 1 << 32).collect::<Vec<_>>())
        }),
        wrong("assumes that no answer exceeds n", &[], |n, d| changed(d, |_, x| x.min(n))),
        wrong("finds squares with a floating-point root", SMALL, |_, d| {
            changed(d, |d, x| {
                let root = (d as f64).sqrt();
                if root.fract() == 0.0 && (root as u64).pow(2) != d { x ^ root as u64 } else { x }
            })
        }),
        wrong("keeps answers in 32 bits", SMALL, |_, d| changed(d, |_, x| x % (1 << 32))),
        wrong("keeps answers in doubles", SMALL, |_, d| changed(d, |_, x| x as f64 as u64)),
        wrong("prints at most 18 digits", SMALL, |_, d| changed(d, |_, x| x % 10u64.pow(18))),
        wrong("looks divisors up by their low 32 bits", SMALL, |_, d| keyed(d, |d| d % (1 << 32)))
            .needs_a_long_list(),
        crashes("needs a prime factor", &[2, 3, 4, 5], |n, _| n > 1),
        crashes("has a table of the numbers below 10^5", &[1], |n, _| n < 100_000)
            .needs_a_long_list(),
        crashes("has a table of the numbers up to 10^7", &[1, 2, 3], |n, _| n <= 10_000_000),
        crashes("has room for 14 primes", SMALL, |_, d| primes(d).len() <= 14).needs_a_long_list(),
        crashes("has room for 2^16 divisors", SMALL, |_, d| d.len() <= 1 << 16).needs_a_long_list(),
        crashes("packs each exponent in 5 bits", SMALL, |n, d| {
            Factorization::from_divisors(n, d).unwrap().powers().iter().all(|&(_, e)| e < 32)
        })
        .needs_a_long_list(),
        slow("tries every number up to n for each divisor", &[1, 2], |n, d| {
            n.saturating_mul(d.len() as u64)
        })
        .needs_a_long_list(),
        slow("tries every number up to each divisor", &[1, 2, 3], |_, d| {
            d.iter().fold(0, |s, &d| d.saturating_add(s))
        }),
        slow("tries every number up to each divisor's root", SMALL, |_, d| {
            d.iter().map(|d| d.isqrt()).sum()
        }),
        slow("factors n by trial division", SMALL, |_, d| {
            primes(d).last().map_or(0, |p| p.isqrt())
        }),
        slow("tries every pair of divisors", SMALL, |_, d| (d.len() as u64).pow(2) / 2)
            .needs_a_long_list(),
    ]
}
