//! The sieve and the primality test against trial division, primal and published values.

use numtheory::{is_prime, primes_up_to};
use rand::{rngs::Xoshiro256PlusPlus, RngExt, SeedableRng};

fn by_trial_division(n: u64) -> bool {
    n > 1 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0)
}

#[test]
fn every_small_limit_matches_trial_division() {
    let mut primes = Vec::new();
    for limit in 0..5000 {
        assert_eq!(is_prime(limit), by_trial_division(limit), "{limit}");
        primes.extend(by_trial_division(limit).then_some(limit));
        assert_eq!(primes_up_to(limit).collect::<Vec<_>>(), primes);
        assert_eq!(primes_up_to(limit).count(), primes.len());
    }
}

#[test]
fn prime_counts_match_oeis_a006880() {
    let counts = [4, 25, 168, 1229, 9592, 78498, 664_579, 5_761_455, 50_847_534];
    for (exponent, count) in (1..).zip(counts) {
        assert_eq!(primes_up_to(10u64.pow(exponent)).count(), count);
    }
}

#[test]
fn segments_join_up() {
    let span = 30 << 15;
    let all: Vec<u64> = primal::Primes::all().map(|p| p as u64).take(400_000).collect();
    assert!(primes_up_to(u64::MAX).take(all.len()).eq(all.iter().copied()));
    assert!((0..3 * span).filter(|&n| is_prime(n)).eq(primes_up_to(3 * span)));
    for limit in (span - 35..span + 35).chain(2 * span - 35..2 * span + 35) {
        let count = all.partition_point(|&p| p <= limit);
        assert_eq!(primes_up_to(limit).count(), count, "{limit}");
        assert_eq!(primes_up_to(limit).skip(1000).count(), count - 1000, "{limit}");
    }
    let mut spent = primes_up_to(100);
    assert_eq!((spent.nth(24), spent.next(), spent.next()), (Some(97), None, None));
}

#[test]
fn strong_pseudoprimes_are_composite() {
    // OEIS A001262 (base 2), A014233 (the first few prime bases), and the first to pass 2, 7, 61.
    let base_2 = [2047, 3277, 4033, 4681, 8321, 15841, 29341, 42799, 49141, 52633, 1_194_649];
    let first_bases = [
        1_373_653,
        25_326_001,
        3_215_031_751,
        2_152_302_898_747,
        3_474_749_660_383,
        341_550_071_728_321,
        3_825_123_056_546_413_051,
    ];
    for n in base_2.into_iter().chain(first_bases).chain([4_759_123_141]) {
        assert!(!is_prime(n), "{n}");
    }
    // Products of this form are often strong pseudoprimes.
    for p in primes_up_to(2_000_000) {
        assert!(!is_prime(p * (2 * p - 1)), "{p}");
    }
}

#[test]
fn large_numbers_match_primal() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let random = (0..100_000).map(|_| rng.random::<u64>() >> rng.random_range(0..50u32));
    let edges = [1 << 32, 4_759_123_141, 1 << 63, u64::MAX - 2000];
    for n in random.chain(edges.into_iter().flat_map(|n| n - 2000..=n + 2000)) {
        assert_eq!(is_prime(n), primal::is_prime(n), "{n}");
    }
}
