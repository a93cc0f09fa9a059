//! The textbook solution: sort the divisors, and bring in one prime at a time.

use crate::problems::sorted;

/// The prime factors of n, smallest first.
pub fn primes(divisors: &[u64]) -> Vec<u64> {
    let sorted = sorted(divisors);
    let mut primes = Vec::new();
    let mut rest = sorted[sorted.len() - 1];
    // The smallest divisor above 1 of what is left of n is a prime.
    while let Some(&p) =
        sorted[1..].iter().take_while(|&&d| d <= rest).find(|&&d| rest.is_multiple_of(d))
    {
        primes.push(p);
        while rest.is_multiple_of(p) {
            rest /= p;
        }
    }
    primes
}

/// The highest power of `p` that divides `d`.
pub fn full_power(d: u64, p: u64) -> u64 {
    if d.is_multiple_of(p) { p * full_power(d / p, p) } else { 1 }
}

/// For each divisor d, the XOR of those that differ from it only by powers of `primes`.
pub fn xor_along(divisors: &[u64], primes: &[u64]) -> Vec<u64> {
    let mut sorted: Vec<(u64, usize)> = divisors.iter().copied().zip(0..).collect();
    sorted.sort_unstable_by_key(|&(d, _)| d);
    let n = sorted[sorted.len() - 1].0;
    let mut xors = divisors.to_vec();
    for &p in primes {
        // As d grows so does d·p, so one walk through the list meets every such multiple.
        let mut above = 0;
        for &(d, place) in &sorted[..sorted.partition_point(|&(d, _)| d <= n / p)] {
            while sorted[above].0 < d * p {
                above += 1;
            }
            let (multiple, its_place) = sorted[above];
            if multiple == d * p {
                xors[its_place] ^= xors[place];
            }
        }
    }
    xors
}

pub fn solve(divisors: &[u64]) -> Vec<u64> {
    xor_along(divisors, &primes(divisors))
}
