//! The solver against the definition.

use numtheory::Factorization;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn xor_of_divisors(d: u64, candidates: &[u64]) -> u64 {
    candidates.iter().filter(|&c| d % c == 0).fold(0, |xor, c| xor ^ c)
}

fn check(n: u64, divisors: &[u64]) {
    let expected = divisors.iter().map(|&d| xor_of_divisors(d, divisors)).collect();
    assert_eq!(divxor::solve(n, divisors), Ok(expected), "n = {n}");
}

#[test]
fn all_small_inputs() {
    for n in 1..5000 {
        check(n, &(1..=n).filter(|d| n % d == 0).collect::<Vec<_>>());
    }
}

#[test]
fn the_top_bit() {
    check(1 << 63, &(0..64).map(|e| 1 << e).collect::<Vec<_>>());
    check(3 << 62, &(0..63).flat_map(|e| [1 << e, 3 << e]).collect::<Vec<_>>());
}

#[test]
fn the_most_divisors() {
    let primes = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 5, 5, 7, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    let divisors = Factorization::from_primes(primes).unwrap().divisors();
    let answers = divxor::solve(18_401_055_938_125_660_800, &divisors).unwrap();
    for (&d, answer) in divisors.iter().zip(answers).rev().step_by(1009) {
        assert_eq!(answer, xor_of_divisors(d, &divisors));
    }
}

fn shuffled_divisors() -> impl Strategy<Value = (u64, Vec<u64>)> {
    let prime = select(&[2, 2, 2, 3, 3, 5, 7, 11, 997, 1009, 1013, 65537, 4_294_967_291][..]);
    vec(prime, 0..16)
        .prop_filter_map("overflow", Factorization::from_primes)
        .prop_flat_map(|n| (Just(n.value()), Just(n.divisors()).prop_shuffle()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_primes_in_any_order((n, divisors) in shuffled_divisors()) {
        check(n, &divisors);
    }

    #[test]
    fn any_changed_value_is_refused((n, mut divisors) in shuffled_divisors(), bit in 0..64u32) {
        divisors[0] ^= 1u64 << bit;
        prop_assert!(divxor::solve(n, &divisors).is_err());
    }
}
