//! The algorithm as one would write it in a contest, with a cell for every divisor.

use numtheory::Factorization;

/// The cells after the pass for one prime.
pub(crate) struct Pass {
    pub(crate) prime: u64,
    pub(crate) cells: Vec<u64>,
}

/// A pass for each prime of `n`, whose divisors are `ascending`. The last holds the answers.
pub(crate) fn all_passes(n: &Factorization, ascending: &[u64]) -> Vec<Pass> {
    let mut cells = ascending.to_vec();
    let mut passes = Vec::new();
    for &(prime, _) in n.powers() {
        for (i, &d) in ascending.iter().enumerate() {
            if d % prime == 0 {
                let below = ascending.partition_point(|&c| c < d / prime);
                cells[i] ^= cells[below];
            }
        }
        passes.push(Pass { prime, cells: cells.clone() });
    }
    passes
}
