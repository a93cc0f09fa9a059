//! Trial division that stops early, and guesses about what is left.

use super::super::reference::{primes, xor_along};
use super::{Mistake, trial_division, up_to, wrong};
use num_integer::Roots;
use numtheory::is_prime;

/// Trial division goes up to `bound`, and `guess` names the prime factors of a rest above 1.
fn guessing(n: u64, d: &[u64], bound: u64, guess: impl Fn(u64) -> Vec<u64>) -> Vec<u64> {
    let (mut found, rest) = trial_division(n, d, bound);
    if rest > 1 {
        found.extend(guess(rest));
    }
    xor_along(d, &found)
}

fn rest_as_prime(n: u64, d: &[u64], bound: u64) -> Vec<u64> {
    guessing(n, d, bound, |rest| vec![rest])
}

/// The prime factors of `rest`, which divides n.
fn factors_of(rest: u64, d: &[u64]) -> Vec<u64> {
    primes(d).into_iter().filter(|&p| rest.is_multiple_of(p)).collect()
}

pub fn all() -> Vec<Mistake> {
    let mut all = vec![
        wrong("forgets a prime factor above the square root", &[], |n, d| {
            guessing(n, d, n.isqrt(), |_| Vec::new())
        }),
        wrong("ends trial division just before the square root", &[], |n, d| {
            rest_as_prime(n, d, (n - 1).isqrt())
        }),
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
        wrong("looks for primes among the 3000 smallest divisors", up_to(4), |_, d| {
            let smallest = crate::problems::sorted(d).into_iter().take(3000);
            xor_along(d, &smallest.filter(|&d| is_prime(d)).collect::<Vec<_>>())
        })
        .needs_a_long_list(),
    ];
    for (bound, passes) in [(1000, 2), (1_000_000, 4), (100_000_000, 4)] {
        let what = format!("ends trial division at {bound}");
        all.push(wrong(what, up_to(passes), move |n, d| rest_as_prime(n, d, bound)));
    }
    all
}
