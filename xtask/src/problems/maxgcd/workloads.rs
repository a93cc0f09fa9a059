//! What the benchmarks time for maxgcd.

use super::shapes::{flat_curve, mixed_lengths, uniform};
use super::{MaxGcd, Scale, input};
use crate::problems::{DEFAULT_SEED, Input, Recipe, recipes};
use crate::problems::{Rng, Workload};
use rand::seq::SliceRandom;

const BILLION: u64 = 1_000_000_000;

pub fn all() -> Vec<Workload> {
    let mut all = Vec::new();
    let full = Scale::of(2);
    // Values from `least` to `top`, with budgets written as a digit and a power of ten.
    let mut spread = |group, (count, least, top), budgets: &[(u64, u32)]| {
        for &(digit, exponent) in budgets {
            let shape = if least == 1 { "uniform" } else { "clustered" };
            let name = format!("{shape} k={digit}e{exponent}");
            let make = move |rng: &mut Rng| {
                input(uniform(rng, count, least..=top), digit * 10u64.pow(exponent))
            };
            all.push(Workload { slow: count >= 10_000_000, ..Workload::new(group, name, make) });
        }
    };
    let statement = ("n=3e5", Some("maxgcd.cpp"));
    let budgets = [(1, 9), (1, 0), (1, 6), (1, 7), (3, 10), (1, 18)];
    spread(statement, (full.count, 1, full.top), &budgets);
    spread(statement, (full.count, full.top - 1000, full.top), &[(1, 7), (1, 9)]);
    let wide = ("n=100 a<=1e9", Some("maxgcd_wide.cpp"));
    let budgets: Vec<_> = (0..=8).map(|exponent| (1, exponent)).collect();
    spread(wide, (100, 1, BILLION), &budgets);
    spread(wide, (100, 800_000_000, BILLION), &budgets);
    spread(("n=100 a<=1e9, large k", wide.1), (100, 1, BILLION), &[(1, 11)]);
    spread(("n=a=3e6", statement.1), (3_000_000, 1, 3_000_000), &[(1, 7), (1, 12), (1, 18)]);
    spread(("n=1e5 a<=1e9", None), (100_000, 1, BILLION), &[(1, 0), (3, 9)]);
    spread(("n=1e5 a<=1e9", None), (100_000, BILLION / 2, BILLION), &[(2, 9)]);
    spread(("n=1e6 a<=1e9", None), (1_000_000, 1, BILLION), &[(5, 9)]);
    let most = ("n=1e7 a<=1e9", None);
    spread(most, (10_000_000, 1, BILLION), &[(2, 9), (3, 10), (2, 11)]);

    let mut slow = |name, make: fn(&mut Rng) -> Input| {
        all.push(Workload { slow: true, ..Workload::new(most, name, make) });
    };
    slow("a cluster above ten spread values", |rng| cluster_above(rng, 10));
    slow("a cluster above a spread tenth", |rng| cluster_above(rng, 1_000_000));
    slow("flat cost from 5e8 to 1e9", |rng| flat_cost(rng, 10_000_000, BILLION / 2, BILLION));
    slow("flat cost from 2e5, a third spread", |rng| flat_cost(rng, 6_400_000, 200_000, 360_000));
    slow("flat cost from 4e5, a third spread", |rng| flat_cost(rng, 6_400_000, 400_000, 720_000));

    let mixed = move |rng: &mut Rng| input(mixed_lengths(rng, full.count, full.top), 10u64.pow(7));
    all.push(Workload::new(statement, "mixed-length k=1e7", mixed));
    for Recipe { name, make, .. } in recipes(&MaxGcd, 2, DEFAULT_SEED) {
        if make().values.len() as u64 == full.count {
            all.push(Workload::new(("generated tests", statement.1), name, move |_| make()));
        }
    }
    all
}

/// 10⁷ values in the top hundredth of the range, but for `spread` of them. A search that counts
/// from the smallest value up crosses the whole range for each candidate.
fn cluster_above(rng: &mut Rng, spread: u64) -> Input {
    let mut values = uniform(rng, spread, 1..=BILLION);
    values.extend(uniform(rng, 10_000_000 - spread, BILLION / 100 * 99..=BILLION));
    values.shuffle(rng);
    input(values, 10 * BILLION)
}

/// Every g from `low` to `high` only just misses the budget, so no bound or subset rejects it.
///
/// `count` values lie in that range. Their cost falls with g as fast as that of the other values
/// rises. Those are spread up to 10⁹, and there are none if `high` is twice `low`.
fn flat_cost(rng: &mut Rng, count: u64, low: u64, high: u64) -> Input {
    let raised_sum = count * low / (high - low) * high;
    let mut values = flat_curve(count, low..high, raised_sum);
    let cost = raised_sum - values.iter().sum::<u64>();
    let spread = 2 * count * (2 * low - high) / (high - low);
    values.extend(uniform(rng, spread, 1..=BILLION));
    values.shuffle(rng);
    // The cost of the spread values has a standard deviation of g·√(spread/12).
    let noise = 5 * high * (spread / 12).isqrt();
    input(values, cost - noise - 1)
}
