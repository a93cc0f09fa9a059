//! Sixteen copies of the plain loop, run in step so that they share vector instructions.
//!
//! The numbers are floats, because vector units divide nothing else. Every g and T is a whole
//! number below 2⁵³, so it is exact. g·T and k + S can be larger, but rounding keeps their order:
//! floats never reject an affordable g, and integers have the last word on the others.

use super::chunk::Chunk;
use std::array::from_fn;
use std::ops::Range;

/// How many walkers a pack has.
pub(super) const WALKERS: usize = 16;

pub(super) type PerWalker = [f64; WALKERS];

/// From 2⁵² on a float has no fraction, so adding this rounds to a whole number.
const WHOLE: f64 = (1u64 << 52) as f64;

/// Each walker looks for the largest affordable g above its floor.
#[derive(Default)]
pub(super) struct Pack {
    g: PerWalker,
    floor: PerWalker,
    reciprocal: PerWalker,
    /// T of the values counted so far. It is infinite for a walker that has reached its floor.
    t: PerWalker,
    /// k + S of the values counted so far.
    total: u64,
    /// Whether some walker needs more values counted.
    pub is_open: bool,
}

impl Pack {
    /// Gives each walker `width` of the candidates above `range.start`, up to `range.end`.
    pub fn new(range: Range<u32>, width: usize) -> Self {
        let edge = |i: usize| range.end.min(range.start + (i * width) as u32).into();
        Self { floor: from_fn(edge), g: from_fn(|i| edge(i + 1)), ..Self::default() }
    }

    /// Starts a round, with no value counted.
    #[inline(always)]
    pub fn start(&mut self, k: u64) {
        self.reciprocal = from_fn(|i| 1.0 / self.g[i]);
        self.t = from_fn(|i| if self.g[i] > self.floor[i] { 0.0 } else { f64::INFINITY });
        self.total = k;
        self.is_open = (0..WALKERS).any(|i| self.g[i] > self.floor[i]);
    }

    /// A number that rounds to ⌈a/g⌉. It is at least 1/(2g) from a tie, far more than its error.
    #[inline(always)]
    fn quotient(&self, i: usize, a: u32) -> f64 {
        (f64::from(a) - 0.5) * self.reciprocal[i] + 0.5
    }

    /// The term of `values`, one value at a time.
    #[inline(always)]
    pub fn by_division(&self, values: &[u32]) -> PerWalker {
        let mut sums = [WHOLE; WALKERS];
        for &a in values {
            sums = from_fn(|i| sums[i] + self.quotient(i, a));
        }
        from_fn(|i| sums[i] - WHOLE)
    }

    /// The term of `chunk`, one multiple of g at a time.
    ///
    /// It starts as if every value were `chunk.max`. Each multiple below that then takes 1 from
    /// each value that it reaches.
    #[inline(always)]
    pub fn by_ranks(&self, chunk: Chunk, rank: impl Fn(u32) -> u32) -> PerWalker {
        let Chunk { before, len, min, max, .. } = chunk;
        let g = self.g.map(|g| g as u32);
        let first_multiple: [u32; WALKERS] = from_fn(|i| {
            let multiple = (round(self.quotient(i, min)) * self.g[i]) as u32;
            if self.g[i] > self.floor[i] {
                multiple
            } else {
                max
            }
        });
        let mut reached = [0.0; WALKERS];
        for i in 0..WALKERS {
            let mut multiple = first_multiple[i];
            let mut count = 0;
            while multiple < max {
                count += i64::from(rank(multiple) - before);
                multiple += g[i];
            }
            reached[i] = count as f64;
        }
        from_fn(|i| round(self.quotient(i, max)) * f64::from(len) - reached[i])
    }

    /// Adds `copies` of a `term`, whose values bring k + S to `total`. The pack closes once
    /// every walker is over budget by more than `margin`.
    #[inline(always)]
    pub fn add(&mut self, term: PerWalker, copies: u32, total: u64, margin: u64) {
        self.t = from_fn(|i| self.t[i] + f64::from(copies) * term[i]);
        self.total = total;
        let limit = (total + margin) as f64;
        self.is_open = (0..WALKERS).any(|i| self.g[i] * self.t[i] <= limit);
    }

    /// The largest g that the round has not rejected.
    #[inline(always)]
    pub fn affordable(&self) -> Option<u32> {
        if !self.is_open {
            return None;
        }
        let raised = |i: usize| (self.g[i] as u64).saturating_mul(self.t[i] as u64);
        (0..WALKERS).rfind(|&i| raised(i) <= self.total).map(|i| self.g[i] as u32)
    }

    /// Stops the search at `best` and below.
    pub fn raise_floors(&mut self, best: u32) {
        self.floor = from_fn(|i| self.floor[i].max(best.into()));
    }

    /// Moves each walker to ⌊(k + S)/T⌋, or to its floor.
    #[inline(always)]
    pub fn jump(&mut self) {
        let total = self.total as f64;
        self.g = from_fn(|i| {
            // Taking a little under a half errs towards a shorter jump, which is safe.
            let target = round(total / self.t[i] - 0.499);
            target.min(self.g[i] - 1.0).max(self.floor[i])
        });
    }
}

/// The nearest whole number. `f64::round` has no vector instruction.
#[inline(always)]
fn round(x: f64) -> f64 {
    x + WHOLE - WHOLE
}
