//! Searches one range of candidates with many walkers at once.
//!
//! In a round, every walker finds its T and jumps. All add one term before any adds the next, so a
//! chunk is fetched from memory only once a round.

use super::pack::{Pack, PerWalker, WALKERS};
use super::term::{Method, Term};
use super::{avx2, threads};
use std::ops::Range;

/// The work of all packs together.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub steps: u64,
    pub rounds: u64,
}

/// How a range is to be searched. The answer does not depend on it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub threads: u32,
    /// For each thread.
    pub packs: u32,
    pub tries_avx2: bool,
}

/// The largest candidate of `range` that `terms` cannot reject. Adds what it took to `effort`.
pub(super) fn walk(
    terms: &[Term],
    k: u64,
    range: Range<u32>,
    plan: Plan,
    effort: &mut Effort,
) -> Option<u32> {
    let width = range.len().div_ceil(plan.threads as usize);
    let mut teams: Vec<Team> =
        cut(range, width).map(|range| Team::new(range, plan.packs)).collect();
    threads::for_each(&mut teams, |team| {
        if !plan.tries_avx2 {
            return team.run(terms, k);
        }
        avx2::if_available(
            #[inline(always)]
            || team.run(terms, k),
        );
    });
    for team in &teams {
        effort.steps += team.effort.steps;
        effort.rounds += team.effort.rounds;
    }
    teams.iter().filter_map(|team| team.best).max()
}

/// `range` as rising ranges of `width`. The last may be narrower.
fn cut(range: Range<u32>, width: usize) -> impl Iterator<Item = Range<u32>> {
    let end = range.end;
    range.step_by(width).map(move |start| start..end.min(start + width as u32))
}

/// The packs of one thread.
struct Team {
    top: u32,
    packs: Vec<Pack>,
    best: Option<u32>,
    effort: Effort,
}

impl Team {
    fn new(range: Range<u32>, packs: u32) -> Self {
        let top = range.end;
        let width = range.len().div_ceil(packs as usize * WALKERS);
        let packs = cut(range, width * WALKERS).map(|range| Pack::new(range, width)).collect();
        Self { top, packs, best: None, effort: Effort::default() }
    }

    /// Plays rounds until every walker has reached its floor.
    #[inline(always)]
    fn run(&mut self, terms: &[Term], k: u64) {
        loop {
            for pack in &mut self.packs {
                pack.start(k);
            }
            self.packs.retain(|pack| pack.is_open);
            if self.packs.is_empty() {
                return;
            }
            self.effort.rounds += self.packs.len() as u64;
            self.add_terms(terms, k);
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

    /// Adds terms until every walker is over budget, or none is left.
    #[inline(always)]
    fn add_terms(&mut self, terms: &[Term], k: u64) {
        let mut total = k;
        for (i, term) in terms.iter().enumerate() {
            total += u64::from(term.copies) * term.chunk.sum;
            let is_last = i + 1 == terms.len();
            let margin = if is_last { 0 } else { margin(k, total / u64::from(self.top)) };
            let mut any_open = false;
            for pack in &mut self.packs {
                if pack.is_open {
                    pack.add(evaluate(term, pack), term.copies, total, margin);
                    self.effort.steps += u64::from(term.steps) * WALKERS as u64;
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
/// A jump is (cost − k)/T long, so one made at the first excess is tiny. It pays to count half as
/// much again, unless that jump too would be under 2. This gains 2x on 10⁴ values up to 10⁹.
fn margin(k: u64, t: u64) -> u64 {
    (k / 2).saturating_sub(2 * t)
}

#[inline(always)]
fn evaluate(term: &Term, pack: &Pack) -> PerWalker {
    match term.method {
        Method::Division(values) => pack.by_division(values),
        Method::TableRanks(table) => pack.by_ranks(
            term.chunk,
            #[inline(always)]
            |x| table.rank(x),
        ),
        Method::ListRanks(list) => pack.by_ranks(
            term.chunk,
            #[inline(always)]
            |x| list.rank(x),
        ),
        Method::CellRanks(list) => pack.by_ranks(term.chunk, |x| list.cell_rank(x)),
    }
}
