//! Solutions that rely on the order of the list, or lose it.

use super::super::reference::solve;
use super::{Mistake, changed, wrong};
use crate::problems::sorted;

/// Right only if each divisor comes after its own.
fn from_earlier(d: &[u64]) -> Vec<u64> {
    let earlier =
        |i: usize| d[..=i].iter().filter(|&&c| d[i].is_multiple_of(c)).fold(0, |x, c| x ^ c);
    (0..d.len()).map(earlier).collect()
}

pub fn all() -> Vec<Mistake> {
    vec![
        wrong("answers in sorted order", &[], |_, d| solve(&sorted(d))),
        wrong("looks for divisors only earlier in the list", &[], |_, d| from_earlier(d)),
        wrong("takes the list for sorted if it runs from 1 to n", &[], |n, d| {
            if d[0] == 1 && d[d.len() - 1] == n { solve(&sorted(d)) } else { solve(d) }
        }),
        wrong("takes the last divisor for n", &[], |_, d| {
            let last = d[d.len() - 1];
            changed(d, |d, x| if d <= last { x } else { 0 })
        }),
    ]
}
