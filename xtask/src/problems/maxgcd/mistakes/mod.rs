//! Wrong and slow solutions of maxgcd, each with the subtasks that it should still pass.

mod brute_force;
mod candidates;
mod sampling;
mod searches;
mod slips;
mod widths;

use super::parts;
use super::reference::{Prices, largest};
use crate::problems::catalogue::Mistake;

pub fn all() -> Vec<Mistake> {
    let kinds =
        [slips::all, widths::all, candidates::all, brute_force::all, sampling::all, searches::all];
    kinds.into_iter().flat_map(|kind| kind()).collect()
}

fn wrong(
    what: impl Into<String>,
    passes: &'static [usize],
    solve: impl Fn(&[u64], u64) -> u64 + 'static,
) -> Mistake {
    Mistake::wrong(what, passes, move |input| {
        let (a, k) = parts(input);
        Some(vec![solve(a, k)])
    })
}

/// The answer if all values can be raised to the same number.
fn level(a: &[u64], k: u64) -> u64 {
    (k + a.iter().sum::<u64>()) / a.len() as u64
}

/// The cost of g, as a function.
fn prices(a: &[u64]) -> impl Fn(u64) -> u64 {
    let prices = Prices::new(a);
    move |g| prices.within(g, u64::MAX).expect("every cost is within that")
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

/// The usual two branches, where the loop skips each g that `is_tried` rejects.
fn only(a: &[u64], k: u64, is_tried: impl Fn(u64) -> bool) -> u64 {
    if level(a, k) >= largest(a) {
        return level(a, k);
    }
    let prices = Prices::new(a);
    (2..=level(a, k)).rev().find(|&g| prices.within(g, k).is_some() && is_tried(g)).unwrap_or(1)
}

fn distinct(a: &[u64]) -> Vec<u64> {
    let mut a = crate::problems::sorted(a);
    a.dedup();
    a
}
