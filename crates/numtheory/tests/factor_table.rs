//! The table of smallest prime factors against trial division and primal.

use numtheory::FactorTable;

fn by_trial_division(mut n: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    while let Some(p) = (2..=n).find(|p| n % p == 0) {
        primes.push(p);
        n /= p;
    }
    primes
}

#[test]
fn every_small_limit_matches_trial_division() {
    for limit in 0..400 {
        let table = FactorTable::new(limit);
        for n in 1..=u64::from(limit) {
            let primes = by_trial_division(n);
            assert_eq!(table.smallest_factor(n), primes.first().copied(), "{n} of {limit}");
            assert!(table.prime_factors(n).unwrap().eq(primes), "{n} of {limit}");
        }
    }
}

#[test]
fn numbers_outside_the_table_are_refused() {
    for limit in [0, 1, 2, 99, 100] {
        let table = FactorTable::new(limit);
        for n in [0, u64::from(limit) + 1, (1 << 32) + 2, u64::MAX] {
            assert_eq!(table.smallest_factor(n), None, "{n} of {limit}");
            assert_eq!(table.factor(n), None, "{n} of {limit}");
        }
    }
}

#[test]
fn several_segments_match_primal() {
    let limit = 1009 * 1009;
    let table = FactorTable::new(limit);
    let sieve = primal::Sieve::new(1009);
    for n in 1..=limit {
        let powers = sieve.factor(n as usize).unwrap();
        let powers: Vec<_> = powers.into_iter().map(|(p, e)| (p as u64, e as u32)).collect();
        assert_eq!(table.factor(n.into()).unwrap().powers(), powers, "{n}");
    }
}
