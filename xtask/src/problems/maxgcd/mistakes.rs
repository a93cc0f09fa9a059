//! Wrong and slow solutions of maxgcd, each with the subtasks that it should still pass.

use super::parts;
use super::reference::{cost, largest, prices, solve};
use super::statement::MAX_A;
use crate::problems::{catalogue::Mistake, sorted};
use numtheory::{gcd_all, is_prime};

fn wrong(what: &'static str, passes: &'static [usize], solve: fn(&[u64], u64) -> u64) -> Mistake {
    Mistake::wrong(what, passes, move |input| Some(vec![solve(parts(input).0, parts(input).1)]))
}

fn slow(what: &'static str, steps: fn(&[u64], u64) -> u64) -> Mistake {
    Mistake::slow(what, &[1], move |input| steps(parts(input).0, parts(input).1))
}

/// The answer if all values can be raised to the same number.
fn level(a: &[u64], k: u64) -> u64 {
    (k + a.iter().sum::<u64>()) / a.len() as u64
}

/// The first g from the largest value down that `accept(g, its cost)` takes.
fn descend(a: &[u64], accept: impl Fn(u64, u64) -> bool) -> u64 {
    let price = prices(a);
    (2..=largest(a)).rev().find(|&g| accept(g, price(g))).unwrap_or(1)
}

/// The usual two branches, with `accept` in the loop.
fn usual(a: &[u64], k: u64, accept: impl Fn(u64, u64) -> bool) -> u64 {
    if level(a, k) > largest(a) { level(a, k) } else { descend(a, accept) }
}

/// What a counter that wraps at `modulus` remembers of the values.
fn wrapped(a: &[u64], modulus: usize) -> Vec<u64> {
    let runs = sorted(a);
    runs.chunk_by(u64::eq).flat_map(|run| &run[..run.len() % modulus]).copied().collect()
}

fn distinct(a: &[u64]) -> Vec<u64> {
    let mut a = sorted(a);
    a.dedup();
    a
}

/// The values visited by a loop over g that stops once the budget is spent, from one g in 500.
fn early_exit_steps(a: &[u64], k: u64) -> u64 {
    let visited = |g| {
        a.iter()
            .scan(k, move |left, &x| left.checked_sub(cost(&[x], g)).map(|rest| *left = rest))
            .count()
    };
    500 * (solve(a, k)..level(a, k)).step_by(500).map(visited).sum::<usize>() as u64
}

pub fn all() -> Vec<Mistake> {
    vec![
        wrong("bisects on the answer", &[], |a, k| {
            let (mut low, mut high) = (1, level(a, k) + 1);
            while high - low > 1 {
                let middle = low.midpoint(high);
                *(if cost(a, middle) <= k { &mut low } else { &mut high }) = middle;
            }
            low
        }),
        wrong("stops at the first unaffordable g", &[], |a, k| {
            let price = prices(a);
            (1..level(a, k).min(largest(a))).find(|g| price(g + 1) > k).unwrap_or(level(a, k))
        }),
        wrong("charges g for a value that is already a multiple", &[], |a, k| {
            let raised: Vec<u64> = a.iter().map(|x| x + 1).collect();
            k.checked_sub(a.len() as u64).map_or(1, |k| solve(&raised, k))
        }),
        wrong("takes k >= sum as the test for a large budget", &[], |a, k| {
            if k >= a.iter().sum() { level(a, k) } else { descend(a, |_, cost| cost <= k) }
        }),
        wrong("takes k >= n * max as the test for a large budget", &[], |a, k| {
            let large = k >= a.len() as u64 * largest(a);
            if large { level(a, k) } else { descend(a, |_, cost| cost <= k) }
        }),
        wrong("caps the answer at the largest value", &[], |a, k| solve(a, k).min(largest(a))),
        wrong("caps the answer at the smallest value", &[], |a, k| solve(a, k).min(sorted(a)[0])),
        wrong("caps the answer at twice the limit", &[1], |a, k| solve(a, k).min(2 * MAX_A)),
        wrong("needs a cost below k", &[], |a, k| usual(a, k, |_, cost| cost < k)),
        wrong("allows one operation too many", &[], |a, k| usual(a, k, |_, cost| cost <= k + 1)),
        wrong("spends the whole budget", &[], |a, k| {
            usual(a, k, |g, cost| cost <= k && (k - cost).is_multiple_of(g))
        }),
        wrong("starts below the largest value", &[], |a, k| {
            let top = largest(a);
            usual(a, k, |g, cost| g < top && cost <= k)
        }),
        wrong("never tries 1", &[], |a, k| Some(solve(a, k)).filter(|&g| g > 1).unwrap_or(0)),
        wrong("tries only primes", &[], |a, k| usual(a, k, |g, cost| cost <= k && is_prime(g))),
        wrong("tries only up to the square root", &[], |a, k| {
            usual(a, k, |g, cost| g * g <= MAX_A && cost <= k)
        }),
        wrong("tries only multiples of the first gcd", &[], |a, k| {
            let first = gcd_all(a.iter().copied());
            usual(a, k, |g, cost| g % first == 0 && cost <= k)
        }),
        wrong("tries only divisors of a value", &[], |a, k| {
            usual(a, k, |g, cost| cost <= k && a.iter().any(|x| x % g == 0))
        }),
        wrong("lets no value rise past the limit", &[], |a, k| {
            let top = largest(a);
            usual(a, k, |g, cost| top.next_multiple_of(g) <= MAX_A && cost <= k)
        }),
        wrong("forgets to subtract the cost of levelling", &[], |a, k| {
            if level(a, k) >= largest(a) { largest(a) + k / a.len() as u64 } else { solve(a, k) }
        }),
        wrong("rounds the mean up", &[], |a, k| {
            if level(a, k) >= largest(a) { level(a, k + a.len() as u64 - 1) } else { solve(a, k) }
        }),
        wrong("skips the first value", &[], |a, k| solve(&a[1..], k)),
        wrong("skips the last value", &[], |a, k| solve(&a[..a.len() - 1], k)),
        wrong("drops repeated values", &[], |a, k| {
            if level(a, k) >= largest(a) { level(a, k) } else { solve(&distinct(a), k) }
        }),
        wrong("reads k into 32 bits", &[1], |a, k| solve(a, k % (1 << 32))),
        wrong("keeps the answer in 32 bits", &[1], |a, k| solve(a, k) % (1 << 32)),
        wrong("divides in a double", &[1], |a, k| {
            let mean = (k + a.iter().sum::<u64>()) as f64 / a.len() as f64;
            if level(a, k) >= largest(a) { mean as u64 } else { solve(a, k) }
        }),
        wrong("keeps the cost in 32 bits", &[1], |a, k| {
            usual(a, k, |_, cost| cost % (1 << 32) <= k)
        })
        .needs_a_long_list(),
        wrong("compares costs as floats", &[1], |a, k| {
            usual(a, k, |_, cost| cost as f32 <= k as f32)
        })
        .needs_a_long_list(),
        wrong("counts repeats in 16 bits", &[1], |a, k| {
            if level(a, k) >= largest(a) { level(a, k) } else { solve(&wrapped(a, 1 << 16), k) }
        })
        .needs_a_long_list(),
        wrong("has room for 200000 values", &[1], |a, k| solve(&a[..a.len().min(200_000)], k))
            .needs_a_long_list(),
        slow("counts down from max + k", |a, k| largest(a) + k - solve(a, k).min(k)),
        slow("prices every g value by value", |a, k| (level(a, k) - solve(a, k)) * a.len() as u64)
            .needs_a_long_list(),
        slow("does so with an early exit", early_exit_steps).needs_a_long_list(),
        slow("does so from the largest distinct value down", |a, k| {
            early_exit_steps(&distinct(a).into_iter().rev().collect::<Vec<_>>(), k)
        })
        .needs_a_long_list(),
    ]
}
