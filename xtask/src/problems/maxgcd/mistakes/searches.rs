//! Searches that are too slow, or that give up or skip ahead to save time.

use super::super::parts;
use super::super::reference::{largest, raise, solve};
use super::{Facts, Mistake, level, wrong};
use crate::problems::{distinct, sorted};

fn slow(what: &'static str, steps: fn(&[u64], u64) -> u64) -> Mistake {
    Mistake::slow(what, &[1], move |input| {
        let (a, k) = parts(input);
        steps(a, k)
    })
}

/// The values visited by a loop over g that stops once the budget is spent, from one g in 5000.
fn early_exit_steps(a: &[u64], k: u64) -> u64 {
    let visited = |g| {
        let mut spent = 0;
        let is_within = |&&x: &&u64| {
            spent += raise(x, g);
            spent <= k
        };
        a.iter().take_while(is_within).count() as u64
    };
    5000 * (solve(a, k)..level(a, k)).step_by(5000).map(visited).sum::<u64>()
}

/// The gcds that the jumps visit. The last is the answer.
fn jumps(a: &[u64], k: u64) -> impl Iterator<Item = u64> {
    let f = Facts::new(a, k);
    std::iter::successors(Some(f.level), move |&g| f.jump(g))
}

/// Where a bisection on the answer ends.
fn bisect(a: &[u64], k: u64) -> u64 {
    Facts::new(a, k).bisect(1, level(a, k) + 1, false)
}

/// The best affordable g within `width` of any of the `centres`.
fn best_around(a: &[u64], k: u64, centres: impl IntoIterator<Item = u64>, width: u64) -> u64 {
    let f = Facts::new(a, k);
    let around = |centre: u64| centre.saturating_sub(width).max(1)..=centre + width;
    centres.into_iter().flat_map(around).filter(|&g| f.affords(g)).max().unwrap_or(1)
}

/// Prices every `step`th g, and looks closely around the ten cheapest and the best affordable.
fn coarse_then_fine(a: &[u64], k: u64, step: u64) -> u64 {
    if level(a, k) >= largest(a) {
        return level(a, k);
    }
    let f = Facts::new(a, k);
    let mut coarse: Vec<u64> = (1..=level(a, k)).step_by(step as usize).collect();
    let best = coarse.iter().copied().rfind(|&g| f.affords(g)).unwrap_or(1);
    coarse.retain(|&g| g > best);
    coarse.sort_by_cached_key(|&g| f.cost(g) * 1000 / g);
    best_around(a, k, coarse.into_iter().take(10).chain([best]), step)
}

pub fn all() -> Vec<Mistake> {
    let short = [
        wrong("counts up, and gives up after 5000 that are too dear", &[], |a, k| {
            let f = Facts::new(a, k);
            let next = |&g: &u64| (g + 1..=g + 5000).find(|&g| f.affords(g));
            f.levelled().or_else(|| std::iter::successors(Some(1), next).last()).unwrap_or(1)
        }),
        wrong("bisects, and then looks 5000 further", &[], |a, k| {
            best_around(a, k, [bisect(a, k)], 5000)
        }),
        wrong("scans in steps of 100, and then refines", &[], |a, k| coarse_then_fine(a, k, 100)),
        wrong("gives up after 1000 jumps", &[], |a, k| jumps(a, k).take(1000).last().unwrap_or(1)),
        slow("counts down from max + k", |a, k| largest(a) + k - solve(a, k).min(k)),
    ];
    let long = [
        wrong("gives up after 140000 jumps", &[1], |a, k| {
            jumps(a, k).take(140_000).last().unwrap_or(1)
        }),
        wrong("bisects after 20000 jumps, and looks 20000 further", &[1], |a, k| {
            let gave_up = jumps(a, k).nth(20_000).is_some();
            if gave_up { best_around(a, k, [bisect(a, k)], 20_000) } else { solve(a, k) }
        }),
        slow("prices every g value by value", |a, k| (level(a, k) - solve(a, k)) * a.len() as u64),
        slow("does so with an early exit", early_exit_steps),
        slow("does so from the largest value down", |a, k| {
            early_exit_steps(&sorted(a).into_iter().rev().collect::<Vec<_>>(), k)
        }),
        slow("does so if there are at most 2000 values", |a, k| {
            if a.len() <= 2000 { (level(a, k) - solve(a, k)) * a.len() as u64 } else { 0 }
        }),
        slow("jumps, and prices the distinct values four at a time", |a, k| {
            (jumps(a, k).count() * distinct(a).len() / 4) as u64
        }),
    ];
    short.into_iter().chain(long.map(Mistake::needs_a_long_list)).collect()
}
