//! What the benchmarks time for divxor.

use super::shapes::{most_divisors, padded, shuffled};
use super::{DivXor, Scale};
use crate::problems::Workload;
use crate::problems::{DEFAULT_SEED, Recipe, recipes};
use numtheory::primes_up_to;

const BASELINE: Option<&str> = Some("divxor.cpp");
const RICH: (&str, Option<&str>) = ("over 90,000 divisors", BASELINE);
/// With one factor of 2 or none, the solver needs a cell for half of the divisors or for all.
const ODD: (&str, Option<&str>) = ("odd n and primorials", BASELINE);
const OTHER: (&str, Option<&str>) = ("other large inputs", BASELINE);
const ANY: Scale = Scale { largest_n: u64::MAX, largest_k: 1 << 20 };

pub fn all() -> Vec<Workload> {
    let mut all = Vec::new();
    for Recipe { name, make, .. } in recipes(&DivXor, 5, DEFAULT_SEED) {
        let input = make();
        let group = match input.values.len() {
            ..10_000 => continue,
            90_000.. => RICH,
            _ if input.header[0].is_multiple_of(4) => OTHER,
            _ => ODD,
        };
        all.push(Workload::new(group, name, move |_| make()));
    }
    all.extend([
        Workload::new(RICH, "u64 maximum", |rng| shuffled(rng, &most_divisors(ANY, 2))),
        Workload::new(ODD, "odd u64 maximum", |rng| shuffled(rng, &most_divisors(ANY, 3))),
        Workload::new(ODD, "odd primes to 53", |rng| {
            shuffled(rng, &primes_up_to(53).skip(1).collect::<Vec<_>>())
        }),
        Workload::new(OTHER, "two primes above 1000", |rng| {
            shuffled(rng, &padded(ANY, &[1009, 1013]))
        }),
    ]);
    all
}
