//! Trial division that stops early, as many wrong solutions have it.

use super::reference::{full_power, primes, xor_along};

/// The prime factors up to `bound`, and what is left of n without them.
pub fn trial_division(n: u64, divisors: &[u64], bound: u64) -> (Vec<u64>, u64) {
    let mut found = primes(divisors);
    found.retain(|&p| p <= bound);
    let rest = found.iter().fold(n, |rest, &p| rest / full_power(rest, p));
    (found, rest)
}

/// The answers if trial division goes up to `bound`, and `guess` factors a rest above 1.
pub fn guessing(n: u64, divisors: &[u64], bound: u64, guess: impl Fn(u64) -> Vec<u64>) -> Vec<u64> {
    let (mut found, rest) = trial_division(n, divisors, bound);
    if rest > 1 {
        found.extend(guess(rest));
    }
    xor_along(divisors, &found)
}

pub fn rest_as_prime(n: u64, divisors: &[u64], bound: u64) -> Vec<u64> {
    guessing(n, divisors, bound, |rest| vec![rest])
}
