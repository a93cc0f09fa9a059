//! The textbook solution: sort the divisors, and bring in one prime at a time.

use crate::problems::sorted;

/// The divisors above 1 that no smaller one divides.
pub fn primes(divisors: &[u64]) -> Vec<u64> {
    let mut primes: Vec<u64> = Vec::new();
    for d in sorted(divisors) {
        if d > 1 && primes.iter().all(|p| d % p != 0) {
            primes.push(d);
        }
    }
    primes
}

/// For each divisor d, the XOR of those that differ from it only by powers of `primes`.
pub fn xor_along(divisors: &[u64], primes: &[u64]) -> Vec<u64> {
    let sorted = sorted(divisors);
    let mut xors = sorted.clone();
    for p in primes {
        let mut below = 0;
        for (i, d) in sorted.iter().enumerate().filter(|&(_, d)| d % p == 0) {
            while sorted[below] < d / p {
                below += 1;
            }
            xors[i] ^= xors[below];
        }
    }
    divisors.iter().map(|d| xors[sorted.partition_point(|c| c < d)]).collect()
}

pub fn solve(divisors: &[u64]) -> Vec<u64> {
    xor_along(divisors, &primes(divisors))
}
