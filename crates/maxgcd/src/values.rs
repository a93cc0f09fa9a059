//! The values in their stores, and how and in which order a candidate pays for them.

use crate::dense::{Dense, CARRY};
use crate::piece::{join, Piece, FEW};
use crate::sorted::{Index, Sorted};

/// Every value is in exactly one of these.
pub(crate) struct Values {
    /// How many values are so small that ⌈a/g⌉ = 1 for every g worth trying.
    pub small_len: u32,
    pub small_sum: u64,
    pub dense: Dense,
    /// Each stands for [`CARRY`] equal values that did not fit in `dense`.
    pub carries: Sorted,
    pub listed: Sorted,
}

/// A way to find T.
pub(crate) enum Method<'a> {
    Division(&'a [u32]),
    DenseRanks(&'a Dense, Piece),
    SortedRanks(Index<'a>, Piece),
    /// Gives only a lower bound.
    CellRanks(Index<'a>, Piece),
}

/// The values that are counted between two looks at the budget.
pub(crate) struct Part<'a> {
    pub method: Method<'a>,
    /// How many values each one that `method` counts stands for.
    pub copies: u32,
    pub sum: u64,
    /// How long `method` takes. A step is the time to divide one value.
    pub steps: u32,
    price: u64,
}

impl<'a> Part<'a> {
    fn new(method: Method<'a>, steps: u32, piece: Piece, copies: u32, g: u32) -> Self {
        // Any value spends about g/2 of the budget, so crowded parts spend it in the fewest steps.
        // But values near a make jumps of only about g²/16a, and no jump is shorter than 1.
        let jumps = u64::from(piece.max).min(u64::from(g).pow(2) / 16 + 1);
        let price = (256 * u64::from(steps) * jumps).div_ceil((piece.len * copies).into());
        Self { method, copies, sum: u64::from(copies) * piece.sum, steps, price }
    }

    /// Counts `piece` by division or by ranks, whichever is quicker.
    fn of_sorted(sorted: &'a Sorted, piece: Piece, copies: u32, g: u32, exact: bool) -> Self {
        let (method, steps_each) = if !exact {
            (Method::CellRanks(sorted.index(), piece), 6)
        } else {
            let steps_each = if sorted.is_crowded(piece) { 80 } else { 20 };
            (Method::SortedRanks(sorted.index(), piece), steps_each)
        };
        match rank_steps(piece, g, steps_each) {
            steps if steps < piece.len => Self::new(method, steps, piece, copies, g),
            _ => Self::new(Method::Division(sorted.values(piece)), piece.len, piece, copies, g),
        }
    }
}

fn rank_steps(piece: Piece, g: u32, steps_each: u32) -> u32 {
    let multiples = (piece.max - piece.min) / g;
    multiples.saturating_mul(steps_each).saturating_add(FEW)
}

impl Values {
    /// The parts that give T for candidates near `g`.
    pub fn exact(&self, g: u32) -> Vec<Part<'_>> {
        self.parts(g, true)
    }

    /// The parts that give a lower bound on it, if the cells are narrow enough for a useful one.
    /// It gains 2x on 10⁶ values up to 10⁹, k = 5·10⁹.
    pub fn bound(&self, g: u32) -> Option<Vec<Part<'_>>> {
        let is_useful = !self.listed.pieces.is_empty() && g >> self.listed.shift >= 4;
        is_useful.then(|| self.parts(g, false))
    }

    fn parts(&self, g: u32, exact: bool) -> Vec<Part<'_>> {
        // To T, the small values are so many copies of 1.
        let method = Method::Division(&[1]);
        let small =
            Part { method, copies: self.small_len, sum: self.small_sum, steps: 1, price: 1 };
        let mut parts = Vec::from_iter((self.small_len > 0).then_some(small));
        for piece in join(&self.carries.pieces, self.carries.shift, g) {
            parts.push(Part::of_sorted(&self.carries, piece, CARRY, g, true));
        }
        for piece in join(&self.dense.pieces, 0, g) {
            let method = Method::DenseRanks(&self.dense, piece);
            parts.push(Part::new(method, rank_steps(piece, g, 12), piece, 1, g));
        }
        for piece in join(&self.listed.pieces, self.listed.shift, g) {
            parts.push(Part::of_sorted(&self.listed, piece, 1, g, exact));
        }
        // This gains 7x on 10⁷ values of which a tenth are spread and the rest near 10⁹, k = 10¹⁰.
        parts.sort_by_cached_key(|part| part.price.ilog2());
        parts
    }
}
