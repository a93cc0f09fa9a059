//! Squares and products of divisors that do not fit in 32 or 64 bits.

use super::super::shapes::{largest_known, power_beside, shuffled};
use super::Family;

/// The first primes whose squares are negative in a signed integer of 32 and of 64 bits.
const PAST_INT: u64 = 46_349;
const PAST_LONG: u64 = 3_037_000_507;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "square-turns-negative",
        purpose: "The first prime whose square overflows a signed integer, beside small ones.",
        subtasks: &[2, 3, 4, 5],
        make: |rng, s| {
            let known: &[&[u64]] = &[
                &[2, PAST_INT],
                &[2, 61, PAST_INT],
                &[2, 3, 5, 7, 61, PAST_INT],
                &[2, 3, 5, PAST_INT, PAST_LONG],
            ];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "squares-past-int",
        purpose: "A square whose root is two large primes, and the square of one overflows an int.",
        subtasks: &[5],
        make: |rng, s| largest_known(rng, s, &[&[21_569, 21_569, PAST_INT, PAST_INT]]),
    },
    Family {
        name: "product-wraps-to-divisor",
        purpose: "A divisor's square, and a divisor times a prime, wrap around to other divisors.",
        subtasks: &[4, 5],
        // 10837² is 3·19 modulo 2^24, and the power of two supplies the other bits. Trying every
        // odd prime and odd multiplier found no such n up to 10^7.
        make: |rng, s| {
            let others: &[u64] = if s.largest_n > 1_000_000 { &[3, 19, 10_837] } else { &[3, 19] };
            shuffled(rng, &power_beside(s, 2, others))
        },
    },
    Family {
        name: "odd-product-wraps-to-one",
        purpose: "n is odd, and n times its factor 19 is 1 in 32 bits.",
        subtasks: &[4],
        make: |rng, s| largest_known(rng, s, &[&[19, 35_692_249]]),
    },
];
