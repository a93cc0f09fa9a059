//! The right idea with one wrong step.

use super::super::reference::{largest, smallest, solve};
use super::super::statement::MAX_A;
use super::{Mistake, descend, distinct, level, only, prices, usual, wrong};
use numtheory::gcd_all;

/// Takes all values to be levelled once `is_large(k)`.
fn levels_when(a: &[u64], k: u64, is_large: bool) -> u64 {
    if is_large { level(a, k) } else { descend(a, |_, cost| cost <= k) }
}

/// Prints the gcd that the values have if `gives_up(that gcd)`.
fn keeps_gcd(a: &[u64], k: u64, gives_up: impl Fn(u64) -> bool) -> u64 {
    let gcd = gcd_all(a.iter().copied());
    if gives_up(gcd) { gcd } else { solve(a, k) }
}

pub fn all() -> Vec<Mistake> {
    let mut all = vec![
        wrong("stops at the first unaffordable g", &[], |a, k| {
            let price = prices(a);
            (1..level(a, k).min(largest(a))).find(|g| price(g + 1) > k).unwrap_or(level(a, k))
        }),
        wrong("charges g for a value that is already a multiple", &[], |a, k| {
            let raised: Vec<u64> = a.iter().map(|x| x + 1).collect();
            k.checked_sub(a.len() as u64).map_or(1, |k| solve(&raised, k))
        }),
        wrong("takes k >= sum as the test for a large budget", &[], |a, k| {
            levels_when(a, k, k >= a.iter().sum())
        }),
        wrong("takes k >= n * max as the test for a large budget", &[], |a, k| {
            levels_when(a, k, k >= a.len() as u64 * largest(a))
        }),
        wrong("prints the gcd if k < n", &[], |a, k| keeps_gcd(a, k, |_| k < a.len() as u64)),
        wrong("prints the gcd if it is above 1 and k < n", &[], |a, k| {
            keeps_gcd(a, k, |gcd| gcd > 1 && k < a.len() as u64)
        }),
        wrong("prints 1 if that is the gcd and k < n", &[], |a, k| {
            keeps_gcd(a, k, |gcd| gcd == 1 && k < a.len() as u64)
        }),
        wrong("prints the gcd if it is above 10 k", &[], |a, k| {
            keeps_gcd(a, k, |gcd| gcd / 10 > k)
        }),
        wrong("caps the answer at the largest value", &[], |a, k| solve(a, k).min(largest(a))),
        wrong("caps the answer at the smallest value", &[], |a, k| solve(a, k).min(smallest(a))),
        wrong("caps the answer below the smallest value plus k", &[], |a, k| {
            only(a, k, |g| g < smallest(a) + k)
        }),
        wrong("caps the answer at the smallest value plus k/n", &[], |a, k| {
            only(a, k, |g| g <= smallest(a) + k / a.len() as u64)
        }),
        wrong("caps the answer at twice the limit", &[1], |a, k| solve(a, k).min(2 * MAX_A)),
        wrong("needs a cost below k", &[], |a, k| usual(a, k, |_, cost| cost < k)),
        wrong("allows one operation too many", &[], |a, k| usual(a, k, |_, cost| cost <= k + 1)),
        wrong("spends the whole budget", &[], |a, k| {
            usual(a, k, |g, cost| cost <= k && (k - cost).is_multiple_of(g))
        }),
        wrong("starts below the largest value", &[], |a, k| {
            let top = largest(a);
            usual(a, k, |g, cost| g < top && cost <= k)
        }),
        wrong("never tries one below the largest value", &[], |a, k| {
            only(a, k, |g| g + 1 != largest(a))
        }),
        wrong("never tries 1", &[], |a, k| Some(solve(a, k)).filter(|&g| g > 1).unwrap_or(0)),
        wrong("lets no value rise past the limit", &[], |a, k| {
            only(a, k, |g| largest(a).next_multiple_of(g) <= MAX_A)
        }),
        wrong("lets no value rise 10 past the limit", &[], |a, k| {
            only(a, k, |g| largest(a).next_multiple_of(g) < MAX_A + 10)
        }),
        wrong("forgets to subtract the cost of levelling", &[], |a, k| {
            if level(a, k) >= largest(a) { largest(a) + k / a.len() as u64 } else { solve(a, k) }
        }),
        wrong("rounds the mean up", &[], |a, k| {
            if level(a, k) >= largest(a) { level(a, k + a.len() as u64 - 1) } else { solve(a, k) }
        }),
        wrong("skips the first value", &[], |a, k| solve(&a[1..], k)),
        wrong("skips the last value", &[], |a, k| solve(&a[..a.len() - 1], k)),
        wrong("drops repeated values", &[], |a, k| {
            if level(a, k) >= largest(a) { level(a, k) } else { solve(&distinct(a), k) }
        }),
    ];
    for large in [1_000_000_000, 10_000_000_000, 89_000_000_000] {
        let solve = move |a: &[u64], k| if k >= large { level(a, k) } else { solve(a, k) };
        let mistake = wrong(format!("takes k >= {large} for enough to level"), &[1], solve);
        all.push(mistake.needs_a_long_list());
    }
    all
}
