//! Slips in the formula for a large k, and in when to use it.

use super::{FEWER_CANDIDATES, Facts, Slip, TEMPTING, solving};

/// Prints `formula` if the values can be levelled.
fn with(f: &Facts, formula: u64) -> Option<u64> {
    f.levelled().map(|_| formula).or_else(|| f.best_up_to(f.largest))
}

/// Uses the right formula if k `is_large`.
fn when(f: &Facts, is_large: bool) -> Option<u64> {
    if is_large { Some(f.level) } else { f.best_up_to(f.largest) }
}

/// What is left of k after levelling.
fn spare(f: &Facts) -> u64 {
    f.k.saturating_sub(f.cost(f.largest))
}

pub fn all() -> Vec<Slip> {
    vec![
        solving(
            "You always print (k + sum) / n, but that is the answer only if it is at least \
             the largest value: otherwise round each value up to see what each smaller g costs.",
            FEWER_CANDIDATES,
            &[|f| Some(f.level)],
        ),
        solving(
            "You choose wrongly between the formula and the search: (k + sum) / n is the answer \
             exactly when it is at least the largest value.",
            TEMPTING,
            &[
                |f| when(f, f.k >= f.sum),
                |f| when(f, f.k > f.sum),
                |f| when(f, f.k >= f.sum || f.level >= f.largest),
                |f| when(f, f.k >= f.largest),
                |f| when(f, f.k > f.largest),
                |f| when(f, f.k >= f.n * f.largest),
                |f| when(f, f.k > f.n * f.largest),
                |f| when(f, (f.k + f.sum).div_ceil(f.n) >= f.largest),
            ],
        ),
        solving(
            "You share out all of k, but raising the values to the largest has used some of it: \
             share only what is left.",
            FEWER_CANDIDATES,
            &[|f| with(f, f.largest + f.k / f.n)],
        ),
        solving(
            "When all the values can be made equal, you round up: (k + sum) / n must round down.",
            FEWER_CANDIDATES,
            &[
                |f| with(f, (f.k + f.sum).div_ceil(f.n)),
                |f| with(f, (f.k + f.sum + f.n / 2) / f.n),
                |f| with(f, f.level + 1),
            ],
        ),
        solving(
            "You divide k and the sum by n separately, which loses both remainders: \
             add them first.",
            FEWER_CANDIDATES,
            &[
                |f| with(f, f.k / f.n + f.sum / f.n),
                |f| with(f, f.largest.max(f.k / f.n + f.sum / f.n)),
            ],
        ),
        solving(
            "When all the values can be made equal, your formula is wrong: \
             they add up to at most k + sum, so each reaches (k + sum) / n.",
            FEWER_CANDIDATES,
            &[
                |f| with(f, f.largest + spare(f)),
                |f| with(f, f.largest + spare(f) / (f.n - 1)),
                |f| with(f, f.smallest + f.k / f.n),
                |f| with(f, spare(f) / f.n),
                |f| with(f, f.k / f.n),
                |f| if f.k >= f.n * f.largest { Some(f.k / f.n) } else { f.best_up_to(f.largest) },
            ],
        ),
    ]
}
