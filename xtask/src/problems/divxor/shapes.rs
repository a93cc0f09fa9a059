//! The pieces that the families are made from. A number is a list of its prime factors.

use super::Scale;
use crate::problems::{Input, Rng};
use numtheory::{Factorization, is_prime, primes_up_to};
use rand::{RngExt, seq::SliceRandom};

pub fn ascending(primes: &[u64]) -> Input {
    let n = Factorization::from_primes(primes.iter().copied()).expect("primes that fit");
    let mut divisors = n.divisors();
    divisors.sort_unstable();
    super::input(n.value(), divisors)
}

pub fn descending(primes: &[u64]) -> Input {
    let mut input = ascending(primes);
    input.values.reverse();
    input
}

pub fn shuffled(rng: &mut Rng, primes: &[u64]) -> Input {
    let mut input = ascending(primes);
    input.values.shuffle(rng);
    input
}

/// The largest prime up to `x`, and 2 if there is none.
pub fn prime_up_to(x: u64) -> u64 {
    (2..=x).rev().find(|&p| is_prime(p)).unwrap_or(2)
}

/// A prime a little below `x`.
pub fn prime_near(rng: &mut Rng, x: u64) -> u64 {
    prime_up_to(rng.random_range(x - x / 4..=x))
}

/// The highest power of `p` within the scale.
pub fn power(s: Scale, p: u64) -> Vec<u64> {
    vec![p; s.largest_n.ilog(p) as usize]
}

/// Trial division that stops at a prime rest. `n` must not have two large factors.
pub fn factors(mut n: u64) -> Vec<u64> {
    let (mut primes, mut p) = (Vec::new(), 2);
    while n > 1 {
        p = if is_prime(n) { n } else { (p..).find(|&d| n.is_multiple_of(d)).expect("a factor") };
        primes.push(p);
        n /= p;
    }
    primes
}

/// The number within the scale that has the most divisors and no prime factor below `least`.
///
/// Moving exponents to smaller primes keeps the count and lowers the number, so only falling
/// exponents on consecutive primes are searched.
pub fn most_divisors(s: Scale, least: u64) -> Vec<u64> {
    fn search(room: Scale, primes: &[u64], most: u32) -> (u64, Vec<u64>) {
        let mut best = (1, Vec::new());
        for e in 1..=most.min(room.largest_n.ilog(primes[0])).min(room.largest_k as u32 - 1) {
            let ways = u64::from(e) + 1;
            let left = Scale {
                largest_n: room.largest_n / primes[0].pow(e),
                largest_k: room.largest_k / ways,
            };
            let (count, mut factors) = search(left, &primes[1..], e);
            if count * ways > best.0 {
                factors.extend(std::iter::repeat_n(primes[0], e as usize));
                best = (count * ways, factors);
            }
        }
        best
    }
    search(s, &primes_up_to(100).filter(|&p| p >= least).collect::<Vec<_>>(), u32::MAX).1
}

/// The `large` primes, times the number with the most divisors that still fits.
pub fn padded(s: Scale, large: &[u64]) -> Vec<u64> {
    let top = (s.largest_n / large.iter().product::<u64>()).max(1);
    let count = (s.largest_k >> large.len()).max(1);
    [large, &most_divisors(Scale { largest_n: top, largest_k: count }, 2)].concat()
}
