//! Composites that weak primality tests call prime, and primes that careless ones call composite.
//!
//! Trial division comes before most tests, so large factors matter as much as many bases. Up to
//! 10^9, the composites are a greedy cover, drawn from the pseudoprimes to base 2, 3 or 31, of 17
//! usual sets of bases after 9 usual bounds on trial division. The larger ones come from trying
//! every p·(mp − m + 1) with p above 10^6, for m = 2, 3 and 4.

use super::super::shapes::largest_known;
use super::{EVERY, Family};

pub const FAMILIES: &[Family] = &[
    Family {
        name: "carmichael",
        purpose: "n is not a prime, but Fermat's test says that it is for almost every base.",
        subtasks: &[1, 2, 3, 4],
        make: |rng, s| {
            let known: &[&[u64]] =
                &[&[3, 11, 17], &[13, 37, 97], &[101, 151, 251], &[617, 661, 1013]];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "strong-pseudoprime",
        purpose: "n is not a prime, but a quick primality test with too few bases says that it is.",
        subtasks: EVERY,
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[11, 31],                   // only Fermat's test, to base 2
                &[157, 313],                 // 2, and Fermat's test to 3
                &[1069, 2137],               // 2, 3, 7, 11
                &[11_717, 82_013],           // 2, 3, 5
                &[206_135_341, 412_270_681], // 2 to 19, and 61
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "second-pseudoprime",
        purpose: "n is not a prime, but Miller-Rabin with some usual bases says that it is.",
        subtasks: &[2, 3, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[97, 193],                  // 3
                &[1733, 5197],               // 2, 5, 61, and Fermat's test to 3
                &[8461, 16_921],             // 2, 3, 7, 11, and Fermat's test to 5
                &[138_121_261, 276_242_521], // 2 to 13, 61, 24251, and Fermat's test up to 37
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "third-pseudoprime",
        purpose: "n is not a prime, but Miller-Rabin with bases meant for \
                  smaller numbers says that it is.",
        subtasks: &[5],
        // It passes 2, 13, 23, 1662803, and six of Sinclair's seven.
        make: |rng, s| largest_known(rng, s, &[&[365_797_723, 1_463_190_889]]),
    },
    Family {
        name: "divides-a-base",
        purpose: "A prime factor of n divides a usual base of Miller-Rabin, \
                  which must then skip that base.",
        subtasks: EVERY,
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[5, 193],
                &[7, 61, 193],
                &[19, 407_521],
                &[3, 299_210_837],
                &[61, 73, 407_521, 299_210_837],
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "is-a-base",
        purpose: "n has the prime factor 61, and Miller-Rabin with the base 61 must not reject it.",
        // Each other subtask has the factor 61 in a test with room to spare.
        subtasks: &[1],
        make: |rng, s| largest_known(rng, s, &[&[13, 61]]),
    },
];
