//! Right solutions that take too long.

use super::super::reference::primes;
use super::{Mistake, up_to};
use crate::problems::sorted;

/// Following a link of a chain or of a search tree takes about this many steps.
const STEPS_A_LINK: u64 = 2;

/// Neighbours in libstdc++'s list of bucket counts, around those that matter here.
const BUCKET_COUNTS: [u64; 7] = [26_267, 28_411, 45_481, 49_201, 85_229, 92_203, 410_857];

/// What an `unordered_map` grows through when nothing is reserved, from 10273 on.
const GROWTH: [u64; 5] = [10_273, 20_753, 42_043, 85_229, 172_933];

fn slow(
    what: impl Into<String>,
    passes: usize,
    steps: impl Fn(u64, &[u64]) -> u64 + 'static,
) -> Mistake {
    Mistake::slow(what, up_to(passes), move |input| steps(input.header[0], &input.values))
}

fn first_from(counts: &[u64], least: usize) -> u64 {
    counts.iter().copied().find(|&count| count >= least as u64).expect("a large enough count")
}

/// The steps of one look-up for each divisor and each prime, in a table with chained `buckets`.
fn look_ups(d: &[u64], buckets: u64) -> u64 {
    let places = sorted(&d.iter().map(|d| d % buckets).collect::<Vec<_>>());
    let links: usize = places.chunk_by(u64::eq).map(|chain| chain.len().pow(2) / 2).sum();
    links as u64 * primes(d).len() as u64 * STEPS_A_LINK
}

pub fn all() -> Vec<Mistake> {
    let short = [
        slow("tries every number up to each divisor", 3, |_, d| {
            d.iter().fold(0, |sum, &d| d.saturating_add(sum))
        }),
        slow("tries every number up to each divisor's root", 4, |_, d| {
            d.iter().map(|d| d.isqrt()).sum()
        }),
        slow("factors n by trial division", 4, |_, d| primes(d).last().map_or(0, |p| p.isqrt())),
    ];
    let mut long = vec![
        slow("tries every number up to n for each divisor", 2, |n, d| {
            n.saturating_mul(d.len() as u64)
        }),
        slow("tries every pair of divisors", 4, |_, d| (d.len() as u64).pow(2) / 2),
        slow("tries every pair of odd divisors", 4, |_, d| {
            (d.iter().filter(|&d| d % 2 == 1).count() as u64).pow(2)
        }),
        slow("finds d over each product of its primes in a tree", 4, |_, d| {
            let primes = primes(d);
            let products = |&d: &u64| 1 << primes.iter().filter(|&p| d % p == 0).count();
            d.iter().map(products).sum::<u64>() * u64::from(d.len().ilog2()) * STEPS_A_LINK
        }),
        slow("sorts with the first divisor as the pivot", 4, |_, d| {
            let is_ordered = d.is_sorted() || d.iter().rev().is_sorted();
            if is_ordered { (d.len() as u64).pow(2) / 2 } else { 0 }
        }),
        slow("hashes by the low 16 bits", 4, |_, d| look_ups(d, 1 << 16)),
        slow("uses an unordered_map", 4, |_, d| look_ups(d, first_from(&GROWTH, d.len()))),
    ];
    for times in [1, 2, 4] {
        long.push(slow(format!("reserves {times} * k in an unordered_map"), 4, move |_, d| {
            look_ups(d, first_from(&BUCKET_COUNTS, times * d.len()))
        }));
    }
    for buckets in [107_897, 202_409, 277_261] {
        let what = format!("reserves {buckets} buckets in an unordered_map");
        long.push(slow(what, 4, move |_, d| look_ups(d, buckets)));
    }
    short.into_iter().chain(long.into_iter().map(Mistake::needs_a_long_list)).collect()
}
