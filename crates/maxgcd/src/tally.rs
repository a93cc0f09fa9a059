//! Takes the values as they arrive, and keeps each batch in the cheapest store that will do.

use crate::dense::Counts;
use crate::limits::{check_header, check_value, LimitError, MAX_VALUE};
use crate::search::{always_affordable, fast};
use crate::sorted::Sorted;
use crate::values::Values;

pub(crate) struct Tally {
    pub n: usize,
    k: u64,
    seen: usize,
    sum: u64,
    min: u32,
    max: u32,
    small_len: u32,
    small_sum: u64,
    counts: Counts,
    listed: Vec<u32>,
}

impl Tally {
    pub fn new(n: u64, k: u64) -> Result<Self, LimitError> {
        Ok(Self {
            n: check_header(n, k)?,
            k,
            seen: 0,
            sum: 0,
            min: u32::MAX,
            max: 0,
            small_len: 0,
            small_sum: 0,
            counts: Counts::new(),
            listed: Vec::new(),
        })
    }

    #[inline(always)]
    pub fn extend<V: Copy + Into<u64>>(&mut self, batch: &[V]) -> Result<(), LimitError> {
        let values = batch.iter().map(|&value| value.into());
        let mut min = u32::MAX;
        let mut max = 0;
        let mut sum = 0u64;
        // Vector units compare 32-bit numbers, and `bits` shows whether that cut any value short.
        let mut bits = 0;
        for value in values.clone() {
            min = min.min(value as u32);
            max = max.max(value as u32);
            sum = sum.wrapping_add(value);
            bits |= value;
        }
        if min == 0 || max > MAX_VALUE || bits > u32::MAX.into() {
            for (index, value) in (self.seen..).zip(values.clone()) {
                check_value(index, value)?;
            }
        }
        self.seen += batch.len();
        self.sum += sum;
        self.min = self.min.min(min);
        self.max = self.max.max(max);

        // A table beats sorting up to about 32 bytes a value, while it stays in the cache.
        let table_limit = (32 * self.n).min(1 << 24);
        if u64::from(max) <= always_affordable(self.n as u64, self.k) {
            // Keeping no more than this gains 1.35x on 3·10⁵ values, k = 10¹⁸.
            self.small_len += batch.len() as u32;
            self.small_sum += sum;
        } else if (max as usize) < table_limit {
            // Not sorting gains 5.5x on 3·10⁵ values up to 3·10⁵.
            self.counts.extend(batch, min, max, table_limit);
        } else {
            self.listed.extend(values.map(|value| value as u32));
        }
        Ok(())
    }

    /// The answer, once all n values are in, and the steps that the search took.
    pub fn search(self) -> (u64, u64) {
        let n = self.n as u64;
        let k = self.k;
        let level = (k + self.sum) / n;
        if level >= self.max.into() {
            // All values can rise to the same number.
            return (level, 0);
        }
        // Both ends are below the largest value, so they fit. The gcd must divide the smallest
        // value, which can rise by k at most.
        let bottom = always_affordable(n, k) as u32;
        let top = level.min(k + u64::from(self.min)) as u32;
        let (g, steps) = fast(&self.into_values(), k, bottom, top);
        (g.into(), steps)
    }

    pub fn into_values(self) -> Values {
        let (dense, carries) = self.counts.finish();
        Values {
            small_len: self.small_len,
            small_sum: self.small_sum,
            dense,
            carries: Sorted::new(carries),
            listed: Sorted::new(self.listed),
        }
    }
}
