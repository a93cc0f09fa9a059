//! The store for large values: a sorted list, with the rank at which each cell starts.

use super::chunk::Chunk;

/// Each chunk holds this many times as many values as all before it. So the first chunks are tiny,
/// which is all that a small budget needs.
const GROWTH: usize = 3;
/// A gap in the values slows the whole chunk that it falls in, so chunks stop growing here.
const LARGEST_CHUNK: usize = 1024;
/// How many values a rank compares without searching.
const WINDOW: usize = 4;

pub(super) struct List {
    values: Vec<u32>,
    pub chunks: Vec<Chunk>,
    min: u32,
    /// How many values lie before each cell of 2^`shift` numbers, from `min` on, and then their
    /// total. A cell holds one or two on average.
    ranks: Vec<u32>,
    shift: u32,
}

impl List {
    pub fn new(mut values: Vec<u32>) -> Self {
        values.sort_unstable();
        let min = values.first().map_or(0, |&a| a);
        let span = values.last().map_or(0, |&a| a - min);
        let spacing = span / (values.len() as u32 + 1) + 1;
        let shift = spacing.next_power_of_two().ilog2();

        let mut ranks = vec![0; (span >> shift) as usize + 2];
        for (rank, value) in (1..).zip(&values) {
            ranks[((value - min) >> shift) as usize + 1] = rank;
        }
        // An empty cell takes the rank of the one before it.
        let mut latest = 0;
        for rank in &mut ranks {
            latest = latest.max(*rank);
            *rank = latest;
        }
        Self { chunks: cut(&values), values, min, ranks, shift }
    }

    pub fn values(&self, chunk: Chunk) -> &[u32] {
        &self.values[chunk.before as usize..][..chunk.len as usize]
    }

    pub fn cell_width(&self) -> u32 {
        1 << self.shift
    }

    /// Whether the cells of `chunk` are so full that its ranks take a binary search.
    pub fn is_crowded(&self, chunk: Chunk) -> bool {
        let cells = ((chunk.max - chunk.min) >> self.shift) as usize + 1;
        chunk.len as usize > WINDOW * cells
    }

    /// How many values are at most `x`, which lies between the smallest and the largest.
    #[inline(always)]
    pub fn rank(&self, x: u32) -> u32 {
        let start = self.ranks[self.cell(x)] as usize;
        let inside = match self.values.get(start..start + WINDOW) {
            // Most cells fit the window, and counting in it has no branch to mispredict.
            Some(window) if window[WINDOW - 1] > x => window.iter().filter(|&&a| a <= x).count(),
            _ => self.values[start..self.cell_rank(x) as usize].partition_point(|&a| a <= x),
        };
        (start + inside) as u32
    }

    /// The rank of the end of the cell that holds `x`, which is at least the rank of `x`.
    #[inline(always)]
    pub fn cell_rank(&self, x: u32) -> u32 {
        self.ranks[self.cell(x) + 1]
    }

    #[inline(always)]
    fn cell(&self, x: u32) -> usize {
        ((x - self.min) >> self.shift) as usize
    }
}

fn cut(sorted: &[u32]) -> Vec<Chunk> {
    let mut chunks = Vec::new();
    let mut before = 0;
    while before < sorted.len() {
        let len = (GROWTH * before).clamp(1, LARGEST_CHUNK).min(sorted.len() - before);
        let values = &sorted[before..before + len];
        chunks.push(Chunk {
            before: before as u32,
            len: len as u32,
            sum: values.iter().map(|&a| u64::from(a)).sum(),
            min: values[0],
            max: values[len - 1],
        });
        before += len;
    }
    chunks
}
