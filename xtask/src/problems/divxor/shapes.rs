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

/// The `others`, times the highest power of `p` that still fits.
pub fn power_beside(s: Scale, p: u64, others: &[u64]) -> Vec<u64> {
    let room = s.largest_n / others.iter().product::<u64>();
    [others, &vec![p; room.ilog(p) as usize]].concat()
}

/// The largest of the `known` numbers that fits, or else 15. They are listed smallest first.
pub fn largest_known(rng: &mut Rng, s: Scale, known: &[&[u64]]) -> Input {
    let fits = |primes: &&[u64]| primes.iter().product::<u64>() <= s.largest_n;
    shuffled(rng, known.iter().copied().rfind(fits).unwrap_or(&[3, 5]))
}

/// The number within the scale that has the most divisors and no prime factor below `least`.
pub fn most_divisors(s: Scale, least: u64) -> Vec<u64> {
    let primes: Vec<u64> = primes_up_to(100).filter(|&p| p >= least).collect();
    richest(s, &primes, u32::MAX).factors
}

struct Richest {
    divisors: u64,
    factors: Vec<u64>,
}

/// Moving exponents to smaller primes keeps the count of divisors and lowers the number, so only
/// falling exponents on consecutive `primes` are searched.
fn richest(room: Scale, primes: &[u64], highest_exponent: u32) -> Richest {
    let p = primes[0];
    let mut best = Richest { divisors: 1, factors: Vec::new() };
    let highest = highest_exponent.min(room.largest_n.ilog(p)).min(room.largest_k as u32 - 1);
    for exponent in 1..=highest {
        let ways = u64::from(exponent) + 1;
        let left =
            Scale { largest_n: room.largest_n / p.pow(exponent), largest_k: room.largest_k / ways };
        let mut rest = richest(left, &primes[1..], exponent);
        rest.divisors *= ways;
        if rest.divisors > best.divisors {
            rest.factors.extend(std::iter::repeat_n(p, exponent as usize));
            best = rest;
        }
    }
    best
}

/// The `large` primes, times the number with the most divisors that still fits.
pub fn padded(s: Scale, large: &[u64]) -> Vec<u64> {
    let largest_n = (s.largest_n / large.iter().product::<u64>()).max(1);
    let largest_k = (s.largest_k >> large.len()).max(1);
    [large, &most_divisors(Scale { largest_n, largest_k }, 2)].concat()
}
