//! Solutions that judge a g by some of the values.

use super::super::reference::{cost, largest, solve};
use super::{Mistake, level, only, wrong};
use crate::problems::{rng, sorted};
use rand::seq::IndexedRandom;

const SIZE: usize = 1000;

/// Takes at most `SIZE` of the values.
type Sampler = fn(&[u64]) -> Vec<u64>;

const FIXED: [(&str, Sampler); 5] = [
    ("first", |a| a.iter().copied().take(SIZE).collect()),
    ("last", |a| a.iter().copied().rev().take(SIZE).collect()),
    ("smallest", |a| sorted(a).into_iter().take(SIZE).collect()),
    ("largest", |a| sorted(a).into_iter().rev().take(SIZE).collect()),
    ("evenly spaced", |a| a.iter().copied().step_by(a.len().div_ceil(SIZE)).collect()),
];

fn random(a: &[u64], size: usize) -> Vec<u64> {
    a.sample(&mut rng(0, "sample"), size).copied().collect()
}

/// What `g` would cost if all of `a` were like `sample`.
fn scaled_cost(a: &[u64], sample: &[u64], g: u64) -> u64 {
    cost(sample, g) * a.len() as u64 / sample.len() as u64
}

/// The best g whose cost on `sample`, scaled up to the whole list, is within `k`.
fn estimated(a: &[u64], k: u64, sample: &[u64]) -> u64 {
    if level(a, k) >= largest(a) {
        return level(a, k);
    }
    solve(sample, k * sample.len() as u64 / a.len() as u64)
}

pub fn all() -> Vec<Mistake> {
    let mut all = vec![
        wrong("trusts a random sample", &[1], |a, k| estimated(a, k, &random(a, SIZE))),
        wrong("drops a g if a random sample suggests half as much again", &[1], |a, k| {
            let sample = random(a, 300);
            only(a, k, |g| scaled_cost(a, &sample, g) / 3 * 2 <= k)
        }),
        wrong("if k < n, tries the divisors of 100 random values", &[1], |a, k| {
            let sample = random(a, 100);
            only(a, k, |g| k >= a.len() as u64 || sample.iter().any(|x| x % g == 0))
        }),
        wrong("takes a g that divides all of every sample for free", &[1], |a, k| {
            let samples = FIXED.iter().flat_map(|(_, sample)| sample(a));
            solve(a, k).max(numtheory::gcd_all(samples))
        }),
    ];
    for (name, sample) in FIXED {
        let what = format!("drops a g if the {name} values suggest ten times the budget");
        all.push(wrong(what, &[1], move |a, k| {
            let sample = sample(a);
            only(a, k, |g| scaled_cost(a, &sample, g) / 10 <= k)
        }));
    }
    all.into_iter().map(Mistake::needs_a_long_list).collect()
}
