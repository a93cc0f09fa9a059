//! gcd against its definition and num-integer.

use numtheory::{gcd, gcd_all};
use rand::{rngs::Xoshiro256PlusPlus, RngExt, SeedableRng};

#[test]
fn small_pairs_match_the_definition() {
    for a in 0..300u64 {
        for b in 0..300 {
            let largest = (1..=a.max(b)).rev().find(|d| a % d == 0 && b % d == 0);
            assert_eq!(gcd(a, b), largest.unwrap_or(0), "gcd({a}, {b})");
        }
    }
}

#[test]
fn all_sizes_match_num_integer() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut any = move || rng.random::<u64>() >> rng.random_range(0..64u32);
    let mut values = vec![0, 1, 1 << 63, u64::MAX, u64::MAX - 1];
    values.extend((0..300).map(|_| any()));
    for &a in &values {
        for &b in &values {
            let shared = any() >> 32;
            for (a, b) in [(a, b), ((a >> 32) * shared, (b >> 32) * shared)] {
                assert_eq!(gcd(a, b), num_integer::gcd(a, b), "gcd({a}, {b})");
            }
        }
    }
}

#[test]
fn many_values() {
    assert_eq!(gcd_all([]), 0);
    assert_eq!(gcd_all([0, 12, 0, 18, 27]), 3);
    assert_eq!(gcd_all([6, 10, 15].into_iter().chain(1..)), 1, "stops at 1");
}
