//! Squares and products of divisors that do not fit in 32 or 64 bits.

use super::super::shapes::{largest_known, power_beside, shuffled};
use super::Family;

/// The first prime whose square is negative in a signed integer of 32 bits.
const PAST_INT: u64 = 46_349;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "square-turns-negative",
        purpose: "n has a prime factor p for which p * p overflows a \
                  signed integer and turns negative.",
        subtasks: &[2, 3, 4],
        make: |rng, s| {
            let known: &[&[u64]] =
                &[&[2, PAST_INT], &[2, 61, PAST_INT], &[2, 3, 5, 7, 61, PAST_INT]];
            largest_known(rng, s, known)
        },
    },
    Family {
        name: "squares-past-int",
        purpose: "n is the square of a number that is not a prime, though it has no small factor.",
        subtasks: &[5],
        make: |rng, s| largest_known(rng, s, &[&[21_569, 21_569, PAST_INT, PAST_INT]]),
    },
    Family {
        name: "product-wraps-to-divisor",
        purpose: "A divisor times a prime overflows, and what is left of \
                  it is another divisor of n.",
        subtasks: &[4, 5],
        // 10837² is 3·19 modulo 2^24, and the power of two supplies the other bits. Trying every
        // odd prime and odd multiplier found no such n up to 10^7.
        make: |rng, s| {
            let others: &[u64] = if s.largest_n > 1_000_000 { &[3, 19, 10_837] } else { &[3, 19] };
            shuffled(rng, &power_beside(s, 2, others))
        },
    },
];
