//! Values that are many for their range, as one byte of count for each possible value.
//!
//! Each fresh page of memory costs a microsecond or two, so the counts are never widened to prefix
//! sums. A rank is the total before a block plus a masked sum of the bytes within it.

use crate::search::{quotients_by_rank, Subset};

const BLOCK: usize = 16;
/// A block of ones, then a block of zeros. Each window of it keeps the first bytes of a block.
static MASKS: [u8; 2 * BLOCK] = {
    let mut masks = [0; 2 * BLOCK];
    let mut i = 0;
    while i < BLOCK {
        masks[i] = u8::MAX;
        i += 1;
    }
    masks
};
/// A count that wraps around leaves this many values for the caller to keep.
pub(crate) const CARRY: u32 = 256;

/// The table while it fills. Pages that no value falls in are never touched.
pub(crate) struct Counts {
    counts: Vec<u8>,
    min: u32,
    max: u32,
    /// A value for each time that its count wrapped around.
    carries: Vec<u32>,
}

impl Counts {
    pub(crate) fn new() -> Self {
        Self { counts: Vec::new(), min: u32::MAX, max: 0, carries: Vec::new() }
    }

    /// Counts `batch`, whose values lie in `min..=max` and below `limit`.
    #[inline(always)]
    pub(crate) fn extend<V: Copy + Into<u64>>(
        &mut self,
        batch: &[V],
        (min, max): (u32, u32),
        limit: usize,
    ) {
        if self.counts.is_empty() {
            self.counts = vec![0; limit.next_multiple_of(BLOCK)];
        }
        (self.min, self.max) = (self.min.min(min), self.max.max(max));
        let counts = &mut self.counts[..];

        // Increments of one byte each wait for the one before, so a value that fills most of the
        // batch is added in one go. The last to carry is the likely one.
        let mut common = None;
        if let Some(&last) = self.carries.last() {
            let repeats: u32 = batch.iter().map(|&a| u32::from(a.into() as u32 == last)).sum();
            if 4 * repeats as usize > 3 * batch.len() {
                let count = u32::from(counts[last as usize]) + repeats;
                counts[last as usize] = (count % CARRY) as u8;
                self.carries.extend((0..count / CARRY).map(|_| last));
                common = Some(u64::from(last));
            }
        }
        let values = batch.iter().map(|&a| a.into());
        match common {
            Some(_) if min == max => {}
            Some(common) => increment(counts, &mut self.carries, values.filter(|&a| a != common)),
            None => increment(counts, &mut self.carries, values),
        }
    }

    /// The finished table, and the carries.
    pub(crate) fn finish(self) -> (Dense, Vec<u32>) {
        let start = self.min.min(self.max) as usize / BLOCK * BLOCK;
        let end = self.counts.len().min((self.max as usize + 1).next_multiple_of(BLOCK));
        let mut ranks = Vec::with_capacity((end - start) / BLOCK + 1);
        let mut rank = 0;
        ranks.push(rank);
        ranks.extend(self.counts[start..end].chunks_exact(BLOCK).map(|block| {
            rank += block.iter().map(|&count| u32::from(count)).sum::<u32>();
            rank
        }));
        (Dense { counts: self.counts, start, ranks }, self.carries)
    }
}

#[inline(always)]
fn increment(counts: &mut [u8], carries: &mut Vec<u32>, values: impl Iterator<Item = u64>) {
    for value in values {
        let count = &mut counts[value as usize];
        *count = count.wrapping_add(1);
        if *count == 0 {
            carries.push(value as u32);
        }
    }
}

pub(crate) struct Dense {
    counts: Vec<u8>,
    /// Where the first block in use starts.
    start: usize,
    /// How many values lie before each block in use, and then their total.
    ranks: Vec<u32>,
}

impl Dense {
    /// The fewest blocks that hold the smallest 1/2^`halvings` of the values.
    pub(crate) fn smallest(&self, halvings: u32) -> Subset<impl FnMut(u64) -> u64 + '_> {
        let wanted = self.ranks[self.ranks.len() - 1].div_ceil(1 << halvings);
        let blocks = self.ranks.partition_point(|&rank| rank < wanted);
        let (len, end) = (u64::from(self.ranks[blocks]), self.start + blocks * BLOCK);

        // Count every value as the start of its block, and add how far into the block it lies.
        let starts = end as u64 * len
            - BLOCK as u64 * self.ranks[1..=blocks].iter().map(|&r| u64::from(r)).sum::<u64>();
        let offsets = self.counts[self.start..end].chunks(256 * BLOCK).map(sum_of_offsets);
        let sum = starts + offsets.sum::<u64>();

        let range = (self.start as u32, end as u32);
        Subset {
            len,
            sum,
            quotients: move |g| quotients_by_rank([g], len, range, |x| self.rank(x))[0],
        }
    }

    #[inline]
    fn rank(&self, x: u32) -> u32 {
        let (block, within) = (x as usize / BLOCK, x as usize % BLOCK);
        let counts = &self.counts[block * BLOCK..][..BLOCK];
        let mask = &MASKS[BLOCK - 1 - within..][..BLOCK];
        let inside: u32 =
            counts.iter().zip(mask).map(|(count, keep)| u32::from(count & keep)).sum();
        self.ranks[block - self.start / BLOCK] + inside
    }
}

/// How far into their blocks the values lie in all. Up to 256 blocks cannot overflow a column.
fn sum_of_offsets(blocks: &[u8]) -> u64 {
    let mut columns = [0u16; BLOCK];
    for block in blocks.chunks_exact(BLOCK) {
        columns.iter_mut().zip(block).for_each(|(column, &count)| *column += u16::from(count));
    }
    (0..).zip(columns).map(|(offset, count)| offset * u64::from(count)).sum()
}
