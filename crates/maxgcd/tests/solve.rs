//! Both solvers against the definition, on each way that the fast one stores values.

use maxgcd::{plain, solve, LimitError, MAX_BUDGET, MAX_COUNT, MAX_VALUE};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn affordable(values: &[u32], k: u64, g: u64) -> bool {
    let raise = |&a: &u32| (g - u64::from(a) % g) % g;
    values.iter().try_fold(k, |left, a| left.checked_sub(raise(a))).is_some()
}

/// Tries every g. None above the mean of the raised values can divide them all.
fn naive(values: &[u32], k: u64) -> u64 {
    let mean = (k + values.iter().map(|&a| u64::from(a)).sum::<u64>()) / values.len() as u64;
    (1..=mean).rev().find(|&g| affordable(values, k, g)).unwrap()
}

/// Tries every way to spend the budget.
fn by_the_statement(values: &[u32], k: u64, gcd_so_far: u64) -> u64 {
    let Some((&first, rest)) = values.split_first() else { return gcd_so_far };
    let with = |raise| {
        by_the_statement(rest, k - raise, numtheory::gcd(gcd_so_far, u64::from(first) + raise))
    };
    (0..=k).map(with).max().unwrap()
}

#[test]
fn all_small_inputs_match_the_statement() {
    for n in 1..=3 {
        for code in 0..12u32.pow(n) {
            let values: Vec<u32> = (0..n).map(|i| code / 12u32.pow(i) % 12 + 1).collect();
            for k in 0..12 {
                let expected = Ok(by_the_statement(&values, k, 0));
                assert_eq!(solve(&values, k), expected, "{values:?} {k}");
                assert_eq!(plain::solve(&values, k), expected, "{values:?} {k}");
            }
        }
    }
}

#[test]
fn known_answers() {
    assert_eq!(solve(&[1050, 2831, 758], 131), Ok(265));
    assert!(!affordable(&[1050, 2831, 758], 131, 137), "so bisection fails");
    assert_eq!(solve(&[MAX_VALUE], MAX_BUDGET), Ok(MAX_BUDGET + 1_000_000_000));
    assert_eq!(solve(&[MAX_VALUE, 1], 0), Ok(1));
    assert_eq!(solve(&[MAX_VALUE, 600_000_000], 0), Ok(200_000_000));
    assert_eq!(solve(&vec![MAX_VALUE; MAX_COUNT], MAX_BUDGET), Ok(101_000_000_000));
}

#[test]
fn a_budget_just_short_of_levelling_the_largest_values() {
    // Between half the top and the top, a pair costs (g − 1) + (2g − 10⁹).
    let values = [1, MAX_VALUE].repeat(500_000);
    assert_eq!(solve(&values, 500_000 * 999_999_999 - 1), Ok(666_666_666));
}

#[test]
fn both_sides_of_the_budget_at_which_no_value_is_kept() {
    let values = [1, 999_999_937, MAX_VALUE];
    for k in 2_999_999_990..3_000_000_010 {
        check(&values, k);
    }
}

#[test]
fn both_sides_of_the_end_of_the_table() {
    // 128 values get a table of 2048 entries.
    for a in 2040..2060 {
        check(&[vec![2040; 127], vec![a]].concat(), 3);
    }
}

#[test]
fn limits_are_enforced() {
    for solve in [solve, plain::solve] {
        assert_eq!(solve(&[], 1), Err(LimitError::Count(0)));
        assert_eq!(solve(&vec![1; MAX_COUNT + 1], 1), Err(LimitError::Count(10_000_001)));
        assert_eq!(solve(&[1], MAX_BUDGET + 1), Err(LimitError::Budget(MAX_BUDGET + 1)));
        for value in [0, MAX_VALUE + 1, u32::MAX] {
            let values = [vec![1; 3000], vec![value]].concat();
            let error = Err(LimitError::Value { index: 3000, value: value.into() });
            assert_eq!(solve(&values, 1), error);
            assert_eq!(solve(&values, MAX_BUDGET), error);
        }
    }
}

fn budget() -> impl Strategy<Value = u64> {
    (0..=MAX_BUDGET, 0..60u32).prop_map(|(k, shift)| k >> shift)
}

/// Checks the answer for `k`, and for the budgets on both sides of its exact cost.
fn check(values: &[u32], k: u64) {
    let g = naive(values, k);
    let cost: u64 = values.iter().map(|&a| u64::from(a).next_multiple_of(g) - u64::from(a)).sum();
    assert_eq!(solve(values, k), Ok(g));
    assert_eq!(solve(values, cost), Ok(g));
    if cost > 0 {
        assert_eq!(solve(values, cost - 1), Ok(naive(values, cost - 1)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counted(values in vec(1..3000u32, 100..3000), k in budget(), sorted: bool) {
        let mut values = values;
        if sorted {
            values.sort_unstable();
        }
        check(&values, k >> 36);
    }

    #[test]
    fn listed(values in vec(1..200_000u32, 1..600), k in budget()) {
        check(&values, k >> 32);
        prop_assert_eq!(plain::solve(&values, k >> 32), Ok(naive(&values, k >> 32)));
    }

    #[test]
    fn runs_of_every_kind(
        runs in vec((prop_oneof![1..50u32, 1..5000u32, 300_000..400_000u32], 1..3000usize), 1..5),
        k in budget(),
    ) {
        let values: Vec<u32> = runs.into_iter().flat_map(|(a, count)| vec![a; count]).collect();
        check(&values, k >> 30);
    }

    #[test]
    fn one_common_value(values in vec(prop_oneof![9 => Just(997), 1 => 1..2000u32], 3000), k in budget()) {
        check(&values, k >> 38);
    }

    #[test]
    fn the_largest_values(values in vec(1..=MAX_VALUE, 1..6), k in budget()) {
        // The answer is ⌊(k + Σa)/t⌋ for some t, which leaves few enough to try.
        let total = k + values.iter().map(|&a| u64::from(a)).sum::<u64>();
        let mut g = total;
        while !affordable(&values, k, g) {
            g = total / (total / g + 1);
        }
        prop_assert_eq!(solve(&values, k), Ok(g));
        prop_assert_eq!(plain::solve(&values, k), Ok(g));
    }
}
