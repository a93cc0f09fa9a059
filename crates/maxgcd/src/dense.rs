//! Values that are many for their range, as one byte of count for each possible value.
//!
//! Each fresh page of memory costs a microsecond or two, so the counts are never widened to prefix
//! sums. A rank is the total before a block plus a masked sum of the bytes within it.

use crate::piece::Piece;

const BLOCK: usize = 16;
/// How many possible values a piece covers. Its 64 blocks cannot overflow a `u16` column sum.
const PIECE: usize = 64 * BLOCK;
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
    pub fn new() -> Self {
        Self { counts: Vec::new(), min: u32::MAX, max: 0, carries: Vec::new() }
    }

    /// Counts `batch`, whose values lie in `min..=max` and below `limit`.
    #[inline(always)]
    pub fn extend<V: Copy + Into<u64>>(&mut self, batch: &[V], min: u32, max: u32, limit: usize) {
        if self.counts.is_empty() {
            self.counts = vec![0; limit.next_multiple_of(BLOCK)];
        }
        self.min = self.min.min(min);
        self.max = self.max.max(max);

        let values = batch.iter().map(|&a| a.into());
        match self.add_common(batch) {
            Some(_) if min == max => {}
            Some(common) => self.increment(values.filter(|&a| a != u64::from(common))),
            None => self.increment(values),
        }
    }

    /// If the value that carried last fills most of `batch`, counts it in one go and returns it.
    ///
    /// Increments of one byte wait for each other, so this gains 1.5x on 3·10⁵ equal values.
    #[inline(always)]
    fn add_common<V: Copy + Into<u64>>(&mut self, batch: &[V]) -> Option<u32> {
        let common = *self.carries.last()?;
        let repeats: u32 = batch.iter().map(|&a| u32::from(a.into() as u32 == common)).sum();
        if 4 * repeats as usize <= 3 * batch.len() {
            return None;
        }
        let count = u32::from(self.counts[common as usize]) + repeats;
        self.counts[common as usize] = (count % CARRY) as u8;
        self.carries.extend((0..count / CARRY).map(|_| common));
        Some(common)
    }

    #[inline(always)]
    fn increment(&mut self, values: impl Iterator<Item = u64>) {
        let counts = &mut self.counts[..];
        for value in values {
            let count = &mut counts[value as usize];
            *count = count.wrapping_add(1);
            if *count == 0 {
                self.carries.push(value as u32);
            }
        }
    }

    /// The finished table, and the carries.
    pub fn finish(self) -> (Dense, Vec<u32>) {
        let start = self.min.min(self.max) as usize / BLOCK * BLOCK;
        let end = self.counts.len().min((self.max as usize + 1).next_multiple_of(BLOCK));
        let mut ranks = Vec::with_capacity((end - start) / BLOCK);
        let mut pieces = Vec::new();
        let mut rank = 0;
        for (first, counts) in (start..).step_by(PIECE).zip(self.counts[start..end].chunks(PIECE)) {
            let before = rank;
            let mut sum_of_starts = 0;
            ranks.extend(counts.chunks_exact(BLOCK).enumerate().map(|(i, block)| {
                let len: u32 = block.iter().map(|&count| u32::from(count)).sum();
                sum_of_starts += u64::from(len) * (first + i * BLOCK) as u64;
                rank += len;
                rank - len
            }));
            if rank > before {
                pieces.push(Piece {
                    before,
                    len: rank - before,
                    sum: sum_of_starts + sum_of_offsets(counts),
                    min: first.max(1) as u32,
                    max: (first + counts.len() - 1) as u32,
                });
            }
        }
        let masks = std::array::from_fn(|i| if i < BLOCK { u8::MAX } else { 0 });
        let first_block = start / BLOCK;
        (Dense { counts: self.counts, first_block, masks, ranks, pieces }, self.carries)
    }
}

/// How far into their blocks the values of one piece lie in all.
fn sum_of_offsets(counts: &[u8]) -> u64 {
    let mut columns = [0u16; BLOCK];
    for block in counts.chunks_exact(BLOCK) {
        for (column, &count) in columns.iter_mut().zip(block) {
            *column += u16::from(count);
        }
    }
    (0..).zip(columns).map(|(offset, count)| offset * u64::from(count)).sum()
}

pub(crate) struct Dense {
    counts: Vec<u8>,
    first_block: usize,
    /// A block of ones, then a block of zeros. Each window of it keeps the first bytes of a block.
    masks: [u8; 2 * BLOCK],
    /// How many values lie before each block, from the first one in use.
    ranks: Vec<u32>,
    /// Those that hold a value.
    pub pieces: Vec<Piece>,
}

impl Dense {
    /// How many values are at most `x`, which lies between the first piece and the last.
    #[inline(always)]
    pub fn rank(&self, x: u32) -> u32 {
        let block = x as usize / BLOCK;
        let counts = &self.counts[block * BLOCK..(block + 1) * BLOCK];
        let mask = &self.masks[BLOCK - 1 - x as usize % BLOCK..][..BLOCK];
        let inside: u32 =
            counts.iter().zip(mask).map(|(count, keep)| u32::from(count & keep)).sum();
        self.ranks[block - self.first_block] + inside
    }
}
