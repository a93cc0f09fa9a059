//! The tests of divxor. Add new ones at the end, so that the others keep their numbers.

use super::Scale;
use super::shapes::*;
use crate::problems::family::Families;
use crate::problems::family::Family;
use num_integer::Roots;
use numtheory::{is_prime, primes_up_to};

const EVERY: &[usize] = &[1, 2, 3, 4, 5];

pub const ALL: Families<Scale> = &[&[
    Family {
        name: "one",
        purpose: "n = 1, which has no prime factor.",
        subtasks: &[1],
        make: |_, _| ascending(&[]),
    },
    Family {
        name: "smallest",
        purpose: "The first n above 1 that the subtask before does not allow.",
        subtasks: EVERY,
        make: |_, s| {
            descending(&factors(
                super::statement::MAX_N.into_iter().rfind(|&n| n < s.largest_n).unwrap_or(1) + 1,
            ))
        },
    },
    Family {
        name: "limit",
        purpose: "The largest power of ten allowed, which is the subtask's limit.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &factors(10u64.pow(s.largest_n.ilog10()))),
    },
    Family {
        name: "largest-prime",
        purpose: "The largest prime, on which trial division is slowest.",
        subtasks: EVERY,
        make: |_, s| descending(&[prime_up_to(s.largest_n)]),
    },
    Family {
        name: "prime-square",
        purpose: "The largest square of a prime: its root must count exactly once.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &[prime_up_to(s.largest_n.isqrt()); 2]),
    },
    Family {
        name: "two-large-primes",
        purpose: "A composite with no small factor, which is easily taken for a prime.",
        subtasks: EVERY,
        make: |rng, s| {
            let p = prime_near(rng, s.largest_n.isqrt() - 2);
            shuffled(rng, &[p, prime_up_to(s.largest_n / p)])
        },
    },
    Family {
        name: "power-of-two",
        purpose: "The highest exponent. The low bits are all zero, and the answer exceeds n.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &power(s, 2)),
    },
    Family {
        name: "most-divisors",
        purpose: "The most divisors that the subtask allows, shuffled.",
        subtasks: EVERY,
        make: |rng, s| shuffled(rng, &most_divisors(s, 2)),
    },
    Family {
        name: "most-primes",
        purpose: "The most distinct prime factors, in ascending order.",
        subtasks: EVERY,
        make: |_, s| {
            let fit = |n: &mut u64, p| {
                n.checked_mul(p).filter(|&m| m <= s.largest_n).map(|m| (*n = m, p).1)
            };
            ascending(
                &primes_up_to(100)
                    .scan(1, fit)
                    .take(s.largest_k.ilog2() as usize)
                    .collect::<Vec<_>>(),
            )
        },
    },
    Family {
        name: "odd-most-divisors",
        purpose: "The odd n with the most divisors, where shifts by powers of two are no help.",
        subtasks: EVERY,
        make: |_, s| descending(&most_divisors(s, 3)),
    },
    Family {
        name: "power-of-three",
        purpose: "The highest power of an odd prime.",
        subtasks: &[1, 5],
        make: |rng, s| shuffled(rng, &power(s, 3)),
    },
    Family {
        name: "rich-square",
        purpose: "A square with many divisors, so that many of them are squares too.",
        subtasks: &[5],
        make: |rng, s| {
            let root = Scale { largest_n: s.largest_n.isqrt(), largest_k: s.largest_k.isqrt() * 4 };
            shuffled(rng, &most_divisors(root, 2).repeat(2))
        },
    },
    Family {
        name: "most-divisors-ascending",
        purpose: "The most divisors, sorted, which is worst for unbalanced trees and naive sorts.",
        subtasks: &[5],
        make: |_, s| ascending(&most_divisors(s, 2)),
    },
    Family {
        name: "most-divisors-descending",
        purpose: "The most divisors, each before all of its own.",
        subtasks: &[5],
        make: |_, s| descending(&most_divisors(s, 2)),
    },
    Family {
        name: "prime-cube",
        purpose: "The largest cube of a prime, where trial division to the cube root ends.",
        subtasks: &[5],
        make: |rng, s| shuffled(rng, &[prime_up_to(s.largest_n.cbrt()); 3]),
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
    Family {
        name: "strong-pseudoprime",
        purpose: "The composite that passes Miller-Rabin for the most prime bases (OEIS A014233).",
        subtasks: &[5],
        make: |rng, s| {
            let known = [[10_670_053, 32_010_157], [829, 1657], [23, 89], [3, 5]];
            shuffled(rng, known.iter().find(|[p, q]| p * q <= s.largest_n).expect("15 fits"))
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
        name: "random",
        purpose: "Random prime factors of any length, for stress alone.",
        subtasks: &[],
        make: |rng, s| {
            let (mut primes, mut room) = (Vec::new(), s.largest_n);
            while room > 1 {
                let p = prime_up_to(crate::problems::any_length(rng, 2, room));
                room /= p;
                primes.push(p);
            }
            shuffled(rng, &primes)
        },
    },
]];
