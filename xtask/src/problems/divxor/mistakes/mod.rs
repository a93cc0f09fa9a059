//! Wrong and slow solutions of divxor, each with the subtasks that it should still pass.

mod factoring;
mod order;
mod primality;
mod rho;
mod room;
mod slow;
mod widths;

use super::reference::{full_power, solve};
use super::trial::trial_division;
use crate::problems::catalogue::Mistake;

/// The subtasks up to and including `last`.
fn up_to(last: usize) -> &'static [usize] {
    &[1, 2, 3, 4, 5][..last]
}

pub fn all() -> Vec<Mistake> {
    let kinds =
        [order::all, widths::all, room::all, factoring::all, primality::all, rho::all, slow::all];
    let rarer = kinds.into_iter().flat_map(|kind| kind());
    Mistake::of_slips(super::slips::all()).into_iter().chain(rarer).collect()
}

fn wrong(
    what: impl Into<String>,
    passes: &'static [usize],
    solve: impl Fn(u64, &[u64]) -> Vec<u64> + 'static,
) -> Mistake {
    Mistake::wrong(what, passes, move |input| Some(solve(input.header[0], &input.values)))
}

/// Right where it `works`, and elsewhere it crashes or never ends.
fn crashes(
    what: impl Into<String>,
    passes: &'static [usize],
    works: impl Fn(u64, &[u64]) -> bool + 'static,
) -> Mistake {
    Mistake::wrong(what, passes, move |input| {
        works(input.header[0], &input.values).then(|| solve(&input.values))
    })
}

/// The right answers, passed through `change(divisor, answer)`.
fn changed(d: &[u64], change: impl Fn(u64, u64) -> u64) -> Vec<u64> {
    d.iter().zip(solve(d)).map(|(&d, answer)| change(d, answer)).collect()
}

fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}
