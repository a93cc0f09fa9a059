//! The bounds that a family of maxgcd fills.

use super::statement::{MAX_A, MAX_K, MAX_N, SMALL_K_EACH, SMALL_N};
use crate::problems::{Rng, any_length};
use rand::RngExt;

/// Every family works at any scale whose values may be this large.
const LEAST_TOP: u64 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// How many values there are.
    pub count: u64,
    /// The largest value.
    pub top: u64,
    /// The budget is at most this much for each value.
    pub budget_each: u64,
}

impl Scale {
    pub fn of(subtask: usize) -> Self {
        match subtask {
            1 => Self { count: SMALL_N, top: MAX_A, budget_each: SMALL_K_EACH },
            _ => Self { count: MAX_N, top: MAX_A, budget_each: MAX_K },
        }
    }

    /// A scale within this one, with between half of `length` values and all of it.
    pub fn random_within(self, rng: &mut Rng, length: u64) -> Self {
        Self {
            count: rng.random_range(length / 2..=length).clamp(2, self.count),
            top: any_length(rng, LEAST_TOP, self.top),
            budget_each: any_length(rng, SMALL_K_EACH, self.budget_each),
        }
    }

    /// This scale with no more than `count` values.
    pub fn at_most(self, count: u64) -> Self {
        Self { count: self.count.min(count), ..self }
    }

    /// This scale with too many values for brute force, in a seventh of the bytes of the most.
    pub fn medium(self) -> Self {
        self.at_most(40_000)
    }

    /// The largest k.
    pub fn budget(self) -> u64 {
        self.budget_each.saturating_mul(self.count).min(MAX_K)
    }
}
