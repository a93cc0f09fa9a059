//! The fast search against the plain solver, and the steps that it takes.

use super::round::{walk, Effort, Plan};
use super::stores::{Intake, Stores};
use super::term::{Method, Term};
use crate::{plain, solve};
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

fn intake(values: &[u32], k: u64) -> Intake {
    let mut intake = Intake::new(values.len() as u64, k).unwrap();
    intake.extend(values).unwrap();
    intake
}

fn stores(values: &[u32]) -> Stores {
    intake(values, 0).into_stores()
}

fn listed(values: &[u32]) -> u32 {
    stores(values).list.chunks.iter().map(|chunk| chunk.len).sum()
}

/// Checks the answer for `k`, and for the budgets on both sides of its exact cost.
fn check(values: &[u32], k: u64) {
    let g = plain::solve(values, k).unwrap();
    let exact = cost(values, g);
    assert_eq!(solve(values, k), Ok(g), "k = {k}");
    assert_eq!(solve(values, exact), Ok(g), "k = {exact}");
    if let Some(short) = exact.checked_sub(1) {
        assert_eq!(solve(values, short), plain::solve(values, short), "k = {short}");
    }
}

/// Values for the table, its carries and the list.
fn for_every_store() -> Vec<u32> {
    let repeated = uniform(100, 5000..=6000).repeat(300);
    let stray = uniform(7, 1..=8_000_000);
    let spread = uniform(40_000, 1_500_000..=4_000_000);
    [uniform(2048, 1..=20), uniform(8192, 1..=100_000), repeated, stray, spread].concat()
}

#[test]
fn every_method_matches_plain() {
    let values = for_every_store();
    let stores = stores(&values);
    let name = |term: &Term| match term.method {
        _ if term.copies > 1 => "carries",
        Method::Division(_) => "division",
        Method::TableRanks(_) => "table ranks",
        Method::ListRanks(_) => "list ranks",
        Method::CellRanks(_) => "cell ranks",
    };
    let terms = [stores.bound_terms(4000).unwrap(), stores.exact_terms(4000)];
    let used: BTreeSet<_> = terms.iter().flatten().map(name).collect();
    assert_eq!(used.len(), 5, "the input reaches only {used:?}");
    for k in [2_000_000, 40_000_000, 160_000_000, 3_000_000_000, 50_000_000_000] {
        check(&values, k);
    }
}

#[test]
fn only_the_strays_among_small_values_are_listed() {
    let mut values = uniform(50_000, 1..=50_000);
    // Half of them are beyond any table, and half would only make it long and empty.
    for (i, value) in values.iter_mut().step_by(500).enumerate() {
        *value = if i % 2 == 0 { BILLION - i as u32 } else { 700_000 + i as u32 };
    }
    assert_eq!(listed(&values), 100);
    check(&values, 20_000_000_000);
}

#[test]
fn the_table_stretches_to_dense_values_in_any_order() {
    let shuffled = uniform(50_000, 300_000..=700_000);
    let mut rising = shuffled.clone();
    rising.sort_unstable();
    let falling = rising.iter().rev().copied().collect();
    for values in [shuffled, rising, falling] {
        assert!(listed(&values) < 100);
        check(&values, 100_000_000);
    }
}

#[test]
fn large_values_match_plain() {
    let cluster = uniform(5000, 990_000_000..=BILLION);
    let shapes = [
        uniform(100, 1..=BILLION),
        uniform(100, 800_000_000..=BILLION),
        uniform(3000, 1..=BILLION),
        uniform(40, 1..=BILLION).repeat(50),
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
fn a_long_search_matches_plain() {
    let values = uniform(30_000, 1..=BILLION);
    let k = 3_000_000_000;
    let (g, steps) = intake(&values, k).finish();
    // That is long enough for many packs, and for threads where there are cores.
    assert!(steps > 400_000_000, "only {steps} steps");
    assert_eq!(Ok(g), plain::solve(&values, k));
}

#[test]
fn flat_cost_curves_match_plain() {
    for (count, top) in [(30_000, 30_000), (30_000, BILLION.into())] {
        let (mut values, k) = flat(count, top);
        check(&values, k);
        // Moving one value down makes a few candidates deep inside affordable.
        let middle = values.len() / 2;
        values[middle] = values[middle + 1] - 1;
        let k = count * top - 1 - sum(&values);
        assert!(plain::solve(&values, k).unwrap() > top / 2);
        check(&values, k);
    }
}

#[test]
fn the_plan_changes_no_answer() {
    let values = for_every_store();
    let k = cost(&values, 3001);
    let range = 2000..3500;
    let largest = (3001..=range.end).rfind(|&g| cost(&values, g.into()) <= k);
    let stores = stores(&values);
    let bound = &stores.bound_terms(range.end).unwrap();
    let exact = &stores.exact_terms(range.end);
    for (threads, packs) in [(1, 1), (1, 32), (2, 3), (8, 32)] {
        for tries_avx2 in [false, true] {
            let plan = Plan { threads, packs, tries_avx2 };
            let found = |terms| walk(terms, k, range.clone(), plan, &mut Effort::default());
            assert_eq!(found(exact), largest);
            assert!(found(bound) >= largest);
        }
    }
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
        ("stopping early", uniform(300_000, 1..=300_000), 10_000_000, 5_800_000),
        ("long jumps", uniform(100, 800_000_000..=BILLION), 7, 87_000),
        ("counting past the budget", uniform(10_000, 1..=BILLION), 10_000_000_000, 28_000_000),
        ("bounds by cell", spread.clone(), 100_000_000, 76_000_000),
        ("a gap in the values", [vec![1], cluster.clone()].concat(), 10_000_000, 2_500_000),
        ("crowded chunks first", [&spread[..10_000], &cluster].concat(), 10_000_000, 13_500_000),
        ("one chunk for a flat curve", flat, flat_budget, 5_300_000),
        ("a flat curve of large values", wide_flat, wide_budget, 1_850_000),
    ];
    for (name, values, k, most) in cases {
        let (_, steps) = intake(&values, k).finish();
        assert!((1..=most).contains(&steps), "{name}: {steps} steps");
    }
}
