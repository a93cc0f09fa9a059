//! Types, keys and bit fields that are too small.

use super::super::reference::{primes, solve};
use super::{Mistake, changed, crashes, full_power, up_to, wrong};
use std::collections::{HashMap, HashSet};

/// Looks answers up by `key(divisor)`, so that divisors with one key share an answer.
fn keyed(d: &[u64], key: impl Fn(u64) -> u64) -> Vec<u64> {
    let table: HashMap<u64, u64> = d.iter().map(|&d| key(d)).zip(solve(d)).collect();
    d.iter().map(|&d| table[&key(d)]).collect()
}

/// Keys each divisor by its exponents side by side, with `bits(p)` bits for the prime p.
fn packed(d: &[u64], bits: impl Fn(u64) -> u32) -> Vec<u64> {
    let primes = primes(d);
    let append = |key: u64, p: u64, d: u64| (key << bits(p)) + u64::from(full_power(d, p).ilog(p));
    keyed(d, |d| primes.iter().rev().fold(0, |key, &p| append(key, p, d)))
}

/// Whether some `x * y`, cut down to `bits` bits, wraps around to a listed divisor.
fn lands(d: &[u64], bits: u32, mut pairs: impl Iterator<Item = (u64, u64)>) -> bool {
    let listed: HashSet<u128> = d.iter().map(|&d| d.into()).collect();
    pairs.any(|(x, y)| {
        let product = u128::from(x) * u128::from(y);
        product >> bits > 0 && listed.contains(&(product % (1 << bits)))
    })
}

/// `x * x` as a signed integer of `bits` bits.
fn signed_square(x: u64, bits: u32) -> i64 {
    (x.wrapping_mul(x) << (64 - bits)) as i64 >> (64 - bits)
}

pub fn all() -> Vec<Mistake> {
    let mut short = vec![
        wrong("keeps answers in 32 bits", up_to(4), |_, d| changed(d, |_, x| x % (1 << 32))),
        wrong("keeps answers in doubles", up_to(4), |_, d| changed(d, |_, x| x as f64 as u64)),
        wrong("prints at most 18 digits", up_to(4), |_, d| changed(d, |_, x| x % 10u64.pow(18))),
        wrong("finds squares with a floating-point root", up_to(4), |_, d| {
            changed(d, |d, x| {
                let root = (d as f64).sqrt();
                if root.fract() == 0.0 && (root as u64).pow(2) != d { x ^ root as u64 } else { x }
            })
        }),
        wrong("keys divisors modulo 10^9 + 7", up_to(4), |_, d| keyed(d, |d| d % 1_000_000_007)),
        wrong("prints answers modulo 10^9 + 7", up_to(3), |_, d| {
            changed(d, |_, x| x % 1_000_000_007)
        }),
        wrong("prints six digits, as for a double", up_to(2), |_, d| {
            changed(d, |_, x| if x < 1_000_000 { x } else { x / 10 * 10 })
        }),
        crashes("reads n into 32 bits", up_to(4), |n, _| n < 1 << 32),
        crashes("reads the divisors into 16 bits", up_to(1), |n, _| n < 1 << 16),
        crashes("reads n as a double", up_to(4), |n, _| n as f64 as u64 == n),
        crashes("reads the divisors as floats", up_to(3), |_, d| {
            d.iter().all(|&d| d as f32 as u64 == d)
        }),
        crashes("multiplies modulo a prime factor in 64 bits", up_to(4), |_, d| {
            primes(d).into_iter().all(|p| p.checked_mul(p).is_some())
        }),
    ];
    let mut long = vec![
        wrong("keys divisors by their low 32 bits", up_to(4), |_, d| keyed(d, |d| d % (1 << 32))),
        wrong("keys divisors modulo 10^6 + 3", up_to(2), |_, d| keyed(d, |d| d % 1_000_003)),
        crashes("counts the divisors in 16 bits", up_to(4), |_, d| d.len() < 1 << 16),
        crashes("finds d / p in a double", up_to(4), |_, d| {
            let is_exact = |d: u64, p: u64| (d as f64 / p as f64) as u64 == d / p;
            primes(d).into_iter().all(|p| d.iter().all(|&d| d % p > 0 || is_exact(d, p)))
        }),
        crashes("keeps the power of an odd prime in 32 bits", up_to(4), |n, d| {
            primes(d).into_iter().all(|p| p == 2 || p >> 32 > 0 || full_power(n, p) >> 32 == 0)
        }),
        wrong("packs exponents in 3 bits", &[], |_, d| packed(d, |_| 3)),
        wrong("packs exponents in 4 bits", up_to(2), |_, d| packed(d, |_| 4)),
        wrong("packs exponents in 5 bits", up_to(4), |_, d| packed(d, |_| 5)),
        wrong("packs exponents in 4 bits, but that of 2 in 6", up_to(3), |_, d| {
            packed(d, |p| if p == 2 { 6 } else { 4 })
        }),
        wrong("packs exponents in 4 bits, but those of 2 and 3 in 6", up_to(4), |_, d| {
            packed(d, |p| if p <= 3 { 6 } else { 4 })
        }),
    ];
    for (bits, turns_negative, wraps_low, wraps_to_divisor) in [(32, 1, 2, 3), (64, 4, 4, 4)] {
        let what = format!("indexes by a prime's square in {bits} signed bits");
        short.push(crashes(what, up_to(turns_negative), move |_, d| {
            primes(d).into_iter().all(|p| signed_square(p, bits) >= 0)
        }));
        let what = format!("takes p * p <= p in {bits} bits to mean that p is composite");
        short.push(crashes(what, up_to(wraps_low), move |_, d| {
            primes(d).into_iter().all(|p| !(0..=p as i64).contains(&signed_square(p, bits)))
        }));
        let what = format!("looks up d * p in {bits} bits");
        long.push(crashes(what, up_to(wraps_to_divisor), move |_, d| {
            !lands(d, bits, primes(d).into_iter().flat_map(|p| d.iter().map(move |&d| (d, p))))
        }));
        let what = format!("looks up d * d in {bits} bits");
        long.push(crashes(what, up_to(wraps_to_divisor), move |_, d| {
            !lands(d, bits, d.iter().map(|&d| (d, d)))
        }));
    }
    short.into_iter().chain(long.into_iter().map(Mistake::needs_a_long_list)).collect()
}
