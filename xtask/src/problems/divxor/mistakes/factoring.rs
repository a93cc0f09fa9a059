//! Trial division that stops early, and guesses about what is left.

use super::super::reference::{primes, xor_along};
use super::super::trial::{guessing, rest_as_prime};
use super::{Mistake, up_to, wrong};
use crate::problems::sorted;
use num_integer::Roots;
use numtheory::is_prime;

/// The prime factors of `rest`, which divides n.
fn factors_of(rest: u64, d: &[u64]) -> Vec<u64> {
    primes(d).into_iter().filter(|&p| rest.is_multiple_of(p)).collect()
}

pub fn all() -> Vec<Mistake> {
    let mut all = vec![
        wrong("ends trial division at the cube root", &[], |n, d| rest_as_prime(n, d, n.cbrt())),
        wrong(
            "ends trial division at pow(n, 1.0/3), and expects two factors at most",
            &[],
            |n, d| {
                guessing(n, d, (n as f64).powf(1.0 / 3.0) as u64, |rest| {
                    let is_cube = rest.cbrt().pow(3) == rest;
                    if is_cube { vec![rest] } else { factors_of(rest, d) }
                })
            },
        ),
        wrong("takes the root of a square rest for a prime", up_to(4), |n, d| {
            guessing(n, d, 10_000, |rest| {
                let root = rest.isqrt();
                if root * root == rest { vec![root] } else { factors_of(rest, d) }
            })
        })
        .needs_a_long_list(),
        wrong("keeps primes in 32 bits", up_to(4), |n, d| {
            guessing(n, d, u32::MAX.into(), |_| Vec::new())
        }),
        wrong("takes a rest that is no prime for a square", up_to(4), |n, d| {
            guessing(n, d, 1_000_000, |rest| vec![if is_prime(rest) { rest } else { rest.isqrt() }])
        }),
        wrong("expects two factors at most above 500000", up_to(4), |n, d| {
            guessing(n, d, 500_000, |rest| {
                let p = factors_of(rest, d)[0];
                if rest == p || rest / p == p { vec![p] } else { vec![p, rest / p] }
            })
        }),
        wrong("looks for primes among the 3000 smallest divisors", up_to(4), |_, d| {
            let smallest = sorted(d).into_iter().take(3000);
            xor_along(d, &smallest.filter(|&d| is_prime(d)).collect::<Vec<_>>())
        })
        .needs_a_long_list(),
        wrong("divides by the 500 smallest divisors, and no further", up_to(4), |n, d| {
            rest_as_prime(n, d, sorted(d)[d.len().min(500) - 1])
        })
        .needs_a_long_list(),
    ];
    let bounds = [(30, 0), (300, 1), (1000, 2), (3000, 2), (31_000, 3), (100_000_000, 4)];
    for (bound, passes) in bounds {
        let what = format!("ends trial division at {bound}");
        all.push(wrong(what, up_to(passes), move |n, d| rest_as_prime(n, d, bound)));
    }
    all
}
