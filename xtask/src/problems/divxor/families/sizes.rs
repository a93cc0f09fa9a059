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
        purpose: "n = 2, the smallest prime and the only even one.",
        subtasks: &[1],
        make: |_, _| descending(&[2]),
    },
    Family {
        name: "limit",
        purpose: "The subtask's limit, in a list that is sorted but for one swap in the middle.",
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
        purpose: "The highest exponent. The low bits are all zero, and the answer exceeds n.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &power_beside(s, 2, &[])),
    },
    Family {
        name: "power-of-three",
        purpose: "The highest power of an odd prime, on which pow and log in doubles go wrong.",
        subtasks: &[2, 5],
        make: |rng, s| shuffled(rng, &power_beside(s, 3, &[])),
    },
    Family {
        name: "high-exponent",
        purpose: "A high power of 2 times 3: an exponent packed in few bits spills into the next.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &power_beside(s, 2, &[3])),
    },
    Family {
        name: "high-odd-exponent",
        purpose: "A high power of 3 between two other primes, for where only 2 gets extra bits.",
        subtasks: EVERY,
        make: |rng, s| {
            let others: &[u64] = if s.largest_n > 1000 { &[2, 5] } else { &[2, 2] };
            shuffled(rng, &power_beside(s, 3, others))
        },
    },
    Family {
        name: "high-third-exponent",
        purpose: "A high power of 5 among four other primes, for where 2 and 3 get extra bits.",
        subtasks: &[5],
        make: |rng, s| {
            let others: &[u64] = if s.largest_n > 10_000 { &[2, 3, 7, 11] } else { &[7] };
            shuffled(rng, &power_beside(s, 5, others))
        },
    },
    Family {
        name: "rich-square",
        purpose: "A square with many divisors, so that many of them are squares too.",
        subtasks: EVERY,
        make: |rng, s| {
            let root = Scale { largest_n: s.largest_n.isqrt(), largest_k: s.largest_k.isqrt() };
            shuffled(rng, &most_divisors(root, 2).repeat(2))
        },
    },
    Family {
        name: "most-divisors",
        purpose: "The most divisors that the subtask allows, shuffled.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &most_divisors(s, 2)),
    },
    Family {
        name: "most-primes",
        purpose: "The most distinct prime factors, ascending, which is worst for unbalanced trees.",
        subtasks: &[3, 4, 5],
        make: |_, s| ascending(&first_primes(s)),
    },
    Family {
        name: "odd-most-divisors",
        purpose: "Twice the richest odd number, descending: worst for shifts and for naive sorts.",
        subtasks: &[5],
        make: |_, s| {
            let half = Scale { largest_n: s.largest_n / 2, largest_k: s.largest_k / 2 };
            descending(&[vec![2], most_divisors(half, 3)].concat())
        },
    },
    Family {
        name: "random",
        purpose: "Random prime factors of any length, for stress alone.",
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
