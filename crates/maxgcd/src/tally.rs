//! Takes the values as they arrive, and keeps each batch in the cheapest form that will do.

use crate::dense::{Counts, CARRY};
use crate::limits::{check_header, check_value, LimitError, MAX_VALUE};
use crate::search::{always_affordable, largest_affordable, Subset};
use crate::sparse::Sparse;

pub(crate) struct Tally {
    pub(crate) n: usize,
    k: u64,
    seen: usize,
    sum: u64,
    max: u32,
    /// The number and sum of values so small that ⌈a/g⌉ = 1 for every g worth trying.
    small: (u64, u64),
    counts: Counts,
    listed: Vec<u32>,
}

impl Tally {
    pub(crate) fn new(n: u64, k: u64) -> Result<Self, LimitError> {
        let (n, counts, listed) = (check_header(n, k)?, Counts::new(), Vec::new());
        Ok(Self { n, k, seen: 0, sum: 0, max: 0, small: (0, 0), counts, listed })
    }

    #[inline(always)]
    pub(crate) fn extend<V: Copy + Into<u64>>(&mut self, batch: &[V]) -> Result<(), LimitError> {
        let values = batch.iter().map(|&value| value.into());
        let (mut min, mut max, mut sum) = (u32::MAX, 0, 0u64);
        let mut bits = 0;
        for value in values.clone() {
            // Vector units compare 32-bit numbers; `bits` shows whether that cut any off.
            (min, max) = (min.min(value as u32), max.max(value as u32));
            (sum, bits) = (sum.wrapping_add(value), bits | value);
        }
        if min == 0 || max > MAX_VALUE || bits > u32::MAX.into() {
            for (index, value) in (self.seen..).zip(values.clone()) {
                check_value(index, value)?;
            }
        }
        self.seen += batch.len();
        self.sum += sum;
        self.max = self.max.max(max);

        // A table beats sorting up to about 32 bytes a value, while it stays in cache.
        let table_limit = (32 * self.n).min(1 << 24);
        if u64::from(max) <= always_affordable(self.n as u64, self.k) {
            self.small = (self.small.0 + batch.len() as u64, self.small.1 + sum);
        } else if (max as usize) < table_limit {
            self.counts.extend(batch, (min, max), table_limit);
        } else {
            self.listed.extend(values.map(|value| value as u32));
        }
        Ok(())
    }

    /// The answer, once all n values are in.
    pub(crate) fn solve(self) -> u64 {
        let n = self.n as u64;
        let level = (self.k + self.sum) / n;
        if level >= self.max.into() {
            // All values can rise to the same number.
            return level;
        }
        let (dense, carries) = self.counts.finish();
        let (carries, listed) = (Sparse::new(carries), Sparse::new(self.listed));
        let (small_len, small_sum) = self.small;
        let weight = u64::from(CARRY);
        largest_affordable(n, self.k, |halvings| {
            let (mut a, mut b) = (dense.smallest(halvings), listed.smallest(halvings));
            // Each carry stands for many values at the cost of one, so they go in early.
            let mut c = carries.smallest(halvings.saturating_sub(CARRY.ilog2()));
            Subset {
                len: small_len + a.len + b.len + weight * c.len,
                sum: small_sum + a.sum + b.sum + weight * c.sum,
                quotients: move |g| {
                    small_len + (a.quotients)(g) + (b.quotients)(g) + weight * (c.quotients)(g)
                },
            }
        })
    }
}
