//! The store for small values: one byte of count for each possible value.
//!
//! Each fresh page of memory costs a microsecond or two, so the counts are never widened to prefix
//! sums. A rank is the total before a cell plus a masked sum of the bytes within it.

use super::chunk::Chunk;
use std::ops::Range;

/// How many possible values a cell covers: as many as one vector instruction adds.
const CELL: usize = 16;
/// How many possible values a chunk covers. Its 64 cells cannot overflow a `u16` column sum.
const CHUNK: usize = 64 * CELL;
/// A count that wraps around to 0 has lost this many equal values, which are called a *carry*.
pub(super) const CARRY: u32 = 256;

/// The table while it fills.
pub(super) struct Counts {
    /// Entry i is for the value i + 1. Pages that no value falls in are never touched.
    bytes: Vec<u8>,
    /// The entries that may be counted in. It starts empty, and stretches by whole chunks.
    used: Range<usize>,
    /// The value of each carry.
    carries: Vec<u32>,
}

impl Counts {
    /// A table for the values up to about `limit`.
    pub fn new(limit: usize) -> Self {
        Self { bytes: vec![0; limit / CHUNK * CHUNK], used: 0..0, carries: Vec::new() }
    }

    /// Whether `value` has an entry that is not yet in use.
    pub fn can_stretch_to(&self, value: u32) -> bool {
        let entry = value as usize - 1;
        entry < self.bytes.len() && !self.used.contains(&entry)
    }

    /// No value in the table is larger than this.
    pub fn ceiling(&self) -> u32 {
        self.used.end as u32
    }

    /// Puts the entry of `value` in use.
    pub fn stretch_to(&mut self, value: u32) {
        let start = (value as usize - 1) / CHUNK * CHUNK;
        let first = if self.used.is_empty() { start } else { start.min(self.used.start) };
        self.used = first..self.used.end.max(start + CHUNK);
    }

    /// Counts the `values` whose entries are in use, and appends the others to `outside`.
    #[inline(always)]
    pub fn add<V: Copy + Into<u64>>(&mut self, values: &[V], outside: &mut Vec<u32>) {
        let least = self.used.start as u32 + 1;
        let used = &mut self.bytes[self.used.clone()];
        let mut add = |value: u32| {
            let Some(count) = used.get_mut(value.wrapping_sub(least) as usize) else {
                return outside.push(value);
            };
            *count = count.wrapping_add(1);
            if *count == 0 {
                self.carries.push(value);
            }
        };
        // Reading four values before counting any of them lets the increments overlap.
        let fours = values.chunks_exact(4);
        fours.remainder().iter().for_each(|&value| add(value.into() as u32));
        for four in fours {
            for value in [four[0], four[1], four[2], four[3]] {
                add(value.into() as u32);
            }
        }
    }

    /// The finished table, and the carries.
    pub fn finish(self) -> (Table, Vec<u32>) {
        let Self { bytes, used, carries } = self;
        let mut ranks = Vec::with_capacity(used.len() / CELL);
        let mut chunks = Vec::new();
        let mut rank = 0;
        for start in used.clone().step_by(CHUNK) {
            let counts = &bytes[start..start + CHUNK];
            let value_at = |offset: usize| (start + offset + 1) as u32;
            let before = rank;
            let mut sum = sum_of_offsets(counts);
            ranks.extend(counts.chunks_exact(CELL).enumerate().map(|(i, cell)| {
                let len: u32 = cell.iter().map(|&count| u32::from(count)).sum();
                sum += u64::from(len) * u64::from(value_at(i * CELL));
                rank += len;
                rank - len
            }));
            if rank > before {
                let (min, max) = (value_at(0), value_at(CHUNK - 1));
                chunks.push(Chunk { before, len: rank - before, sum, min, max });
            }
        }
        let masks = std::array::from_fn(|i| if i < CELL { u8::MAX } else { 0 });
        (Table { bytes, first_cell: used.start / CELL, masks, ranks, chunks }, carries)
    }
}

/// How far into their cells the values of one chunk lie, in all.
fn sum_of_offsets(counts: &[u8]) -> u64 {
    let mut columns = [0u16; CELL];
    for cell in counts.chunks_exact(CELL) {
        for (column, &count) in columns.iter_mut().zip(cell) {
            *column += u16::from(count);
        }
    }
    (0..).zip(columns).map(|(offset, count)| offset * u64::from(count)).sum()
}

pub(super) struct Table {
    bytes: Vec<u8>,
    first_cell: usize,
    /// A cell of ones, then a cell of zeros. Each window of it keeps the first bytes of a cell.
    masks: [u8; 2 * CELL],
    /// How many values lie before each cell, from the first one in use.
    ranks: Vec<u32>,
    /// Those that hold a value.
    pub chunks: Vec<Chunk>,
}

impl Table {
    /// How many values are at most `x`, which lies between the first chunk and the last.
    #[inline(always)]
    pub fn rank(&self, x: u32) -> u32 {
        let entry = x as usize - 1;
        let cell = entry / CELL;
        let counts = &self.bytes[cell * CELL..(cell + 1) * CELL];
        let mask = &self.masks[CELL - 1 - entry % CELL..][..CELL];
        let inside: u32 =
            counts.iter().zip(mask).map(|(count, keep)| u32::from(count & keep)).sum();
        self.ranks[cell - self.first_cell] + inside
    }
}
