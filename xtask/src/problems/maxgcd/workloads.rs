//! What the benchmarks time for maxgcd.

use super::shapes::{mixed_lengths, uniform};
use super::{MaxGcd, Scale, input};
use crate::problems::{DEFAULT_SEED, Recipe, recipes};
use crate::problems::{Rng, Workload};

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
    spread(wide, (100, 1, 1_000_000_000), &[(1, 0), (1, 4), (1, 6), (1, 7)]);
    spread(wide, (100, 900_000_000, 1_000_000_000), &[(1, 3), (1, 6)]);
    let wide_rich = ("n=100 a<=1e9, large k", wide.1);
    spread(wide_rich, (100, 1, 1_000_000_000), &[(1, 8), (1, 11)]);
    spread(("n=a=3e6", statement.1), (3_000_000, 1, 3_000_000), &[(1, 7), (1, 12), (1, 18)]);
    spread(("n=1e5 a<=1e9", None), (100_000, 1, 1_000_000_000), &[(1, 0), (1, 9), (3, 9)]);
    spread(("n=1e5 a<=1e9", None), (100_000, 500_000_000, 1_000_000_000), &[(2, 9)]);
    spread(("n=1e7 a<=1e9", None), (10_000_000, 1, 1_000_000_000), &[(3, 10), (1, 11)]);

    let mixed = move |rng: &mut Rng| input(mixed_lengths(rng, full.count, full.top), 10u64.pow(7));
    all.push(Workload::new(statement, "mixed-length k=1e7", mixed));
    for Recipe { name, make, .. } in recipes(&MaxGcd, 2, DEFAULT_SEED) {
        if make().values.len() as u64 == full.count {
            all.push(Workload::new(("generated tests", statement.1), name, move |_| make()));
        }
    }
    all
}
