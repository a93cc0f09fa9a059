//! One folder for each problem.

#[cfg(test)]
pub mod catalogue;
mod divxor;
mod maxgcd;
mod problem;
mod recipe;
mod rules;

pub use problem::{Family, Input, Problem, Rng, Scale, Workload, line, rng};
pub use recipe::{DEFAULT_SEED, Recipe, recipes};
pub use rules::Rules;

use rand::RngExt;

/// Every problem.
pub const ALL: &[&dyn Problem] = &[&maxgcd::MaxGcd, &divxor::DivXor];

/// A number in `least..=most` of at most `bits` bits. Each length is as likely as any other,
/// and `most` itself is likelier.
fn any_length(rng: &mut Rng, bits: u32, least: u64, most: u64) -> u64 {
    let bits = rng.random_range(1..=bits.min(most.ilog2() * 9 / 8 + 2).min(63));
    rng.random_range(1 << (bits - 1)..1u64 << bits).clamp(least, most)
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted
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
