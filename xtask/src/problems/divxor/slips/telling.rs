//! Inputs on which the slips differ.

use super::super::input;
use crate::problems::{Input, rng};
use rand::seq::SliceRandom;

/// Squares, primes, prime powers and numbers with many divisors, odd and even. All fit subtask 1,
/// so that any program finishes.
const TELLING: [u64; 24] = [
    225, 808, 360, 909, 36, 210, 441, 101, 96, 9, 105, 824, 343, 12, 997, 64, 30, 675, 2, 143, 900,
    50, 7, 840,
];

pub fn inputs() -> Vec<Input> {
    let mut rng = rng(0, "telling");
    let shuffled = |n: u64| {
        let mut divisors: Vec<u64> = (1..=n).filter(|&d| n.is_multiple_of(d)).collect();
        divisors.shuffle(&mut rng);
        input(n, divisors)
    };
    TELLING.into_iter().map(shuffled).collect()
}
