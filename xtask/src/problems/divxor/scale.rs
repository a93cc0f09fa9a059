//! The bounds that a family of divxor fills.

use super::statement::{MAX_K, MAX_N};
use crate::problems::{Rng, any_length};

/// Every family works at any scale whose n may be this large.
const LEAST_LIMIT: u64 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub largest_n: u64,
    /// The most divisors that a family may aim for.
    pub largest_k: u64,
}

impl Scale {
    pub fn of(subtask: usize) -> Self {
        Self { largest_n: MAX_N[subtask - 1], largest_k: MAX_K }
    }

    /// A scale within this one, whose n is large enough to have about `length` divisors.
    pub fn random_within(self, rng: &mut Rng, length: u64) -> Self {
        let least = length.saturating_pow(3).clamp(LEAST_LIMIT, self.largest_n);
        Self {
            largest_n: any_length(rng, least, self.largest_n),
            largest_k: length.min(self.largest_k),
        }
    }
}
