//! Arrays that are too short for the largest input of a subtask.

use super::super::reference::primes;
use super::super::statement::MAX_N;
use super::{Mistake, changed, crashes, full_power, up_to, wrong};

/// For each subtask: the most divisors, the most distinct primes and the highest exponent.
const MOST: [(usize, usize, u32); 5] =
    [(32, 4, 9), (128, 6, 16), (448, 8, 23), (1344, 9, 29), (98_304, 15, 59)];

pub fn all() -> Vec<Mistake> {
    let mut long = vec![crashes("has room for 2^14 odd divisors", up_to(4), |_, d| {
        d.iter().filter(|&d| d % 2 == 1).count() <= 1 << 14
    })];
    for (passes, (most_divisors, most_primes, highest)) in MOST.into_iter().enumerate() {
        let limit = MAX_N[passes];
        let passes = up_to(passes);
        long.extend([
            crashes(format!("needs n below {limit}"), passes, move |n, _| n < limit),
            crashes(format!("needs under {most_divisors} divisors"), passes, move |_, d| {
                d.len() < most_divisors
            }),
            crashes(format!("needs under {most_primes} primes"), passes, move |_, d| {
                primes(d).len() < most_primes
            }),
            crashes(format!("needs exponents below {highest}"), passes, move |n, d| {
                primes(d).into_iter().all(|p| full_power(n, p).ilog(p) < highest)
            }),
        ]);
    }
    let short = [
        crashes("has a table of the numbers up to 10^7", up_to(3), |n, _| n <= 10_000_000),
        crashes("needs a prime factor", &[2, 3, 4, 5], |n, _| n > 1),
        wrong("assumes that no answer exceeds n", &[], |n, d| changed(d, |_, x| x.min(n))),
    ];
    short.into_iter().chain(long.into_iter().map(Mistake::needs_a_long_list)).collect()
}
