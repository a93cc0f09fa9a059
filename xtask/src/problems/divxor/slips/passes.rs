//! Slips in finding the primes, and in the pass that each of them gets.

use super::super::reference::{full_power, xor_along};
use super::super::trial::rest_as_prime;
use super::{Divisors, PASSES, Slip, TEMPTING, slip};
use std::mem::swap;

/// XORs the cell of the first divisor into that of the second.
type Step = (u64, u64);

/// The cells after the `steps`, when each starts as `start(its divisor)`.
fn cells_after(list: &Divisors, start: fn(u64) -> u64, steps: &[Step]) -> Vec<u64> {
    let place = |d| list.ascending.partition_point(|&c| c < d);
    let mut cells: Vec<u64> = list.ascending.iter().map(|&d| start(d)).collect();
    for &(from, to) in steps {
        cells[place(to)] ^= cells[place(from)];
    }
    list.each(&|d| cells[place(d)])
}

/// The steps of the right solution, in order.
fn right_steps(list: &Divisors) -> Vec<Step> {
    let mut steps = Vec::new();
    for &p in &list.primes {
        steps.extend(list.ascending.iter().filter(|&d| d % p == 0).map(|&d| (d / p, d)));
    }
    steps
}

/// The cells after the right steps have been through `change`.
fn rearranged(list: &Divisors, change: fn(&mut Vec<Step>)) -> Vec<u64> {
    let mut steps = right_steps(list);
    change(&mut steps);
    cells_after(list, |d| d, &steps)
}

/// Goes up the list once, and takes into each d the cells of the c < d for which `takes(c, d)`.
fn one_sweep(list: &Divisors, takes: &dyn Fn(u64, u64) -> bool) -> Vec<u64> {
    let mut steps = Vec::new();
    for (i, &d) in list.ascending.iter().enumerate() {
        let taken = list.ascending[..i].iter().filter(|&&c| d % c == 0 && takes(c, d));
        steps.extend(taken.map(|&c| (c, d)));
    }
    cells_after(list, |d| d, &steps)
}

/// The prime factors of `d`, smallest first.
fn primes_of(list: &Divisors, d: u64) -> Vec<u64> {
    list.primes.iter().copied().filter(|&p| d.is_multiple_of(p)).collect()
}

/// Makes `passes(p)` passes for each prime p.
fn repeated(list: &Divisors, passes: &dyn Fn(u64) -> u32) -> Vec<u64> {
    let mut primes = Vec::new();
    for &p in &list.primes {
        primes.resize(primes.len() + passes(p) as usize, p);
    }
    xor_along(list.given, &primes)
}

fn exponent(list: &Divisors, p: u64) -> u32 {
    full_power(list.n, p).ilog(p)
}

/// Makes a pass for each prime but those that it `misses`.
fn without(list: &Divisors, misses: &dyn Fn(u64) -> bool) -> Vec<u64> {
    repeated(list, &|p| u32::from(!misses(p)))
}

fn is_largest(list: &Divisors, p: u64) -> bool {
    list.primes.last() == Some(&p)
}

/// Trial division while p·p is below the rest leaves a last p² whole.
fn square_taken_for_prime(list: &Divisors) -> Vec<u64> {
    let mut primes = list.primes.clone();
    if let Some(p) = primes.last_mut().filter(|p| exponent(list, **p) == 2) {
        *p *= *p;
    }
    xor_along(list.given, &primes)
}

/// Goes up the list, and divides each number out of n at most once. A search that ends `at_root`
/// of what is left takes that for a prime.
fn divided_once(list: &Divisors, at_root: bool) -> Vec<u64> {
    let mut rest = list.n;
    let mut found = Vec::new();
    for &d in &list.ascending[1..] {
        if at_root && d > rest / d {
            found.extend((rest > 1).then_some(rest));
            break;
        }
        if rest.is_multiple_of(d) {
            found.push(d);
            rest /= d;
        }
    }
    xor_along(list.given, &found)
}

pub fn all() -> Vec<Slip> {
    vec![
        slip(
            "You lose divisors such as d/4: either your passes go down the sorted list and must go \
             up, or you XOR in the answers of d's divisors instead of the divisors themselves.",
            PASSES,
            // XORing the answers of all smaller divisors into d happens to print the same.
            &[|l| rearranged(l, |steps| steps.reverse())],
        ),
        slip(
            "You take only d and each d/p, but the divisors of d/p count too: \
             XOR in the cell of d/p, not the number.",
            PASSES,
            &[|l| l.each(&|d| primes_of(l, d).iter().fold(d, |x, p| x ^ (d / p)))],
        ),
        slip(
            "You XOR the cell of d into that of d/p, but it must go the other way.",
            PASSES,
            &[|l| rearranged(l, |steps| steps.iter_mut().for_each(|(from, to)| swap(from, to)))],
        ),
        slip(
            "You XOR the finished answer of each d/p into d, so the divisors that they share \
             cancel out: put the loop over the primes outside the loop over the divisors.",
            PASSES,
            &[|l| one_sweep(l, &|c, d| l.primes.contains(&(d / c)))],
        ),
        slip(
            "You build the answer for d from d/p for just one prime p, which misses some divisors: \
             every prime needs a pass.",
            PASSES,
            &[
                |l| one_sweep(l, &|c, d| primes_of(l, d).first() == Some(&(d / c))),
                |l| one_sweep(l, &|c, d| primes_of(l, d).last() == Some(&(d / c))),
                |l| without(l, &|p| p != l.primes[0]),
            ],
        ),
        slip(
            "Your cells all start as 1, but the cell of each divisor d must start as d.",
            PASSES,
            &[|l| cells_after(l, |_| 1, &right_steps(l))],
        ),
        slip(
            "You make a pass each time that a prime divides n, but each prime needs just one.",
            TEMPTING,
            &[|l| repeated(l, &|p| exponent(l, p))],
        ),
        slip(
            "You make passes for more numbers than the primes of n: when you find a prime, \
             divide it out of n for as long as you can.",
            PASSES,
            &[
                |l| divided_once(l, false),
                |l| divided_once(l, true),
                |l| xor_along(l.given, &l.ascending[1..]),
            ],
        ),
        slip(
            "You miss a large prime factor of n: whatever is left of n after the small primes, \
             if above 1, needs a pass too.",
            TEMPTING,
            &[
                |l| without(l, &|p| is_largest(l, p) && exponent(l, p) == 1),
                |l| without(l, &|p| is_largest(l, p)),
                |l| without(l, &|p| p > l.n / p),
                |l| without(l, &|p| p == l.n),
                |l| without(l, &|p| p > 100),
            ],
        ),
        slip(
            "You take the square of a prime for a prime: \
             keep dividing while p * p <= what is left, not <.",
            TEMPTING,
            &[square_taken_for_prime],
        ),
        slip(
            "You look for primes only up to 1000000, but n can have larger prime factors: \
             they are in the list too.",
            PASSES,
            // A program that misses a prime past 31 bits has more likely kept it in an int.
            &[|l| without(l, &|p| (1_000_000..1 << 31).contains(&p))],
        )
        .passing(&[1, 2]),
        slip(
            "You take what is left of n after the small primes for a prime, but it can be \
             a product of two large ones: look for them in the list.",
            TEMPTING,
            &[|l| rest_as_prime(l.n, l.given, 100_000), |l| rest_as_prime(l.n, l.given, 1_000_000)],
        )
        .passing(&[1, 2, 3, 4]),
        slip(
            "You make no pass for the smallest prime factor of n: check where your search starts, \
             and remember that n can be odd or even.",
            PASSES,
            &[
                |l| without(l, &|p| p == 2),
                |l| without(l, &|p| p == l.primes[0]),
                |l| without(l, &|p| p == l.primes[0] && p > 2),
            ],
        ),
    ]
}
