//! The fast search against the plain loop, and the steps that it takes.

use super::{always_affordable, plain};
use crate::slice::tally_all;
use crate::values::{Method, Part};
use crate::walk::{walk, Effort, Pace};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const BILLION: u32 = 1_000_000_000;

fn uniform(count: usize, range: RangeInclusive<u32>) -> Vec<u32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    (0..count).map(|_| rng.random_range(range.clone())).collect()
}

fn sum(values: &[u32]) -> u64 {
    values.iter().map(|&a| u64::from(a)).sum()
}

fn cost(values: &[u32], g: u64) -> u64 {
    values.iter().map(|&a| u64::from(a).next_multiple_of(g)).sum::<u64>() - sum(values)
}

/// Values and a budget that every g from `top`/2 to `top` only just misses.
fn flat(count: u64, top: u64) -> (Vec<u32>, u64) {
    let total = count * top - 1;
    let mut values = Vec::new();
    for g in (top / 2..top).rev() {
        let above = (total / g - count + 1).min(count);
        values.resize(above as usize, g as u32 + 1);
    }
    let k = total - sum(&values);
    (values, k)
}

/// The plain loop, with a T that shares no code with the stores: it divides one value of each run
/// of equal quotients.
fn by_the_plain_loop(values: &[u32], k: u64) -> u64 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let quotients = |g| {
        let mut rest = &sorted[..];
        let mut t = 0;
        while let Some(&first) = rest.first() {
            let quotient = u64::from(first).div_ceil(g);
            let run = rest.partition_point(|&a| u64::from(a) <= quotient * g);
            t += quotient * run as u64;
            rest = &rest[run..];
        }
        Some(t)
    };
    plain(values.len() as u64, k + sum(values), quotients).unwrap()
}

/// Checks the answer for `k`, and for the budgets on both sides of its exact cost.
fn check(values: &[u32], k: u64) {
    let g = by_the_plain_loop(values, k);
    let exact = cost(values, g);
    assert_eq!(crate::solve(values, k), Ok(g), "k = {k}");
    assert_eq!(crate::solve(values, exact), Ok(g), "k = {exact}");
    if let Some(short) = exact.checked_sub(1) {
        assert_eq!(crate::solve(values, short), Ok(by_the_plain_loop(values, short)));
    }
}

/// Values for every store: small ones for the budgets used here, counted, carried and listed.
fn of_every_kind() -> Vec<u32> {
    let repeated = uniform(100, 5000..=6000).repeat(300);
    let stray = uniform(7, 1..=8_000_000);
    let spread = uniform(40_000, 1_000_000..=4_000_000);
    [uniform(2048, 1..=20), uniform(8192, 1..=100_000), repeated, stray, spread].concat()
}

#[test]
fn every_method_of_counting_matches_the_plain_loop() {
    let values = of_every_kind();
    let stored = tally_all(&values, 40_000_000).unwrap().into_values();
    let name = |part: &Part| match part.method {
        Method::Division([1]) => "small",
        Method::Division(_) if part.copies > 1 => "carries",
        Method::Division(_) => "division",
        Method::DenseRanks(..) => "dense ranks",
        Method::SortedRanks(..) => "sorted ranks",
        Method::CellRanks(..) => "cell ranks",
    };
    let passes = [stored.bound(4000).unwrap(), stored.exact(4000)];
    let used: BTreeSet<_> = passes.iter().flatten().map(name).collect();
    assert_eq!(used.len(), 6, "the input reaches only {used:?}");
    for k in [2_000_000, 40_000_000, 160_000_000, 3_000_000_000, 50_000_000_000] {
        check(&values, k);
    }
}

#[test]
fn large_values_match_the_plain_loop() {
    let cluster = uniform(50_000, 990_000_000..=BILLION);
    let shapes = [
        uniform(100, 1..=BILLION),
        uniform(100, 800_000_000..=BILLION),
        uniform(3000, 1..=BILLION),
        uniform(40, 1..=BILLION).repeat(500),
        [vec![1], cluster.clone()].concat(),
        [uniform(300, 1..=BILLION), cluster].concat(),
    ];
    for values in shapes {
        for each in [100_000, 3_000_000, 100_000_000] {
            check(&values, each * values.len() as u64);
        }
    }
}

#[test]
fn a_search_long_enough_for_threads_matches_the_plain_loop() {
    let values = uniform(200_000, 1..=100_000_000);
    let k = 300_000_000;
    let (g, steps) = tally_all(&values, k).unwrap().search();
    assert!(steps > 400_000_000, "only {steps} steps");
    // The plain loop would take seconds, so it only confirms the last stretch.
    assert!(cost(&values, g) <= k);
    assert!((g + 1..g + 300).all(|h| cost(&values, h) > k));
}

#[test]
fn flat_cost_curves_match_the_plain_loop() {
    for (count, top) in [(30_000, 30_000), (30_000, BILLION.into())] {
        let (mut values, k) = flat(count, top);
        check(&values, k);
        // Moving one value down makes a few candidates deep inside affordable.
        let middle = values.len() / 2;
        values[middle] = values[middle + 1] - 1;
        let k = count * top - 1 - sum(&values);
        assert!(by_the_plain_loop(&values, k) > top / 2);
        check(&values, k);
    }
}

#[test]
fn the_pace_changes_no_answer() {
    let values = of_every_kind();
    let k = cost(&values, 3001);
    let stretch = always_affordable(values.len() as u64, k) as u32..3500;
    let largest = (3001..=stretch.end).rfind(|&g| cost(&values, g.into()) <= k);
    let stored = tally_all(&values, k).unwrap().into_values();
    let bound = &stored.bound(stretch.end).unwrap();
    let exact = &stored.exact(stretch.end);
    let endless = u64::MAX;
    for (threads, packs, patience) in
        [(1, 1, endless), (1, 32, endless), (2, 3, endless), (8, 32, endless), (1, 1, 0), (2, 3, 0)]
    {
        let pace = Pace { threads, packs, patience };
        let mut effort = Effort::default();
        let mut found = |parts| walk(parts, k, stretch.clone(), pace, &mut effort);
        assert_eq!(found(exact), largest);
        assert!(found(bound) >= largest);
    }
}

#[test]
fn a_walk_starts_again_when_its_patience_runs_out() {
    let (values, k) = flat(3000, 3000);
    let stored = tally_all(&values, k).unwrap().into_values();
    let steps = |patience| {
        let pace = Pace { threads: 1, packs: 1, patience };
        let mut effort = Effort::default();
        assert_eq!(walk(&stored.exact(2500), k, 2000..2999, pace, &mut effort), None);
        effort.steps
    };
    let once = steps(u64::MAX);
    assert_eq!(steps(once), once);
    assert!(steps(once / 2) > once + once / 2);
}

#[test]
fn a_budget_short_by_less_than_a_float_can_show() {
    // At g = 5·10⁸, g·T is 10¹⁶ and k + S is 1 less, and both round to the same float.
    let mut values = vec![BILLION - 1; crate::MAX_COUNT];
    values[0] = BILLION;
    check(&values, cost(&values, 500_000_000) - 1);
}

/// A search that has lost a trick is still right, so only its steps can tell. Each limit is up
/// to a tenth above what it takes. All are too short for threads, so the cores do not matter.
#[test]
fn steps_stay_few() {
    let spread = uniform(100_000, 1..=10_000_000);
    let cluster = uniform(100_000, 9_900_000..=10_000_000);
    let (wide_flat, wide_budget) = flat(30_000, BILLION.into());
    let (flat, flat_budget) = flat(300_000, 300_000);
    let cases = [
        ("stopping early", uniform(300_000, 1..=300_000), 10_000_000, 6_500_000),
        ("long jumps", uniform(100, 800_000_000..=BILLION), 7, 360_000),
        ("counting past the budget", uniform(10_000, 1..=BILLION), 10_000_000_000, 29_600_000),
        ("bounds by cell", spread.clone(), 100_000_000, 76_000_000),
        ("an empty stretch", [vec![1], cluster.clone()].concat(), 10_000_000, 9_200_000),
        ("crowded parts first", [&spread[..10_000], &cluster].concat(), 10_000_000, 9_600_000),
        ("one part for a flat curve", flat, flat_budget, 5_300_000),
        ("dropping a weak bound", wide_flat, wide_budget, 4_200_000),
    ];
    for (name, values, k, most) in cases {
        let (_, steps) = tally_all(&values, k).unwrap().search();
        assert!((1..=most).contains(&steps), "{name}: {steps} steps");
    }
}
