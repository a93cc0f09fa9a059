//! Slips in which numbers are taken for the divisors of d, and in how they are combined.

use super::super::reference::{full_power, solve};
use super::{DEFINITION, Divisors, ONLY_THE_LIST, PAIRS, SIEVE, Slip, TEMPTING, slip};

/// For each d, the XOR of the listed c for which `takes(c, d)`.
fn xor_listed(list: &Divisors, takes: &dyn Fn(u64, u64) -> bool) -> Vec<u64> {
    list.each(&|d| list.given.iter().filter(|&&c| takes(c, d)).fold(0, |x, c| x ^ c))
}

/// For each d, the XOR of its divisors c for which `takes(c, d)`.
fn xor_divisors(list: &Divisors, takes: &dyn Fn(u64, u64) -> bool) -> Vec<u64> {
    xor_listed(list, &|c, d| d.is_multiple_of(c) && takes(c, d))
}

/// The divisors of `d`, joined by `join`.
fn joined(list: &Divisors, d: u64, join: fn(u64, u64) -> u64) -> u64 {
    list.given.iter().copied().filter(|&c| d.is_multiple_of(c)).fold(0, join)
}

/// For each d, the right answers for its prime powers, joined by `join` from `start` on.
fn by_prime_powers(list: &Divisors, start: u64, join: fn(u64, u64) -> u64) -> Vec<u64> {
    list.each(&|d| {
        let powers = list.primes.iter().map(|&p| full_power(d, p)).filter(|&power| power > 1);
        let answers = powers.map(|power| joined(list, power, |x, c| x ^ c));
        if d == 1 { 1 } else { answers.fold(start, join) }
    })
}

fn never_reset(list: &Divisors) -> Vec<u64> {
    let mut answers = solve(list.given);
    for i in 1..answers.len() {
        answers[i] ^= answers[i - 1];
    }
    answers
}

pub fn all() -> Vec<Slip> {
    vec![
        slip(
            "Your XOR lacks the divisor 1: take it exactly once, as twice cancels out.",
            DEFINITION,
            &[|l| xor_divisors(l, &|c, _| c > 1), |l| xor_divisors(l, &|c, d| c > 1 || d == 1)],
        ),
        slip(
            "Your XOR for d lacks d itself: take it exactly once, as twice cancels out.",
            DEFINITION,
            &[|l| xor_divisors(l, &|c, d| c < d), |l| xor_divisors(l, &|c, d| c < d || d == 1)],
        ),
        slip(
            "Your XOR for d lacks both 1 and d: take each exactly once, as twice cancels out.",
            DEFINITION,
            &[
                |l| xor_divisors(l, &|c, d| 1 < c && c < d),
                |l| xor_divisors(l, &|c, d| 1 < c && c < d || d == 1),
            ],
        ),
        slip(
            "You print 0 for the divisor 1, but its only divisor is 1, which counts once.",
            DEFINITION,
            &[|l| xor_divisors(l, &|_, d| d > 1)],
        ),
        slip(
            "For a square you take its root twice, which cancels out, or not at all: \
             take it exactly once.",
            PAIRS,
            &[
                |l| xor_divisors(l, &|c, d| c != d / c),
                |l| xor_divisors(l, &|c, d| c != d / c || d == 1),
            ],
        ),
        slip(
            "Your loop stops one short of the square root of d, rounded down: \
             go on while c * c <= d.",
            PAIRS,
            &[
                |l| xor_divisors(l, &|c, d| c.min(d / c) < d.isqrt()),
                |l| xor_divisors(l, &|c, d| c.min(d / c) < d.isqrt() || c == d / c),
            ],
        ),
        slip(
            "You take only the divisors up to a square root: each such c has a partner, d / c, \
             which counts too.",
            PAIRS,
            &[
                |l| xor_divisors(l, &|c, d| c <= d / c),
                |l| xor_divisors(l, &|c, d| c <= d / c || c == d),
                |l| xor_divisors(l, &|c, _| c <= l.n / c),
            ],
        ),
        slip(
            "One of your loops stops just before n, so the answer for n itself is wrong.",
            SIEVE,
            &[
                |l| xor_divisors(l, &|_, d| d < l.n),
                |l| xor_divisors(l, &|c, _| c < l.n),
                |l| xor_divisors(l, &|c, d| d < l.n || c == d),
            ],
        ),
        slip(
            "You never use the first or the last number of the list as a divisor: \
             check where your loops start and stop.",
            ONLY_THE_LIST,
            &[
                |l| xor_divisors(l, &|c, _| c != l.given[0]),
                |l| xor_divisors(l, &|c, _| c != l.given[l.given.len() - 1]),
            ],
        ),
        slip(
            "You take the multiples of d instead of its divisors: c divides d if d % c == 0.",
            ONLY_THE_LIST,
            &[|l| xor_listed(l, &|c, d| c.is_multiple_of(d))],
        ),
        slip(
            "You take listed numbers that do not divide d: test d % c == 0 for each.",
            ONLY_THE_LIST,
            &[|l| xor_listed(l, &|c, d| c <= d), |l| xor_listed(l, &|_, _| true)],
        ),
        slip(
            "You take only the prime factors of d, but their products divide d too.",
            DEFINITION,
            &[
                |l| xor_divisors(l, &|c, _| l.primes.contains(&c)),
                |l| xor_divisors(l, &|c, _| c == 1 || l.primes.contains(&c)),
                |l| xor_divisors(l, &|c, d| c == 1 || c == d || l.primes.contains(&c)),
                |l| by_prime_powers(l, 1, |x, answer| x ^ answer ^ 1),
            ],
        ),
        slip(
            "You add the divisors, but the problem asks for their XOR, which is written ^.",
            DEFINITION,
            &[|l| l.each(&|d| joined(l, d, u64::wrapping_add))],
        ),
        slip(
            "You join the divisors with OR, written |, but the problem asks for XOR, written ^.",
            DEFINITION,
            &[|l| l.each(&|d| joined(l, d, |x, c| x | c))],
        ),
        slip(
            "Each answer still holds the one before it: start the XOR from 0 for every divisor.",
            DEFINITION,
            &[never_reset],
        ),
        slip(
            "You combine the answers for the prime powers of d, which works for a sum of divisors \
             but not for XOR: the answer for 14 is 10, not 3 * 6.",
            TEMPTING,
            &[
                |l| by_prime_powers(l, 1, u64::wrapping_mul),
                |l| by_prime_powers(l, 0, |x, answer| x ^ answer),
            ],
        ),
    ]
}
