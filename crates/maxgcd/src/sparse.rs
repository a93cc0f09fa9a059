//! Values that are few for their range, as a sorted list.
//!
//! T(g) costs a multiplication for each value or a rank for each multiple of g, whichever is less.

use crate::search::{quotients_by_rank, Subset};
use judgeio::Kernel;
use std::array::from_fn;

/// A rank costs about as much as dividing this many values.
const RANK_COST: u64 = 32;
/// How many values a rank compares at once. A cell holds 2 to 4 on average.
const WINDOW: usize = 8;

/// From this many values on, a rank misses the cache. Neighbouring candidates have nearly the same
/// multiples, so `BUNCH` of them are then counted together, and each miss serves many.
const UNCACHED: u64 = 1 << 18;
const BUNCH: usize = 512;

pub(crate) struct Sparse {
    sorted: Vec<u32>,
    /// How many values lie before each cell of 2^`shift` numbers, from the smallest value on.
    ranks: Vec<u32>,
    shift: u32,
}

impl Sparse {
    pub(crate) fn new(mut sorted: Vec<u32>) -> Self {
        sorted.sort_unstable();
        let (min, max) = bounds(&sorted);
        let shift = ((max - min) / (sorted.len() as u32 / 4 + 1) + 1).ilog2();
        let mut ranks = vec![0; ((max - min) >> shift) as usize + 2];
        for value in &sorted {
            ranks[((value - min) >> shift) as usize + 1] += 1;
        }
        for cell in 1..ranks.len() {
            ranks[cell] += ranks[cell - 1];
        }
        Self { sorted, ranks, shift }
    }

    /// The smallest 1/2^`halvings` of the values, rounded up.
    pub(crate) fn smallest(&self, halvings: u32) -> Subset<impl FnMut(u64) -> u64 + '_> {
        let values = &self.sorted[..self.sorted.len().div_ceil(1 << halvings)];
        let (len, (min, max)) = (values.len() as u64, bounds(values));
        let rank = move |x| self.rank(x, min);
        let (mut previous, mut top, mut bunch) = (u64::MAX, u64::MAX, Vec::new());
        let quotients = move |g: u64| {
            if g >= max.into() {
                return len;
            }
            if u64::from(max - min) * RANK_COST >= len * g {
                return quotients_by_division(g as u32, values);
            }
            let jump = std::mem::replace(&mut previous, g) - g;
            if top - g >= BUNCH as u64 {
                // Long jumps would skip most of a bunch.
                if len < UNCACHED || g < 4 * BUNCH as u64 || jump > 4 {
                    return quotients_by_rank([g], len, (min, max), rank)[0];
                }
                top = g;
                let candidates: [u64; BUNCH] = from_fn(|i| g - i as u64);
                bunch = quotients_by_rank(candidates, len, (min, max), rank).to_vec();
            }
            bunch[(top - g) as usize]
        };
        Subset { len, sum: values.iter().map(|&a| u64::from(a)).sum(), quotients }
    }

    /// How many values are at most `x`, which lies between the smallest, `min`, and the largest.
    #[inline]
    fn rank(&self, x: u32, min: u32) -> u32 {
        let cell = ((x - min) >> self.shift) as usize;
        let start = self.ranks[cell] as usize;
        let inside = match self.sorted.get(start..start + WINDOW) {
            Some(window) if window[WINDOW - 1] > x => {
                window.iter().map(|&a| u32::from(a <= x)).sum()
            }
            _ => self.sorted[start..self.ranks[cell + 1] as usize].partition_point(|&a| a <= x)
                as u32,
        };
        start as u32 + inside
    }
}

fn bounds(sorted: &[u32]) -> (u32, u32) {
    (sorted.first().map_or(0, |&a| a), sorted.last().map_or(0, |&a| a))
}

/// T(g), with ⌈a/g⌉ = ⌊(a − 1)/g⌋ + 1 and the division done as a multiplication.
fn quotients_by_division(g: u32, values: &[u32]) -> u64 {
    // The reciprocal is too large by at most 2^−shift < 2^−30/g. Times a − 1 < 2^30, that is less
    // than 1/g, which cannot carry a quotient over the next integer.
    let shift = 31 + g.ilog2();
    let reciprocal = ((1u64 << shift) / u64::from(g) + 1) as u32;
    let floors = values.iter().map(move |&a| (u64::from(a - 1) * u64::from(reciprocal)) >> shift);
    let kernel = if values.len() < 256 { Kernel::PORTABLE } else { Kernel::best() };
    kernel.enable(|| floors.sum::<u64>()) + values.len() as u64
}
