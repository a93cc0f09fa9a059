//! Prime factors that trial division does not reach, in each shape that the rest of n can have.

use super::super::shapes::*;
use super::{EVERY, Family};
use num_integer::Roots;
use numtheory::is_prime;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "largest-prime",
        purpose: "n is a prime near the subtask's limit. If it is large, n * n overflows.",
        subtasks: EVERY,
        make: |_, s| {
            let mask = if s.largest_n < 1 << 32 { u32::MAX.into() } else { u64::MAX };
            let wraps_low = |&p: &u64| p.wrapping_mul(p) & mask < p && is_prime(p);
            let found = (2..=s.largest_n).rev().take(20_000).find(wraps_low);
            descending(&[found.unwrap_or_else(|| prime_up_to(s.largest_n))])
        },
    },
    Family {
        name: "prime-square",
        purpose: "n is the square of a large prime, which must count exactly once.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &[prime_up_to(s.largest_n.isqrt()); 2]),
    },
    Family {
        name: "prime-cube",
        purpose: "n is the cube of a prime, and pow(n, 1.0 / 3) gives a \
                  little less than that prime.",
        subtasks: EVERY,
        // But for 7, each is the subtask's largest prime that glibc 2.36's cbrt also puts too low.
        make: |rng, s| {
            largest_known(rng, s, &[&[7; 3], &[37; 3], &[191; 3], &[983; 3], &[999_979; 3]])
        },
    },
    Family {
        name: "two-large-primes",
        purpose: "n is the product of two large primes.",
        subtasks: &[],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.isqrt() - 2);
            shuffled(rng, &[p, prime_up_to(s.largest_n / p)])
        },
    },
    Family {
        name: "twin-primes",
        purpose: "n is one below a square, and sqrt on a double takes it for that square.",
        subtasks: &[5],
        make: |rng, s| {
            let twins = |&p: &u64| is_prime(p) && is_prime(p + 2);
            let p = (3..s.largest_n.isqrt()).rev().find(twins).expect("3 and 5 fit");
            shuffled(rng, &[p, p + 2])
        },
    },
    Family {
        name: "rich-with-late-prime",
        purpose: "One prime factor of n comes after thousands of smaller divisors.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.cbrt() * s.largest_n.nth_root(18));
            shuffled(rng, &padded(s, &[p]))
        },
    },
    Family {
        name: "rich-with-huge-prime",
        purpose: "A prime factor p of n is too large for 32 bits, \
                  and p * p overflows 64 bits and turns negative.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_up_to(s.largest_n.isqrt() * 11 / 2);
            shuffled(rng, &padded(s, &[p]))
        },
    },
    Family {
        name: "two-late-primes",
        purpose: "Two prime factors of n come after hundreds of smaller divisors.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.nth_root(4) * 5 / 2);
            shuffled(rng, &padded(s, &[p, prime_up_to(p + p / 4)]))
        },
    },
    Family {
        name: "rich-with-large-square",
        purpose: "n has many divisors, and the square of a prime above 1000000 is one of them.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.cbrt() * 3 / 2);
            shuffled(rng, &padded(s, &[p, p]))
        },
    },
];
