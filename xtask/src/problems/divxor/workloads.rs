//! What the benchmarks time for divxor.

use super::shapes::{most_divisors, padded, shuffled};
use super::{DivXor, Scale};
use crate::problems::Workload;
use crate::problems::{DEFAULT_SEED, Recipe, recipes};

pub fn all() -> Vec<Workload> {
    let baseline = Some("divxor.cpp");
    let (rich, other) = (("over 90,000 divisors", baseline), ("other large inputs", baseline));
    let mut all = Vec::new();
    for Recipe { name, make, .. } in recipes(&DivXor, 5, DEFAULT_SEED) {
        let group = match make().values.len() {
            90_000.. => rich,
            10_000.. => other,
            _ => continue,
        };
        all.push(Workload::new(group, name, move |_| make()));
    }
    const ANY: Scale = Scale { largest_n: u64::MAX, largest_k: 1 << 20 };
    all.extend([
        Workload::new(other, "u64 maximum", |rng| shuffled(rng, &most_divisors(ANY, 2))),
        Workload::new(other, "odd u64 maximum", |rng| shuffled(rng, &most_divisors(ANY, 3))),
        Workload::new(other, "two primes above 1000", |rng| {
            shuffled(rng, &padded(ANY, &[1009, 1013]))
        }),
    ]);
    all
}
