//! Takes the candidates a range at a time, from the top, and decides how many walkers each gets.
//!
//! Unlike a Rust range, a range of candidates leaves out its start and includes its end.

use super::round::{walk, Effort, Plan};
use super::stores::Stores;
use super::threads;
use std::ops::Range;

/// A range holds this fraction of the candidates left. Walkers below the answer work in vain, so
/// it is small.
const RANGE_DIVISOR: u32 = 8;
/// Asking the processor for AVX2 takes about this long in a virtual machine, so a shorter search
/// does without.
const STEPS_BEFORE_AVX2: u64 = 100_000;
/// A range of this many steps, about 2 ms, repays starting threads.
const LONG_RANGE_STEPS: u64 = 20_000_000;
/// How many rounds a pack should get. More packs share each fetch from memory, but each walker
/// wastes some of its last jump. Only a long range has values enough to outgrow the cache.
const ROUNDS_IN_LONG_RANGE: u32 = 2;
const ROUNDS_IN_SHORT_RANGE: u32 = 16;
/// More packs than this would themselves outgrow the cache.
const MOST_PACKS: u64 = 1024;

/// The largest affordable g of `candidates`, or else their start, and the steps that it took.
pub(super) fn search(stores: &Stores, k: u64, candidates: Range<u32>) -> (u32, u64) {
    let Range { start: bottom, end: mut top } = candidates;
    let mut last = Effort::default();
    let mut steps = 0;
    while top > bottom {
        // Choosing the terms takes time, so one choice serves until g has halved.
        let half = bottom.max(top / 2);
        let middle = top - top / 4;
        let exact = stores.exact_terms(middle);
        let bound = stores.bound_terms(middle);
        while top > half {
            let floor = bottom.max(top - top / RANGE_DIVISOR - 1);
            let plan = plan_after(last, steps);
            last = Effort::default();
            let mut walk_from = |top, terms| walk(terms, k, floor..top, plan, &mut last);
            // The exact count starts at the first candidate that the bound cannot reject.
            let survivor = bound.as_ref().map_or(Some(top), |bound| walk_from(top, bound));
            let found = survivor.and_then(|survivor| walk_from(survivor, &exact));
            steps += last.steps;
            if let Some(g) = found {
                return (g, steps);
            }
            top = floor;
        }
    }
    (bottom, steps)
}

/// The plan for a range, which will take about as much effort as the `last` one did.
/// Many packs are over 3x as fast as one on 10⁷ values up to 10⁹.
fn plan_after(last: Effort, steps_so_far: u64) -> Plan {
    let is_long = last.steps > LONG_RANGE_STEPS;
    let threads = if is_long { threads::available() } else { 1 };
    let rounds_each = if is_long { ROUNDS_IN_LONG_RANGE } else { ROUNDS_IN_SHORT_RANGE };
    let packs = (last.rounds / u64::from(rounds_each * threads)).clamp(1, MOST_PACKS) as u32;
    Plan { threads, packs, tries_avx2: steps_so_far > STEPS_BEFORE_AVX2 }
}
