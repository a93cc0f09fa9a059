//! The least and the most that a subtask allows of n, of divisors, of primes and of exponents.

use super::super::shapes::*;
use super::{EVERY, Family, Scale};
use crate::problems::any_length;
use numtheory::primes_up_to;

/// The first primes, for as long as their product fits.
fn first_primes(s: Scale) -> Vec<u64> {
    let mut primes = Vec::new();
    let mut room = s.largest_n;
    for p in primes_up_to(100).take(s.largest_k.ilog2() as usize) {
        room /= p;
        if room > 0 {
            primes.push(p);
        }
    }
    primes
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "one",
        purpose: "n = 1, which has no prime factor.",
        subtasks: &[1],
        make: |_, _| ascending(&[]),
    },
    Family {
        name: "smallest",
        purpose: "n = 2, the smallest prime, with its divisors in descending order.",
        subtasks: &[1],
        make: |_, _| descending(&[2]),
    },
    Family {
        name: "limit",
        purpose: "n is the subtask's limit. The list looks sorted, but two \
                  divisors have changed places.",
        subtasks: EVERY,
        make: |_, s| {
            let mut input = ascending(&[2, 5].repeat(s.largest_n.ilog10() as usize));
            let k = input.values.len();
            input.values.swap(k / 4, k - 1 - k / 4);
            input
        },
    },
    Family {
        name: "power-of-two",
        purpose: "n is the highest power of 2 that the subtask allows, and \
                  its answer is larger than n.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &power_beside(s, 2, &[])),
    },
    Family {
        name: "power-of-three",
        purpose: "n is a high power of 3, which pow and log on doubles do not get exactly right.",
        subtasks: &[5],
        make: |rng, s| shuffled(rng, &power_beside(s, 3, &[])),
    },
    Family {
        name: "high-exponent",
        purpose: "n is 3 times a high power of 2, whose exponent does not fit in a few bits.",
        subtasks: &[1, 3],
        make: |rng, s| shuffled(rng, &power_beside(s, 2, &[3])),
    },
    Family {
        name: "high-odd-exponent",
        purpose: "n has a high power of 3, so the exponent of 2 is not the only large one.",
        subtasks: &[2, 4],
        make: |rng, s| {
            let others: &[u64] = if s.largest_n > 1000 { &[2, 5] } else { &[2, 2] };
            shuffled(rng, &power_beside(s, 3, others))
        },
    },
    Family {
        name: "high-third-exponent",
        purpose: "n has a high power of 5, so the exponents of 2 and 3 \
                  are not the only large ones.",
        subtasks: &[5],
        make: |rng, s| {
            let others: &[u64] = if s.largest_n > 10_000 { &[2, 3, 7, 11] } else { &[7] };
            shuffled(rng, &power_beside(s, 5, others))
        },
    },
    Family {
        name: "most-divisors",
        purpose: "n has the most divisors that the subtask allows, in random order.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &most_divisors(s, 2)),
    },
    Family {
        name: "most-primes",
        purpose: "n has the most different prime factors that the subtask \
                  allows, and the list is sorted.",
        subtasks: &[2, 3, 4, 5],
        make: |_, s| ascending(&first_primes(s)),
    },
    Family {
        name: "odd-most-divisors",
        purpose: "n has tens of thousands of odd divisors, and the list is in descending order.",
        subtasks: &[5],
        make: |_, s| {
            let half = Scale { largest_n: s.largest_n / 2, largest_k: s.largest_k / 2 };
            descending(&[vec![2], most_divisors(half, 3)].concat())
        },
    },
    Family {
        name: "random",
        purpose: "n is a product of random primes.",
        subtasks: &[],
        make: |rng, s| {
            let mut primes = Vec::new();
            let mut room = s.largest_n;
            while room > 1 {
                let p = prime_up_to(any_length(rng, 2, room));
                room /= p;
                primes.push(p);
            }
            shuffled(rng, &primes)
        },
    },
];
