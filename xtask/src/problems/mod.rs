//! One folder for each problem.

mod built_in;
#[cfg(test)]
pub mod catalogue;
mod divxor;
mod family;
mod maxgcd;
mod recipe;
mod recognise;
mod rules;
mod slip;
#[cfg(test)]
mod wording;

pub use built_in::{BuiltIn, Input, Rng, Workload, line, rng};
pub use recipe::{DEFAULT_SEED, Recipe, all_recipes, recipes};
pub use recognise::{recognise, telling_inputs};
pub use rules::{Licence, Rules};

use rand::RngExt;

/// Every problem.
pub const ALL: &[&dyn BuiltIn] = &[&maxgcd::MaxGcd, &divxor::DivXor];

/// A number in `least..=most`. One in four is `most`, and the others are of any length.
fn any_length(rng: &mut Rng, least: u64, most: u64) -> u64 {
    if rng.random_ratio(1, 4) {
        return most;
    }
    let power_of_two = 1 << rng.random_range(least.ilog2()..=most.ilog2());
    rng.random_range(power_of_two..2 * power_of_two).clamp(least, most)
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted
}

fn distinct(values: &[u64]) -> Vec<u64> {
    let mut distinct = sorted(values);
    distinct.dedup();
    distinct
}

/// Positive numbers below `x`, smallest first: 1, a few fractions, x/2, 3x/4, 7x/8, … x − 1.
fn lower(x: u64) -> impl Iterator<Item = u64> {
    let fractions = [32, 16, 8, 4, 2].into_iter().map(move |bits| x >> bits).filter(|&y| y > 1);
    let closer = (1..=x.ilog2()).map(move |halvings| x - (x >> halvings));
    (x > 2).then_some(1).into_iter().chain(fractions).chain(closer)
}

/// What a solver crate's `run` writes for the input `text`.
fn output_of(run: judgeio::cli::Action, mut text: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut out = Vec::new();
    run(&mut judgeio::Reader::new(&mut text), &mut out).map_err(|e| anyhow::anyhow!("{e}"))?;
    Ok(out)
}
