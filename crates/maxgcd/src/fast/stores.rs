//! Checks each value as it arrives, and puts it in the store that suits it.

use super::list::List;
use super::search::search;
use super::table::{Counts, Table};
use crate::limits::{check_header, check_value, LimitError, MAX_VALUE};

/// With more entries than this for each value, a table is slower than sorting.
const ENTRIES_PER_VALUE: usize = 16;
/// A larger table would not stay in the processor's cache.
const MOST_ENTRIES: usize = 1 << 24;
/// How many values in a row are taken as a sample of the input.
const SAMPLE: usize = 128;

/// Every value is in exactly one of these.
pub(super) struct Stores {
    pub table: Table,
    /// Each stands for `CARRY` equal values that overflowed a count of the table.
    pub carries: List,
    pub list: List,
}

impl Stores {
    /// A number that the smallest value does not exceed.
    pub fn ceiling_of_smallest(&self) -> u32 {
        let stores = [&self.table.chunks, &self.carries.chunks, &self.list.chunks];
        stores.iter().filter_map(|chunks| Some(chunks.first()?.max)).min().expect("a value")
    }
}

/// The stores while they fill.
pub(crate) struct Intake {
    pub n: usize,
    k: u64,
    seen: usize,
    sum: u64,
    counts: Counts,
    listed: Vec<u32>,
}

impl Intake {
    pub fn new(n: u64, k: u64) -> Result<Self, LimitError> {
        let n = check_header(n, k)?;
        let counts = Counts::new(MOST_ENTRIES.min(ENTRIES_PER_VALUE * n));
        Ok(Self { n, k, seen: 0, sum: 0, counts, listed: Vec::new() })
    }

    /// Takes the next values.
    #[inline(always)]
    pub fn extend<V: Copy + Into<u64>>(&mut self, batch: &[V]) -> Result<(), LimitError> {
        self.check_and_sum(batch)?;
        if self.k / self.n as u64 >= MAX_VALUE.into() {
            // The first candidate will be above every value, so the sum is all that matters.
            return Ok(());
        }
        // The values that miss the table get a second try, after it has stretched to suit them.
        let mut outside = Vec::new();
        for sample in batch.chunks(SAMPLE) {
            self.counts.add(sample, &mut outside);
            for &value in &outside {
                if self.counts.can_stretch_to(value) && self.is_worth_stretching(value, sample) {
                    self.counts.stretch_to(value);
                }
            }
            self.counts.add(&outside, &mut self.listed);
            outside.clear();
        }
        Ok(())
    }

    #[inline(always)]
    fn check_and_sum<V: Copy + Into<u64>>(&mut self, batch: &[V]) -> Result<(), LimitError> {
        let values = batch.iter().map(|&value| value.into());
        // A value past either limit makes one difference negative, which sets the top bit. That
        // test vectorizes, and the slower one then finds the fault.
        let mut signs = 0;
        for value in values.clone() {
            signs |= value.wrapping_sub(1) | u64::from(MAX_VALUE).wrapping_sub(value);
            self.sum = self.sum.wrapping_add(value);
        }
        if (signs as i64).is_negative() {
            for (index, value) in (self.seen..).zip(values) {
                check_value(index, value)?;
            }
        }
        self.seen += batch.len();
        Ok(())
    }

    /// A table of n entries is always cheap. A longer one pays only if most of the `sample` lies
    /// near its end, so a few stray values never stretch it.
    #[inline(always)]
    fn is_worth_stretching<V: Copy + Into<u64>>(&self, value: u32, sample: &[V]) -> bool {
        let is_near = |&&a: &&V| (value / 2..=value * 2).contains(&(a.into() as u32));
        value as usize <= self.n || sample.iter().filter(is_near).count() > SAMPLE / 2
    }

    /// The answer, once all n values are in, and the steps that the search took.
    pub fn finish(self) -> (u64, u64) {
        let (n, k) = (self.n as u64, self.k);
        let start = (k + self.sum) / n;
        let ceiling = self.listed.iter().copied().fold(self.counts.ceiling(), u32::max);
        if start >= ceiling.into() {
            // All values can rise to the same number.
            return (start, 0);
        }
        let stores = self.into_stores();
        // No value rises by more than g − 1, so every g up to this is affordable.
        let bottom = k / n + 1;
        // The gcd divides the smallest value, which can rise by k at most.
        let top = start.min(k + u64::from(stores.ceiling_of_smallest()));
        // Both are below `ceiling`, so they fit.
        let (g, steps) = search(&stores, k, bottom as u32..top as u32);
        (g.into(), steps)
    }

    pub(super) fn into_stores(self) -> Stores {
        let (table, carries) = self.counts.finish();
        Stores { table, carries: List::new(carries), list: List::new(self.listed) }
    }
}
