//! numtheory against num-integer, primal, machine-prime and primesieve.

use criterion::Criterion;
use numtheory::FactorTable;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::hint::black_box;
use std::process::Command;

/// Too many for the branch predictor to learn.
const COUNT: usize = 10_000;

pub fn all(criterion: &mut Criterion) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let random: Vec<u64> = (0..=COUNT).map(|_| rng.random()).collect();

    gcd(criterion, &random);
    primality(criterion, &random[1..]);
    sieve(criterion);
    factor_table(criterion);
}

fn gcd(criterion: &mut Criterion, random: &[u64]) {
    for (name, shift) in [("random", 0), ("one small", 54)] {
        let pairs: Vec<(u64, u64)> = random.windows(2).map(|w| (w[0], w[1] >> shift)).collect();
        let mut group = criterion.benchmark_group(format!("gcd {name}"));
        group.bench_function("numtheory", |b| {
            b.iter(|| digest(&pairs, |(a, b)| numtheory::gcd(a, b)))
        });
        group.bench_function("num-integer", |b| {
            b.iter(|| digest(&pairs, |(a, b)| num_integer::gcd(a, b)))
        });
    }
}

fn primality(criterion: &mut Criterion, random: &[u64]) {
    let next_prime = |&n: &u64| (n..).find(|&p| numtheory::is_prime(p)).expect("a prime");
    let primes: Vec<u64> = random.iter().map(next_prime).collect();
    for (name, numbers) in [("random", random), ("primes", &primes)] {
        let mut group = criterion.benchmark_group(format!("is_prime {name}"));
        let tests = [
            ("numtheory", numtheory::is_prime as fn(u64) -> bool),
            ("primal", primal::is_prime),
            ("machine-prime", |n| machine_prime::is_prime(n)),
        ];
        for (name, test) in tests {
            group.bench_function(name, |b| b.iter(|| digest(numbers, |n| test(n).into())));
        }
    }
}

fn sieve(criterion: &mut Criterion) {
    for exponent in [6, 9] {
        let limit = || black_box(10usize.pow(exponent));
        let ours = || numtheory::primes_up_to(limit() as u64);
        let mut group = criterion.benchmark_group(format!("sieve count 1e{exponent}"));
        group.sample_size(10).bench_function("numtheory", |b| b.iter(|| ours().count()));
        group.bench_function("primal", |b| b.iter(|| primal::StreamingSieve::prime_pi(limit())));
        // Starting a process would swamp a short count.
        if exponent == 9 && primesieve(1).is_some() {
            group.bench_function("primesieve", |b| b.iter(|| primesieve(limit())));
        }
        group.finish();

        let theirs = || primal::Sieve::new(limit()).primes_from(0).sum::<usize>();
        let mut group = criterion.benchmark_group(format!("sieve list 1e{exponent}"));
        group.sample_size(10).bench_function("numtheory", |b| b.iter(|| ours().sum::<u64>()));
        group.bench_function("primal", |b| b.iter(theirs));
    }
}

/// What one thread of the `primesieve` command prints for `limit`, if it is installed.
fn primesieve(limit: usize) -> Option<Vec<u8>> {
    let mut command = Command::new("primesieve");
    let output = command.args([&limit.to_string(), "--threads=1", "--quiet"]).output().ok()?;
    output.status.success().then_some(output.stdout)
}

/// primal divides by the primes of its sieve, which need only reach the root of the limit.
fn factor_table(criterion: &mut Criterion) {
    const LIMIT: u32 = 10_000_000;
    let new_table = || FactorTable::new(black_box(LIMIT));
    let new_sieve = || primal::Sieve::new(black_box(LIMIT).isqrt() as usize + 1);
    let by_table =
        |table: &FactorTable, n| table.factor(n).expect("in range").powers().len() as u64;
    let by_sieve =
        |sieve: &primal::Sieve, n| sieve.factor(n as usize).expect("in range").len() as u64;

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let numbers: Vec<u64> = (0..100_000).map(|_| rng.random_range(1..=LIMIT.into())).collect();

    let table = new_table();
    let sieve = new_sieve();
    let mut group = criterion.benchmark_group("factor 1e5 numbers");
    group.bench_function("numtheory", |b| b.iter(|| digest(&numbers, |n| by_table(&table, n))));
    group.bench_function("primal", |b| b.iter(|| digest(&numbers, |n| by_sieve(&sieve, n))));
    group.finish();

    let mut group = criterion.benchmark_group("sieve and factor 1e5 numbers");
    group.sample_size(10).bench_function("numtheory", |b| {
        b.iter(|| {
            let table = new_table();
            digest(&numbers, |n| by_table(&table, n))
        })
    });
    group.bench_function("primal", |b| {
        b.iter(|| {
            let sieve = new_sieve();
            digest(&numbers, |n| by_sieve(&sieve, n))
        })
    });
}

fn digest<T: Copy>(items: &[T], f: impl Fn(T) -> u64) -> u64 {
    black_box(items).iter().fold(0, |digest, &item| digest ^ f(item))
}
