//! Pollard's rho with a step left out.

use super::{Mistake, crashes, multiply, trial_division, up_to};
use numtheory::{gcd, is_prime};

/// One way to run the search.
#[derive(Clone, Copy)]
struct Rho {
    /// Brent's way to find the cycle, or else Floyd's.
    brent: bool,
    /// How many differences are multiplied together before each gcd.
    batch: u64,
}

const FLOYD: Rho = Rho { brent: false, batch: 1 };
const BRENT: Rho = Rho { brent: true, batch: 1 };
const BATCHED: Rho = Rho { brent: false, batch: 128 };

impl Rho {
    /// The first gcd above 1 for x² + c from 2, which may be n, and the steps that it took.
    fn search(self, n: u64, c: u64) -> (u64, u64) {
        let next = |x| (multiply(x, x, n) + c) % n;
        let mut slow = 2;
        let mut fast = 2;
        let mut product = 1;
        let mut steps = 0u64;
        loop {
            if !self.brent {
                slow = next(slow);
                fast = next(fast);
            } else if (steps + 1).is_power_of_two() {
                slow = fast;
            }
            fast = next(fast);
            steps += 1;
            product = multiply(product, slow.abs_diff(fast), n);
            if steps.is_multiple_of(self.batch) && gcd(product, n) > 1 {
                return (gcd(product, n), steps);
            }
        }
    }

    /// A proper factor of the composite n, from the first `tries` constants.
    fn factor(self, n: u64, tries: u64) -> Option<u64> {
        (1..=tries).map(|c| self.search(n, c).0).find(|&factor| factor < n)
    }

    /// Whether n splits into primes with `tries` constants for each split.
    fn splits(self, n: u64, tries: u64) -> bool {
        let both_split = |factor| self.splits(factor, tries) && self.splits(n / factor, tries);
        n == 1 || is_prime(n) || self.factor(n, tries).is_some_and(both_split)
    }

    /// Whether every factor that is taken out of n in turn is a prime.
    fn finds_only_primes(self, n: u64) -> bool {
        let goes_on = |factor| is_prime(factor) && self.finds_only_primes(n / factor);
        n == 1 || is_prime(n) || self.factor(n, 20).is_some_and(goes_on)
    }
}

/// Trial division goes up to `bound`, and all is well if rho `works` on the rest.
fn after(bound: u64, what: &str, passes: usize, works: impl Fn(u64) -> bool + 'static) -> Mistake {
    let what = format!("divides up to {bound}, then {what}");
    crashes(what, up_to(passes), move |n, d| works(trial_division(n, d, bound).1))
}

pub fn all() -> Vec<Mistake> {
    let mut all = Vec::new();
    for (name, rho) in [("Floyd's", FLOYD), ("Brent's", BRENT)] {
        let what = format!("never retries {name} rho");
        for (bound, passes) in [(7, 0), (100, 1), (1000, 2), (10_000, 3), (1_000_000, 4)] {
            all.push(after(bound, &what, passes, move |n| rho.splits(n, 1)));
        }
        let what = format!("takes each factor from {name} rho for a prime");
        for (bound, passes) in [(20, 1), (37, 1), (100, 2), (500, 3), (100_000, 4)] {
            all.push(after(bound, &what, passes, move |n| rho.finds_only_primes(n)));
        }
    }
    let never_backtracks = "retries a batched rho but never backtracks";
    all.extend([
        after(1, "runs rho on small numbers too", 0, |n| {
            !n.is_multiple_of(4) || FLOYD.splits(4, 20)
        }),
        after(7, never_backtracks, 0, |n| BATCHED.splits(n, 100)),
        after(100, never_backtracks, 1, |n| BATCHED.splits(n, 100)),
        after(1000, "tries a batched rho three times", 2, |n| BATCHED.splits(n, 3)),
        after(1000, "stops rho after 10^5 steps", 4, |n| {
            n == 1 || is_prime(n) || FLOYD.search(n, 1).1 <= 100_000
        }),
    ]);
    all
}
