//! The mathematics.
//!
//! Call g *affordable* if k additions can make every value a multiple of g. The answer is the
//! largest affordable g. Value a must rise to g·⌈a/g⌉, so with S = Σa and T(g) = Σ⌈a/g⌉,
//!
//! g is affordable ⇔ g·T(g) ≤ k + S.
//!
//! Bisection fails: for 1050, 2831, 758 and k = 131, 265 is affordable but 137 is not.
//!
//! T never shrinks as g falls. So any affordable h ≤ g has h·T(g) ≤ k + S, and the search can jump
//! from an unaffordable g straight to ⌊(k + S)/T(g)⌋. For 3, 4, 9 and k = 6, k + S = 22: start at
//! ⌊22/3⌋ = 7; T(7) = 4 leads to 5; T(5) = 4 and 5·4 ≤ 22, so 5 it is. That is [`plain`].
//!
//! [`fast`] is the same loop, with four more facts.
//!
//! 1. **Ranks give T.** ⌈a/g⌉ counts the multiples 0, g, 2g, … below a. So T(g) adds up, over the
//!    multiples, the number of values above each.
//! 2. **Some of the values are enough.** What they cannot afford, all of them cannot, so their
//!    jump is safe. Values are counted a part at a time, until the budget is spent.
//! 3. **A lower bound on T is enough.** It rejects no affordable g, and only shortens a jump.
//! 4. **The loop can start anywhere.** From any g it finds the largest affordable one up to g, so
//!    many *walkers* can each search a range of their own.

use crate::values::Values;
use crate::walk::{walk, Effort, Pace};

/// The answer for `n` values, where `total` is k + S and `quotients` is T, which may give up.
pub(crate) fn plain(
    n: u64,
    total: u64,
    mut quotients: impl FnMut(u64) -> Option<u64>,
) -> Option<u64> {
    let mut g = total / n;
    loop {
        let t = quotients(g)?;
        if g * t <= total {
            return Some(g);
        }
        g = total / t;
    }
}

/// The g up to which everything is affordable, since no value rises by more than g − 1.
pub(crate) fn always_affordable(n: u64, k: u64) -> u64 {
    k / n + 1
}

/// The largest affordable g up to `top`, given that `bottom` is one, and the steps that it took.
pub(crate) fn fast(values: &Values, k: u64, bottom: u32, mut top: u32) -> (u32, u64) {
    let mut pace = Pace::after(Effort::default());
    let mut steps = 0;
    while top > bottom {
        // Arranging the values takes time, so one arrangement serves until g has halved.
        let half = bottom.max(top / 2);
        let middle = top - top / 4;
        let exact = values.exact(middle);
        let mut bound = values.bound(middle);
        while top > half {
            let floor = top.saturating_sub(pace.stretch(values, top)).max(bottom);
            let mut effort = Effort::default();
            let mut walk = |parts, top| walk(parts, k, floor..top, pace, &mut effort);
            let survivor = bound.as_ref().map_or(Some(top), |bound| walk(bound, top));
            let found = survivor.and_then(|survivor| walk(&exact, survivor));
            steps += effort.steps;
            if let Some(g) = found {
                return (g, steps);
            }
            if survivor.is_some() {
                // A bound that was too weak will be again: 1.2x on 10⁵ values up to 10⁹, k = 3·10⁹.
                bound = None;
            }
            pace = Pace::after(effort);
            top = floor;
        }
    }
    (bottom, steps)
}

#[cfg(test)]
mod tests;
