//! Values that are few for their range, as a sorted list with an index of cells.

use crate::piece::Piece;

/// Pieces grow by half from the first size to the second. Four values reject most candidates when
/// k is small, and a gap in the values slows only the piece that it falls in.
const FIRST_PIECE: usize = 4;
const LARGEST_PIECE: usize = 1024;
/// How many values a rank compares without searching.
const WINDOW: usize = 4;

pub(crate) struct Sorted {
    values: Vec<u32>,
    pub pieces: Vec<Piece>,
    min: u32,
    /// How many values lie before each cell of 2^`shift` numbers, from `min` on, and then their
    /// total. A cell holds one or two on average.
    ranks: Vec<u32>,
    pub shift: u32,
}

impl Sorted {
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
        Self { pieces: cut(&values), values, min, ranks, shift }
    }

    pub fn values(&self, piece: Piece) -> &[u32] {
        &self.values[piece.before as usize..][..piece.len as usize]
    }

    /// Whether the ranks of `piece` take a binary search: 1.8x on 3000 values, most in a cluster.
    pub fn is_crowded(&self, piece: Piece) -> bool {
        let cells = ((piece.max - piece.min) >> self.shift) as usize + 1;
        piece.len as usize > WINDOW * cells
    }

    pub fn index(&self) -> Index<'_> {
        Index { values: &self.values, ranks: &self.ranks, min: self.min, shift: self.shift }
    }
}

/// What a rank needs, copied so that it stays in registers: 1.07x where the window gains.
#[derive(Clone, Copy)]
pub(crate) struct Index<'a> {
    values: &'a [u32],
    ranks: &'a [u32],
    min: u32,
    shift: u32,
}

impl Index<'_> {
    /// How many values are at most `x`, which lies between the smallest and the largest.
    #[inline(always)]
    pub fn rank(&self, x: u32) -> u32 {
        let start = self.ranks[self.cell(x)] as usize;
        let inside = match self.values.get(start..start + WINDOW) {
            // Most cells fit, and take no branch: 1.6x on 10⁶ values that no bound can reject.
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

fn cut(sorted: &[u32]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut before = 0;
    while before < sorted.len() {
        let len = (before / 2).clamp(FIRST_PIECE, LARGEST_PIECE).min(sorted.len() - before);
        let values = &sorted[before..before + len];
        pieces.push(Piece {
            before: before as u32,
            len: len as u32,
            sum: values.iter().map(|&a| u64::from(a)).sum(),
            min: values[0],
            max: values[len - 1],
        });
        before += len;
    }
    pieces
}
