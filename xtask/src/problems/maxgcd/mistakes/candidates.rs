//! Solutions that price each g rightly, but try only some.

use super::super::reference::{largest, raise, smallest};
use super::super::statement::MAX_A;
use super::{Mistake, level, only, wrong};

/// Picks the value whose divisors are the candidates.
type Pivot = fn(&[u64]) -> u64;

const PIVOTS: [(&str, Pivot); 4] = [
    ("first", |a| a[0]),
    ("last", |a| a[a.len() - 1]),
    ("smallest", smallest),
    ("largest", largest),
];

fn tries_only(
    what: impl AsRef<str>,
    is_tried: impl Fn(&[u64], u64, u64) -> bool + 'static,
) -> Mistake {
    let what = format!("tries only {}", what.as_ref());
    wrong(what, &[], move |a, k| only(a, k, |g| is_tried(a, k, g)))
}

pub fn all() -> Vec<Mistake> {
    let mut all = vec![
        tries_only("up to the square root", |_, _, g| g * g <= MAX_A),
        tries_only("divisors of a value or the next number", |a, _, g| {
            a.iter().any(|&x| raise(x, g) <= 1)
        }),
        tries_only("gcds above k/n + 1", |a, k, g| g > k / a.len() as u64 + 1),
        tries_only("small gcds and those near a value or a difference", |a, _, g| {
            let is_near = |x: u64| x.abs_diff(g) <= 1000;
            let few = || a.iter().copied().take(100);
            g <= 1000 || few().any(|x| is_near(x) || few().any(|y| is_near(x.abs_diff(y))))
        }),
        tries_only("what the smallest or the largest value reaches in 4", |a, _, g| {
            raise(smallest(a), g).min(raise(largest(a), g)) <= 4
        }),
        tries_only("what the last value reaches in under k", |a, k, g| {
            raise(a[a.len() - 1], g) < k
        }),
    ];
    for (name, pivot) in PIVOTS {
        let what = format!("the raised {name} value's divisors without its square root");
        all.push(tries_only(what, move |a, _, g| pivot(a).div_ceil(g) != g));
    }
    for width in [100, 1000, 10_000, 80_000] {
        all.push(tries_only(format!("{width} gcds at each end"), move |a, k, g| {
            g <= width || g + width >= level(a, k)
        }));
    }
    for (small, parts) in [(100, 100), (1000, 100), (5000, 10), (20_000, 5), (50_000, 2)] {
        let what = format!("gcds up to {small}, or from 1/{parts} of the smallest value");
        all.push(tries_only(what, move |a, _, g| g <= small || g * parts >= smallest(a)));
    }
    all
}
