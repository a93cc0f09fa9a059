//! Faulty brute force for subtask 1, beside a right solution for the rest.

use super::super::reference::solve;
use super::super::statement::{SMALL_K_EACH, SMALL_N};
use super::{Mistake, wrong};
use crate::problems::sorted;
use numtheory::gcd;
use std::collections::BTreeMap;

/// The best gcd over the ways to spend up to `k` that `allows`. `raises` has those chosen so far.
fn best(a: &[u64], k: u64, raises: &mut Vec<u64>, allows: &dyn Fn(&[u64]) -> bool) -> u64 {
    if raises.len() == a.len() {
        let raised = a.iter().zip(&*raises).map(|(a, raise)| a + raise);
        return if allows(raises) { raised.fold(0, gcd) } else { 1 };
    }
    let mut most = 1;
    for raise in 0..=k {
        raises.push(raise);
        most = most.max(best(a, k - raise, raises, allows));
        raises.pop();
    }
    most
}

/// Runs `search` on inputs of subtask 1.
fn on_short_lists(
    what: impl Into<String>,
    search: impl Fn(&[u64], u64) -> u64 + 'static,
) -> Mistake {
    wrong(what, &[], move |a, k| {
        let n = a.len() as u64;
        if n <= SMALL_N && k <= SMALL_K_EACH * n { search(a, k) } else { solve(a, k) }
    })
}

/// Tries the raises that `allows(raises, k)`, for the values in the order that `arrange` gives.
fn faulty(
    what: impl Into<String>,
    arrange: fn(&[u64]) -> Vec<u64>,
    allows: impl Fn(&[u64], u64) -> bool + 'static,
) -> Mistake {
    on_short_lists(what, move |a, k| {
        best(&arrange(a), k, &mut Vec::new(), &|raises| allows(raises, k))
    })
}

/// Takes the values in sorted order, and keeps the `width` largest gcds so far with their costs.
/// `choose(old, new)` settles between two costs of one gcd.
fn by_prefix(a: &[u64], k: u64, width: usize, choose: fn(u64, u64) -> u64) -> u64 {
    let mut costs = BTreeMap::from([(0, 0)]);
    for value in sorted(a) {
        let mut next = BTreeMap::new();
        for (&g, &spent) in costs.iter().rev().take(width).rev() {
            for total in spent..=k {
                let cost = next.entry(gcd(g, value + total - spent)).or_insert(total);
                *cost = choose(*cost, total);
            }
        }
        costs = next;
    }
    costs.into_keys().max().unwrap_or(1)
}

pub fn all() -> Vec<Mistake> {
    let as_given = <[u64]>::to_vec;
    let changed = |raises: &[u64]| raises.iter().filter(|&&raise| raise > 0).count();
    let mut all = vec![
        on_short_lists("keeps the ten best gcds of each prefix", |a, k| {
            by_prefix(a, k, 10, u64::min)
        }),
        on_short_lists("keeps the first cost that it finds for a gcd", |a, k| {
            by_prefix(a, k, usize::MAX, |old, _| old)
        }),
        faulty("adds at most 2 to a value", as_given, |raises, _| raises.iter().all(|&r| r <= 2)),
        faulty("adds at least once", as_given, move |raises, _| changed(raises) > 0),
        faulty("raises at most four values", as_given, move |raises, _| changed(raises) <= 4),
        faulty("never gives all of k to one of two values", as_given, |raises, k| {
            raises.len() > 2 || !raises.contains(&k)
        }),
    ];
    for place in 0..SMALL_N as usize {
        let under_ten = move |raises: &[u64], _| raises.get(place) != Some(&10);
        all.push(faulty(format!("never adds 10 to value {place}"), as_given, under_ten));
        all.push(faulty(format!("never adds 10 to sorted value {place}"), sorted, under_ten));
    }
    all
}
