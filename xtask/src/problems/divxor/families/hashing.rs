//! Divisors that fall into one bucket of a hash table.
//!
//! libstdc++'s `unordered_map` puts an integer in the bucket that is its remainder by a prime. If
//! that prime divides n, half of all divisors share bucket 0. The primes here are what
//! `bucket_count()` gave under GCC 12, each for the k of its own test. With a million buckets, no
//! legal n has enough divisors to take a second.

use super::super::shapes::*;
use super::{Family, Scale};
use crate::problems::{Input, Rng};

/// As many divisors as fit, half of them multiples of `buckets`.
fn one_bucket(rng: &mut Rng, s: Scale, buckets: u64) -> Input {
    shuffled(rng, &padded(s, &[prime_up_to(buckets.min(s.largest_n))]))
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "usual-modulus",
        purpose: "Different divisors leave the same remainder by 1000003 or \
                  1000000007, two usual moduli.",
        subtasks: &[3, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[3, 3, 1_000_003],
                &[2, 2, 2, 3, 5, 7, 1_000_003],
                &[998_244_353, 1_000_000_007],
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "collides-in-low-bits",
        purpose: "Most divisors end in many zero bits, which slows a hash \
                  table that uses the last bits.",
        subtasks: &[5],
        // Of 2^20, 2^22, … 2^28, the factor 2^24 was slowest for libstdc++'s gp_hash_table.
        make: |rng, s| {
            let twos = s.largest_n.ilog2() * 5 / 12;
            let largest_k = (s.largest_k / u64::from(twos + 1)).max(1);
            let odd = most_divisors(Scale { largest_n: s.largest_n >> twos, largest_k }, 3);
            shuffled(rng, &power_beside(s, 2, &odd))
        },
    },
    Family {
        name: "collides-in-map",
        purpose: "Half of the divisors share one bucket of an \
                  unordered_map, which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 42_043),
    },
    Family {
        name: "collides-in-map-of-k",
        purpose: "Half of the divisors share one bucket of an unordered_map after \
                  reserve(k), which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 28_411),
    },
    Family {
        name: "collides-in-map-of-2k",
        purpose: "Half of the divisors share one bucket of an unordered_map after \
                  reserve(2 * k), which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 49_201),
    },
    Family {
        name: "collides-in-map-of-4k",
        purpose: "Half of the divisors share one bucket of an unordered_map after \
                  reserve(4 * k), which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 92_203),
    },
    Family {
        name: "collides-in-map-of-100000",
        purpose: "Half of the divisors share one bucket of an unordered_map after \
                  reserve(100000), which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 107_897),
    },
    Family {
        name: "collides-in-map-of-200000",
        purpose: "Half of the divisors share one bucket of an unordered_map after \
                  reserve(200000), which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 202_409),
    },
    Family {
        name: "collides-in-map-of-262144",
        purpose: "Half of the divisors share one bucket of an unordered_map after \
                  reserve(1 << 18), which makes it very slow.",
        subtasks: &[5],
        make: |rng, s| one_bucket(rng, s, 277_261),
    },
];
