//! Prime factors that trial division does not reach, in each shape that the rest of n can have.

use super::super::shapes::*;
use super::{EVERY, Family};
use num_integer::Roots;
use numtheory::is_prime;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "largest-prime",
        purpose: "A prime near the limit. If one can, its square wraps to less than itself.",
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
        purpose: "The largest square of a prime: its root must count exactly once.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &[prime_up_to(s.largest_n.isqrt()); 2]),
    },
    Family {
        name: "prime-cube",
        purpose: "A cube near the limit, whose root pow(n, 1.0/3) and mostly cbrt put too low.",
        subtasks: EVERY,
        // But for 7, each is the subtask's largest prime that glibc 2.36's cbrt also puts too low.
        make: |rng, s| {
            largest_known(rng, s, &[&[7; 3], &[37; 3], &[191; 3], &[983; 3], &[999_979; 3]])
        },
    },
    Family {
        name: "two-large-primes",
        purpose: "A composite with no small factor, for stress alone.",
        subtasks: &[],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.isqrt() - 2);
            shuffled(rng, &[p, prime_up_to(s.largest_n / p)])
        },
    },
    Family {
        name: "twin-primes",
        purpose: "n is one below a square, and a double takes it for that square.",
        subtasks: &[5],
        make: |rng, s| {
            let twins = |&p: &u64| is_prime(p) && is_prime(p + 2);
            let p = (3..s.largest_n.isqrt()).rev().find(twins).expect("3 and 5 fit");
            shuffled(rng, &[p, p + 2])
        },
    },
    Family {
        name: "square-times-prime",
        purpose: "p²q with two large primes: neither a square nor free of squares.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.cbrt());
            shuffled(rng, &[p, p, prime_up_to(s.largest_n / p / p)])
        },
    },
    Family {
        name: "rich-with-late-prime",
        purpose: "A prime factor that comes after thousands of smaller divisors.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.cbrt() * s.largest_n.nth_root(18));
            shuffled(rng, &padded(s, &[p]))
        },
    },
    Family {
        name: "rich-with-huge-prime",
        purpose: "Many divisors and one prime factor past 32 bits.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.isqrt() * s.largest_n.nth_root(24) * 2);
            shuffled(rng, &padded(s, &[p]))
        },
    },
    Family {
        name: "rich-with-two-large-primes",
        purpose: "Many divisors, and two prime factors above the cube root of n.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.cbrt() * 3 / 2);
            shuffled(rng, &padded(s, &[p, prime_up_to(p + p / 4)]))
        },
    },
    Family {
        name: "rich-with-large-square",
        purpose: "Many divisors, and a squared prime factor above the cube root of n.",
        subtasks: &[5],
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.cbrt() * 3 / 2);
            shuffled(rng, &padded(s, &[p, p]))
        },
    },
];
