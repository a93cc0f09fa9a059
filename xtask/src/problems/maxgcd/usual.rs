//! The usual solution, in steps that a mistake can replace.
//!
//! If k can *level* the values, that is raise them all to the largest, a formula gives the answer.
//! Otherwise a search counts down to the first g that is affordable.

use super::reference::{Prices, largest, smallest};
use super::statement::MAX_A;

/// Whether a search takes a g.
pub type Accepts<'a> = &'a dyn Fn(u64) -> bool;

/// An input, and what a solution first works out from it.
pub struct Facts<'a> {
    pub values: &'a [u64],
    pub k: u64,
    pub n: u64,
    pub sum: u64,
    pub smallest: u64,
    pub largest: u64,
    pub level: u64,
    prices: Prices<'a>,
}

impl<'a> Facts<'a> {
    pub fn new(values: &'a [u64], k: u64) -> Self {
        Self {
            values,
            k,
            n: values.len() as u64,
            sum: values.iter().sum(),
            smallest: smallest(values),
            largest: largest(values),
            level: level(values, k),
            prices: Prices::new(values),
        }
    }

    pub fn cost(&self, g: u64) -> u64 {
        self.prices.within(g, u64::MAX).expect("every cost is within that")
    }

    pub fn affords(&self, g: u64) -> bool {
        g <= self.level && self.prices.within(g, self.k).is_some()
    }

    /// The formula's answer, if the values can be levelled.
    pub fn levelled(&self) -> Option<u64> {
        (self.level >= self.largest).then_some(self.level)
    }

    /// The formula, or else a search from the largest value.
    pub fn solve_with(&self, accepts: Accepts) -> Option<u64> {
        self.levelled().or_else(|| count_down(self.largest, accepts))
    }

    /// The largest affordable g up to `start`.
    pub fn best_up_to(&self, start: u64) -> Option<u64> {
        count_down(start, &|g| self.affords(g))
    }

    /// Where a bisection ends that takes `low` for affordable and `high` for too dear.
    pub fn bisect(&self, mut low: u64, mut high: u64, rounds_up: bool) -> u64 {
        while low + 1 < high {
            let middle = (low + u64::from(rounds_up)).midpoint(high);
            if self.affords(middle) {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }

    /// The next candidate after a `g` that is too dear: (k + Σa)/Σ⌈a/g⌉.
    pub fn jump(&self, g: u64) -> Option<u64> {
        let cost = self.cost(g);
        (cost > self.k).then(|| (self.k + self.sum) / ((cost + self.sum) / g))
    }
}

/// The formula: the answer if all values can be raised to the same number.
pub fn level(values: &[u64], k: u64) -> u64 {
    (k + values.iter().sum::<u64>()) / values.len() as u64
}

/// The first g from `start` down that it `accepts`. A start far above the values is cut short,
/// so that a huge k takes no longer than a small one.
pub fn count_down(start: u64, accepts: Accepts) -> Option<u64> {
    (1..=start.min(2 * MAX_A)).rev().find(|&g| accepts(g))
}
