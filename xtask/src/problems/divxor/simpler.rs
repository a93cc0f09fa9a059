//! Simpler inputs: fewer divisors, else a smaller n, else fewer of them out of order.

use super::input;
use super::shapes::{ascending, descending, prime_up_to};
use super::statement::LARGEST_N;
use crate::problems::Input;
use crate::problems::{lower, sorted};
use numtheory::Factorization;

pub fn candidates(from: &Input) -> impl Iterator<Item = Input> {
    let n = from.header[0];
    let divisors = &from.values;
    let factorization = Factorization::from_divisors(n, divisors).expect("a legal input");
    let powers = factorization.powers();
    let primes: Vec<u64> = powers.iter().flat_map(|&(p, e)| vec![p; e as usize]).collect();

    // One prime in place of several keeps n about as large, for mistakes that need its size.
    let with_one_prime = |kept: &[u64], quarters: u64| {
        let rest: u64 = kept.iter().product();
        [kept, &[prime_up_to((n / rest * quarters / 4).min(LARGEST_N / rest))]].concat()
    };
    let mut numbers = vec![Vec::new()];
    for kept in 0..primes.len().min(3) {
        numbers.extend([4, 5, 6, 8].map(|quarters| with_one_prime(&primes[..kept], quarters)));
    }
    for size in (0..=primes.len().max(1).ilog2()).rev().map(|bits| 1 << bits) {
        for (i, piece) in primes.chunks(size).enumerate() {
            let rest = [&primes[..i * size], &primes[i * size + piece.len()..]].concat();
            numbers.extend([rest.clone(), with_one_prime(&rest, 8)]);
        }
    }
    for &(p, _) in powers {
        let replaced = |q| primes.iter().map(|&r| if r == p { q } else { r }).collect();
        numbers.extend(lower(p).map(prime_up_to).map(replaced));
    }
    numbers.dedup();
    numbers.retain(|primes| {
        let number = Factorization::from_primes(primes.iter().copied());
        number.is_some_and(|m| (m.divisor_count(), m.value()) < (divisors.len(), n))
    });

    let in_order = sorted(divisors);
    let ranks: Vec<usize> = divisors.iter().map(|d| in_order.partition_point(|c| c < d)).collect();
    let misplaced: Vec<usize> = (0..ranks.len()).filter(|&i| ranks[i] != i).collect();
    let one_placed = misplaced.into_iter().map({
        let ranks = ranks.clone();
        move |i| {
            let mut divisors = divisors.clone();
            divisors.swap(i, ranks[i]);
            input(n, divisors)
        }
    });
    let all_placed = (in_order != *divisors).then(|| input(n, in_order));

    let smaller = numbers.into_iter().flat_map(move |primes| {
        let plain = ascending(&primes);
        let as_before = ranks.iter().filter_map(|&rank| plain.values.get(rank).copied()).collect();
        let mut orders =
            vec![plain.clone(), input(plain.header[0], as_before), descending(&primes)];
        orders.dedup();
        orders
    });
    all_placed.into_iter().chain(smaller).chain(one_placed)
}
