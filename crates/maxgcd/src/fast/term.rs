//! How each chunk's term of T is found, and in which order the terms are added.

use super::chunk::{join, Chunk};
use super::list::List;
use super::stores::Stores;
use super::table::{Table, CARRY};

// The steps that each kind of rank takes, as measured.
/// One look-up.
const CELL_RANK_STEPS: u32 = 6;
/// A look-up and a masked sum.
const TABLE_RANK_STEPS: u32 = 12;
/// A look-up, and a second that has to wait for it.
const LIST_RANK_STEPS: u32 = 20;
/// A look-up and a binary search.
const CROWDED_RANK_STEPS: u32 = 80;
/// Finding the first multiple of g in a chunk, before any rank.
const START_STEPS: u32 = 32;

/// The fraction of its cost by which a candidate is typically over budget when it jumps.
const EXCESS: f64 = 0.125;
/// Whole cells make a useful bound only if at least this many lie between two multiples of g.
const CELLS_PER_MULTIPLE: u32 = 4;

/// A way to find a term.
pub(super) enum Method<'a> {
    Division(&'a [u32]),
    TableRanks(&'a Table),
    ListRanks(&'a List),
    /// Gives only a lower bound.
    CellRanks(&'a List),
}

/// What one chunk adds to T.
pub(super) struct Term<'a> {
    pub chunk: Chunk,
    /// How many values each one in the chunk stands for.
    pub copies: u32,
    pub method: Method<'a>,
    /// How long `method` takes.
    pub steps: u32,
}

impl<'a> Term<'a> {
    fn by_ranks(chunk: Chunk, method: Method<'a>, steps_each: u32, g: u32) -> Self {
        let multiples = (chunk.max - chunk.min) / g;
        let steps = multiples.saturating_mul(steps_each).saturating_add(START_STEPS);
        Self { chunk, copies: 1, method, steps }
    }

    fn exact(list: &'a List, chunk: Chunk, g: u32) -> Self {
        let steps_each = if list.is_crowded(chunk) { CROWDED_RANK_STEPS } else { LIST_RANK_STEPS };
        Self::by_ranks(chunk, Method::ListRanks(list), steps_each, g).or_division(list)
    }

    fn bound(list: &'a List, chunk: Chunk, g: u32) -> Self {
        Self::by_ranks(chunk, Method::CellRanks(list), CELL_RANK_STEPS, g).or_division(list)
    }

    /// Divides the values instead, if that is quicker.
    fn or_division(self, list: &'a List) -> Self {
        if self.steps < self.chunk.len {
            return self;
        }
        Self { method: Method::Division(list.values(self.chunk)), steps: self.chunk.len, ..self }
    }

    /// In proportion to the steps it would take to reject all candidates near `g` with chunks like
    /// this one.
    ///
    /// Every value costs about g/2, so the budget is spent after a fixed number of values, and what
    /// matters is the steps per value. A value near a also adds about a/g to T. A jump is
    /// (cost − k)/T long, which comes to `EXCESS`·g²/2a, so smaller values make longer jumps.
    fn slowness(&self, g: u32) -> f64 {
        let steps_per_value = f64::from(self.steps) / f64::from(self.chunk.len * self.copies);
        let jump = EXCESS * f64::from(g).powi(2) / (2.0 * f64::from(self.chunk.max));
        steps_per_value / jump.max(1.0)
    }
}

impl Stores {
    /// The terms of T, for candidates near `g`.
    pub fn exact_terms(&self, g: u32) -> Vec<Term<'_>> {
        self.terms(g, |chunk| Term::exact(&self.list, chunk, g))
    }

    /// The terms of a lower bound on T, if the cells are narrow enough for a useful one.
    pub fn bound_terms(&self, g: u32) -> Option<Vec<Term<'_>>> {
        let is_useful =
            !self.list.chunks.is_empty() && g / self.list.cell_width() >= CELLS_PER_MULTIPLE;
        is_useful.then(|| self.terms(g, |chunk| Term::bound(&self.list, chunk, g)))
    }

    fn terms<'a>(&'a self, g: u32, of_list: impl Fn(Chunk) -> Term<'a>) -> Vec<Term<'a>> {
        let mut terms = Vec::new();
        for chunk in join(&self.carries.chunks, g) {
            terms.push(Term { copies: CARRY, ..Term::exact(&self.carries, chunk, g) });
        }
        for chunk in join(&self.table.chunks, g) {
            terms.push(Term::by_ranks(chunk, Method::TableRanks(&self.table), TABLE_RANK_STEPS, g));
        }
        for chunk in join(&self.list.chunks, g) {
            terms.push(of_list(chunk));
        }
        // Rounding to a power of 2 keeps similar chunks in the order that they lie in memory.
        // Sorting gains 6x on 10⁷ values of which a tenth are spread and the rest are near 10⁹.
        terms.sort_by_cached_key(|term| exponent(term.slowness(g)));
        terms
    }
}

/// The exponent bits of a positive `x`. `f64::log2` would make the program load another library.
fn exponent(x: f64) -> u64 {
    x.to_bits() >> (f64::MANTISSA_DIGITS - 1)
}
