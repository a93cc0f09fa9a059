//! Searches one stretch of candidates with many walkers at once.
//!
//! In a *round*, every walker prices its g and jumps. All count one part of the values before any
//! counts the next, so a part is fetched from memory once a round.
//!
//! A range of candidates leaves out its start, the *floor*, and includes its end.

use crate::pack::{Lanes, Pack, WALKERS};
use crate::threads;
use crate::values::{Method, Part, Values};
use judgeio::Kernel;
use std::ops::Range;

/// This many steps, about 2 ms, repay a thread: 1.8x on two cores for 10⁶ values, k = 5·10⁹.
const LONG: u64 = 20_000_000;

/// The work of all walkers together.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effort {
    pub steps: u64,
    rounds: u64,
}

/// How many walkers share a stretch. The answer does not depend on it.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub threads: u32,
    /// For each thread.
    pub packs: u32,
    /// After this many steps the pace has proved too slow.
    pub patience: u64,
}

impl Pace {
    /// A stretch takes about as much as the one before, which took `last`.
    pub fn after(last: Effort) -> Self {
        let is_long = last.steps > LONG;
        let threads = if is_long { threads::available() } else { 1 };
        // More packs share each fetch from memory, but each walker wastes part of its last jump.
        // They gain 3.3x on 10⁷ values up to 10⁹, k = 2·10¹¹.
        let rounds_each = if is_long { 2 } else { 16 };
        let packs = (last.rounds / u64::from(rounds_each * threads)).clamp(1, 1024) as u32;
        let patience = if is_long { u64::MAX } else { 3 * LONG };
        Self { threads, packs, patience }
    }

    /// How many candidates to take from `top` down.
    pub fn stretch(self, values: &Values, top: u32) -> u32 {
        let few = top / 12 + 1;
        if values.listed.pieces.is_empty() {
            // Walkers below the answer are wasted: 1.15x on 3·10⁵ values, k = 10⁶.
            return few;
        }
        // A full pack divides as fast as one walker: 1.2x on 10⁶ values up to 10⁹, k = 2·10⁷.
        few.next_multiple_of(self.threads * WALKERS as u32)
    }
}

/// The largest candidate of `stretch` that `parts` cannot reject.
pub(crate) fn walk(
    parts: &[Part],
    k: u64,
    stretch: Range<u32>,
    pace: Pace,
    effort: &mut Effort,
) -> Option<u32> {
    let share = stretch.len().div_ceil(pace.threads as usize);
    let mut teams: Vec<Team> =
        cut(stretch.clone(), share).map(|range| Team::new(range, pace)).collect();
    threads::share(&mut teams, |team| {
        // The widest vectors gain 1.45x on 100 values near 10⁹, k = 10⁶.
        Kernel::best().enable(
            #[inline(always)]
            || team.run(parts, k, pace.patience),
        );
    });
    for team in &teams {
        effort.steps += team.effort.steps;
        effort.rounds += team.effort.rounds;
    }
    if teams.iter().any(|team| !team.packs.is_empty()) {
        // Jumps can turn short all at once: 1.25x on 10⁷ values with a flat cost curve.
        return walk(parts, k, stretch, Pace::after(*effort), effort);
    }
    teams.iter().filter_map(|team| team.best).max()
}

/// `range` as rising ranges of `width`. The last may be narrower.
fn cut(range: Range<u32>, width: usize) -> impl Iterator<Item = Range<u32>> {
    let end = range.end;
    range.step_by(width).map(move |start| start..end.min(start + width as u32))
}

/// The walkers of one thread.
struct Team {
    top: u32,
    packs: Vec<Pack>,
    best: Option<u32>,
    effort: Effort,
}

impl Team {
    fn new(range: Range<u32>, pace: Pace) -> Self {
        let top = range.end;
        let width = range.len().div_ceil(pace.packs as usize * WALKERS);
        let packs = cut(range, width * WALKERS).map(|range| Pack::new(range, width)).collect();
        Self { top, packs, best: None, effort: Effort::default() }
    }

    /// Leaves no pack, unless it runs out of `patience`.
    #[inline(always)]
    fn run(&mut self, parts: &[Part], k: u64, patience: u64) {
        loop {
            for pack in &mut self.packs {
                pack.start(k);
            }
            self.packs.retain(|pack| pack.is_open);
            if self.packs.is_empty() || self.effort.steps > patience {
                return;
            }
            self.effort.rounds += self.packs.len() as u64;
            self.price(parts, k);
            if let Some(g) = self.packs.iter().rev().find_map(Pack::affordable) {
                self.best = Some(g);
                for pack in &mut self.packs {
                    pack.raise_floors(g);
                }
            }
            for pack in &mut self.packs {
                pack.jump();
            }
        }
    }

    /// Counts parts until every walker is over budget, or none is left.
    #[inline(always)]
    fn price(&mut self, parts: &[Part], k: u64) {
        let mut total = k;
        for (i, part) in parts.iter().enumerate() {
            total += part.sum;
            let is_last = i + 1 == parts.len();
            let margin = if is_last { 0 } else { margin(k, total / u64::from(self.top)) };
            let mut any_open = false;
            for pack in &mut self.packs {
                if pack.is_open {
                    pack.add(quotients(pack, &part.method), part.copies, total, margin);
                    self.effort.steps += u64::from(part.steps) * WALKERS as u64;
                    any_open |= pack.is_open;
                }
            }
            if !any_open {
                return;
            }
        }
    }
}

/// How far past the budget to go on counting, when T is about `t`.
///
/// A jump is (cost − k)/T long, so one made at the first excess is tiny. Half as much again is
/// worth counting, unless that jump too would be under 2. It gains 2x on 10⁴ values up to 10⁹, k = 10⁹.
fn margin(k: u64, t: u64) -> u64 {
    (k / 2).saturating_sub(2 * t)
}

#[inline(always)]
fn quotients(pack: &Pack, method: &Method) -> Lanes {
    match *method {
        Method::Division(values) => pack.by_division(values),
        Method::DenseRanks(dense, piece) => pack.by_ranks(
            piece,
            #[inline(always)]
            |x| dense.rank(x),
        ),
        Method::SortedRanks(index, piece) => pack.by_ranks(
            piece,
            #[inline(always)]
            |x| index.rank(x),
        ),
        Method::CellRanks(index, piece) => pack.by_ranks(piece, |x| index.cell_rank(x)),
    }
}
