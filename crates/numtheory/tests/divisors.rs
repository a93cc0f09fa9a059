//! Factorizations and divisor sets against the definition of a divisor.

use numtheory::DivisorError::{Missing, MissingFactors, NotADivisor, Repeated, Zero};
use numtheory::{
    is_prime, primes_up_to, DivisorSet, DivisorSetBuilder, Factorization, MAX_DIVISORS,
};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{rngs::Xoshiro256PlusPlus, RngExt, SeedableRng};

const P: u64 = 1_000_003;
const Q: u64 = 1_000_033;

fn naive_divisors(n: u64) -> Vec<u64> {
    (1..=n).filter(|d| n % d == 0).collect()
}

#[test]
fn small_numbers_match_the_definition() {
    for n in 1..3000 {
        let divisors = naive_divisors(n);
        let factorization = Factorization::from_divisors(n, &divisors).unwrap();
        assert_eq!(factorization.value(), n);
        let mut sums = factorization.divisors();
        factorization.sum_over_divisors(&mut sums, |a, b| a + b);
        let mut pairs: Vec<_> = factorization.divisors().into_iter().zip(sums).collect();
        pairs.sort_unstable();
        let sigma = |&d: &u64| (d, divisors.iter().filter(|&c| d % c == 0).sum());
        assert_eq!(pairs, divisors.iter().map(sigma).collect::<Vec<(u64, u64)>>());
    }
}

#[test]
fn only_the_true_set_is_accepted() {
    for n in 1..=16u64 {
        for members in 0..1u32 << (n + 1) {
            let list: Vec<u64> = (0..=n).filter(|d| members >> d & 1 == 1).collect();
            assert_eq!(DivisorSet::new(n, &list).is_ok(), list == naive_divisors(n), "{list:?}");
        }
    }
}

#[test]
fn large_numbers_in_any_order_and_any_pieces() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let cases: [&[u64]; 8] = [
        &[2; 63],
        &[3; 40],
        &[P, P, P],
        &[2, 2, 3, P, Q],
        &[997, 1009, 1009, 1013, 1019, 1021],
        &[18_446_744_073_709_551_557],
        &[3, 5, 17, 257, 641, 65537, 6_700_417],
        &[3, 3, 3, 5, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47],
    ];
    for primes in cases {
        let n = Factorization::from_primes(primes.iter().copied()).unwrap();
        let mut divisors = n.divisors();
        divisors.shuffle(&mut rng);
        let mut builder = DivisorSetBuilder::new(n.value()).unwrap();
        divisors.chunks(7).for_each(|piece| builder.extend(piece).unwrap());
        let set = builder.finish().unwrap();
        assert_eq!(set.factorization(), &n);
        assert!(set.iter().eq(divisors));
    }
}

#[test]
fn each_fault_is_named() {
    let cases: [(u64, &[u64], _); 12] = [
        (0, &[1], Zero),
        (15, &[1, 15], Missing { divisor: 3 }),
        (16, &[1, 4, 16], Missing { divisor: 2 }),
        (12, &[1, 2, 6, 12], Missing { divisor: 3 }),
        (6, &[1, 2, 2, 6], Repeated { index: 2, value: 2 }),
        (6, &[1, 0], NotADivisor { index: 1, value: 0 }),
        (6, &[1, 12], NotADivisor { index: 1, value: 12 }),
        (6, &[5], NotADivisor { index: 0, value: 5 }),
        (P * Q, &[1, P * Q], MissingFactors { composite: P * Q }),
        (P * P * Q, &[1, P * P, Q, P * P * Q], MissingFactors { composite: P * P }),
        (P * Q, &[1, P, P * Q], Missing { divisor: Q }),
        (P * Q, &[1, 0, P, Q], NotADivisor { index: 1, value: 0 }),
    ];
    for (n, list, error) in cases {
        assert_eq!(DivisorSet::new(n, list), Err(error), "{n} {list:?}");
    }
    let mut builder = DivisorSetBuilder::new(6).unwrap();
    builder.extend(&[1, 2]).unwrap();
    assert_eq!(builder.extend(&[3, 1]), Err(Repeated { index: 3, value: 1 }));
    assert_eq!(builder.finish(), Err(Missing { divisor: 6 }));
}

#[test]
fn every_missing_divisor_is_found() {
    let divisors = naive_divisors(720_720);
    for (i, &divisor) in divisors.iter().enumerate() {
        let list = [&divisors[..i], &divisors[i + 1..]].concat();
        assert_eq!(DivisorSet::new(720_720, &list), Err(Missing { divisor }));
    }
}

/// The most divisors of `n` times powers of `primes` with falling exponents.
fn most_divisors(n: u64, primes: &[u64], most: u32) -> usize {
    let with = |e| Some((n.checked_mul(primes[0].checked_pow(e)?)?, e));
    let counts = (1..=most)
        .map_while(with)
        .map(|(n, e)| (e as usize + 1) * most_divisors(n, &primes[1..], e));
    counts.max().unwrap_or(1)
}

#[test]
fn the_stated_maxima_hold() {
    let primes: Vec<u64> = primes_up_to(100).collect();
    assert_eq!(most_divisors(1, &primes, 64), MAX_DIVISORS);
    assert_eq!(most_divisors(1, &primes[1..], 64), 49_152, "odd divisors are indexed by u16");
}

#[test]
fn one_is_the_empty_product() {
    assert_eq!(Factorization::default().to_string(), "1");
}

/// Prime powers on both sides of 32 bits, and sets of them that fill several 32-bit products.
#[test]
fn every_size_of_prime_power_is_placed_and_its_neighbours_refused() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let edges = [65_521, 65_537, 4_294_967_291, 4_294_967_311];
    for _ in 0..2000 {
        let mut primes = Vec::new();
        let mut room = u64::MAX >> rng.random_range(0..4);
        for _ in 0..rng.random_range(1..8) {
            let near = rng.random::<u64>() >> rng.random_range(24..64);
            let any_prime = (near..).find(|&p| is_prime(p)).unwrap();
            let p = *[2, 3, any_prime, *edges.choose(&mut rng).unwrap()].choose(&mut rng).unwrap();
            let exponent = rng.random_range(0..=room.ilog(p));
            primes.extend((0..exponent).map(|_| p));
            room /= p.pow(exponent);
        }
        let n = Factorization::from_primes(primes).unwrap();
        let mut divisors = n.divisors();
        divisors.shuffle(&mut rng);
        assert!(DivisorSet::new(n.value(), &divisors).unwrap().iter().eq(divisors.clone()), "{n}");

        let index = divisors.len();
        let value = divisors[0] ^ (1 << rng.random_range(0..64));
        divisors.push(value);
        let fault = match n.value().checked_rem(value) {
            Some(0) => Repeated { index, value },
            _ => NotADivisor { index, value },
        };
        assert_eq!(DivisorSet::new(n.value(), &divisors), Err(fault), "{n}");
    }
}
