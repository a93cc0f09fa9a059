//! Weak primality tests, which decide whether what trial division leaves needs to be split.

use super::super::reference::primes;
use super::{Mistake, crashes, multiply, trial_division, up_to};

const SINCLAIR: &[u64] = &[2, 325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022];
const TWELVE_PRIMES: &[u64] = &[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

fn power(base: u64, exponent: u64, n: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let root = power(base, exponent / 2, n);
    let square = multiply(root, root, n);
    if exponent % 2 == 1 { multiply(square, base, n) } else { square }
}

fn fermat(n: u64, base: u64) -> bool {
    power(base, n - 1, n) == 1
}

fn miller_rabin(n: u64, base: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    power(base, odd, n) == 1 || (0..twos).any(|i| power(base, odd << i, n) == n - 1)
}

/// Fails where the rest after trial division up to `bound` is a composite that passes `test`.
fn fooled(
    name: &str,
    test: fn(u64, u64) -> bool,
    bases: &'static [u64],
    bound: u64,
    passes: usize,
) -> Mistake {
    let what = format!("divides up to {bound}, then trusts {name} to the bases {bases:?}");
    crashes(what, up_to(passes), move |n, d| {
        let (_, rest) = trial_division(n, d, bound);
        rest == 1 || numtheory::is_prime(rest) || !bases.iter().all(|&base| test(rest, base))
    })
}

/// Fails where a listed composite with no factor up to 37 passes `test`.
fn listed(name: &str, test: fn(u64, u64) -> bool, bases: &'static [u64], passes: usize) -> Mistake {
    let what = format!("takes each divisor that passes {name} to the bases {bases:?} for a prime");
    crashes(what, up_to(passes), move |_, d| {
        let is_tested = |&&c: &&u64| c > 1 && TWELVE_PRIMES.iter().all(|p| c % p > 0);
        let is_liar = |&c: &u64| bases.iter().all(|&base| test(c, base)) && !numtheory::is_prime(c);
        !d.iter().filter(is_tested).any(is_liar)
    })
}

/// Fails where a prime factor above `bound` divides one of the `bases`.
fn unguarded(bases: &'static [u64], bound: u64, passes: usize) -> Mistake {
    let what = format!("divides up to {bound}, then uses {bases:?} though p may divide one");
    crashes(what, up_to(passes), move |_, d| {
        primes(d).into_iter().all(|p| p <= bound || bases.iter().all(|&base| miller_rabin(p, base)))
    })
}

pub fn all() -> Vec<Mistake> {
    let weak = |bases, bound, passes| fooled("Fermat's test", fermat, bases, bound, passes);
    let strong = |bases, bound, passes| fooled("Miller-Rabin", miller_rabin, bases, bound, passes);
    vec![
        weak(&[2], 7, 0),
        weak(&[2, 5, 7], 2, 0),
        weak(&[2, 3], 100, 1),
        weak(&[2, 3, 5, 7, 11], 2, 1),
        weak(&[2, 3, 5], 1000, 2),
        weak(TWELVE_PRIMES, 100, 2),
        weak(&[2, 3, 5, 7], 1000, 3),
        weak(TWELVE_PRIMES, 500, 3),
        weak(TWELVE_PRIMES, 1_000_000, 4),
        strong(&[3], 7, 0),
        strong(&[2], 100, 1),
        strong(&[2, 3], 1000, 2),
        strong(&[2, 3, 5], 10_000, 3),
        strong(&[2, 7, 61], 1_000_000, 4),
        strong(&[2, 3, 5, 7, 11, 13, 17, 19], 1_000_000, 4),
        strong(&[2, 3, 7, 61, 24_251], 1_000_000, 4),
        strong(&[2, 13, 23, 1_662_803], 1_000_000, 4),
        strong(&SINCLAIR[..6], 1_000_000, 4),
        listed("Fermat's test", fermat, TWELVE_PRIMES, 2),
        listed("Miller-Rabin", miller_rabin, &[2], 1),
        listed("Miller-Rabin", miller_rabin, &TWELVE_PRIMES[..7], 4),
        unguarded(&[2, 7, 61], 37, 0),
        unguarded(SINCLAIR, 100, 0),
        unguarded(SINCLAIR, 1000, 2),
        unguarded(SINCLAIR, 1_000_000, 3),
    ]
}
