//! The slips of maxgcd, in one file for each step of the usual solution.

mod candidates;
mod formula;
mod price;
mod telling;

pub use telling::inputs as telling_inputs;

use super::parts;
use super::statement::MAX_A;
use super::usual::{Accepts, Facts, count_down};
use crate::problems::slip::{Form, Slip};

const EVERY_GCD: &str = "30 points: try every gcd";
const FEWER_CANDIDATES: &str = "Fewer candidates";
const CHEAPER_PRICE: &str = "A cheaper price";
const TEMPTING: &str = "Tempting mistakes";

/// The usual searches. They agree as long as the test of a g is right.
const SEARCHES: [fn(&Facts, Accepts) -> Option<u64>; 5] = [
    |f, accepts| f.solve_with(accepts),
    |f, accepts| f.levelled().or_else(|| from_the_limit(f, accepts)),
    |f, accepts| count_down(f.level, accepts),
    |f, accepts| count_down(f.smallest + f.k, accepts),
    |f, accepts| count_down(f.largest + f.k, accepts),
];

/// Counts down from the limit on values, but skips the gcds that no value can reach: a test
/// treats them all alike.
fn from_the_limit(f: &Facts, accepts: Accepts) -> Option<u64> {
    if accepts(MAX_A) { Some(MAX_A) } else { count_down(MAX_A.min(f.largest + f.k), accepts) }
}

pub fn all() -> Vec<Slip> {
    let mut all = price::all();
    all.extend(candidates::all());
    all.extend(formula::all());
    all
}

fn form(solve: impl Fn(&Facts) -> Option<u64> + 'static) -> Form {
    Box::new(move |input| {
        let (values, k) = parts(input);
        solve(&Facts::new(values, k)).map(|g| vec![g])
    })
}

/// A slip whose forms are these whole `solutions`.
fn solving(
    advice: &'static str,
    section: &'static str,
    solutions: &[fn(&Facts) -> Option<u64>],
) -> Slip {
    Slip::new(advice, section, solutions.iter().copied().map(form).collect())
}

/// A slip whose forms are the usual searches, each with each of these wrong `tests` of a g.
fn accepting(
    advice: &'static str,
    section: &'static str,
    tests: &[fn(&Facts, u64) -> bool],
) -> Slip {
    let mut forms = Vec::new();
    for &test in tests {
        for search in SEARCHES {
            forms.push(form(move |f| search(f, &|g| test(f, g))));
        }
    }
    Slip::new(advice, section, forms)
}
