//! Primes that Pollard's rho finds at the same step, so that it returns their product.
//!
//! Each list is the best of a search that scored candidates against several choices of
//! constant and start, the most usual being x² + 1 from 2, with Floyd's and Brent's ways to
//! find the cycle, singly and in batches. The primes are large, as trial division often goes first.

use super::super::shapes::largest_known;
use super::{EVERY, Family};

pub const FAMILIES: &[Family] = &[
    Family {
        name: "rho-must-retry",
        purpose: "Pollard's rho on x² + 1 meets both prime factors at once, and returns n.",
        subtasks: EVERY,
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[19, 37],
                &[103, 919],
                &[1291, 1361],
                &[17_189, 26_839],
                &[10_368_313, 10_426_873],
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "rho-finds-a-composite",
        purpose: "Pollard's rho on x² + 1 meets two of the prime factors at once, before another.",
        subtasks: &[2, 3, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] =
                &[&[29, 53, 59], &[103, 149, 359], &[661, 947, 1433], &[502_339, 559_841, 956_929]];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "rho-short-cycles",
        purpose: "Primes just above 100, whose cycles all close within one batch of a batched gcd.",
        subtasks: &[4, 5],
        make: |rng, s| {
            largest_known(rng, s, &[&[103, 107, 149, 359], &[137, 151, 167, 281, 383, 421, 673]])
        },
    },
    Family {
        name: "rho-other-ways",
        purpose: "Primes just past trial division, that meet under other constants or in batches.",
        subtasks: &[2, 3, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[41, 41, 47],
                &[1109, 1123],
                &[929, 1031, 1039],
                &[1151, 1523, 1867, 3779, 4783],
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "rho-long-cycles",
        purpose: "Two primes near 10^9, on which Floyd's search of x² + 1 takes over 10^5 steps.",
        subtasks: &[5],
        // The two slowest among the 4000 largest primes below 10^9.
        make: |rng, s| largest_known(rng, s, &[&[999_980_363, 999_987_913]]),
    },
];
