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
        purpose: "Pollard's rho with x * x + 1 fails to split two prime \
                  factors of n, and must try again.",
        subtasks: EVERY,
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[19, 37],
                &[103, 919],
                &[1291, 1361],
                &[17_189, 26_839],
                // Small factors too, for solutions that expect at most one large one beside them.
                &[2, 2, 2, 2, 3, 3, 5, 7, 10_368_313, 10_426_873],
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "rho-finds-a-composite",
        purpose: "The first factor of n that Pollard's rho finds is not a \
                  prime, and must be split again.",
        subtasks: &[3, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] =
                &[&[103, 149, 359], &[661, 947, 1433], &[502_339, 559_841, 956_929]];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "rho-other-ways",
        purpose: "Several usual variants of Pollard's rho find prime factors of n all at once.",
        subtasks: &[2, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] =
                &[&[41, 41, 47], &[929, 1031, 1039], &[1151, 1523, 1867, 3779, 4783]];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "rho-long-cycles",
        purpose: "n is the product of two large primes, and Pollard's rho \
                  needs over 100000 steps for it.",
        subtasks: &[5],
        // The two slowest among the 4000 largest primes below 10^9.
        make: |rng, s| largest_known(rng, s, &[&[999_980_363, 999_987_913]]),
    },
];
