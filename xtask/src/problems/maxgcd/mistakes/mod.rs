//! Wrong and slow solutions of maxgcd, each with the subtasks that it should still pass.

mod borders;
mod brute_force;
mod candidates;
mod sampling;
mod searches;
mod widths;

use super::parts;
use super::reference::{largest, solve};
use super::usual::{Facts, level};
use crate::problems::catalogue::Mistake;

pub fn all() -> Vec<Mistake> {
    let kinds = [
        borders::all,
        widths::all,
        candidates::all,
        brute_force::all,
        sampling::all,
        searches::all,
    ];
    let rarer = kinds.into_iter().flat_map(|kind| kind());
    Mistake::of_slips(super::slips::all()).into_iter().chain(rarer).collect()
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

/// The usual solution, where the search takes a g if `accept(g, its cost)`.
fn usual(a: &[u64], k: u64, accept: impl Fn(u64, u64) -> bool) -> u64 {
    let f = Facts::new(a, k);
    f.solve_with(&|g| accept(g, f.cost(g))).unwrap_or(1)
}

/// The usual solution, where the search skips each g that `is_tried` rejects.
fn only(a: &[u64], k: u64, is_tried: impl Fn(u64) -> bool) -> u64 {
    let f = Facts::new(a, k);
    f.solve_with(&|g| f.affords(g) && is_tried(g)).unwrap_or(1)
}

/// The usual solution, which prints `formula` if the values can be levelled.
fn with_formula(a: &[u64], k: u64, formula: u64) -> u64 {
    if level(a, k) >= largest(a) { formula } else { solve(a, k) }
}

/// Uses the formula if k `is_large`, and otherwise searches up to `limit`, which is at least
/// the largest value.
fn levels_when(a: &[u64], k: u64, is_large: bool, limit: u64) -> u64 {
    if is_large { level(a, k) } else { solve(a, k).min(limit) }
}
