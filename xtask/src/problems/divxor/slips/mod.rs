//! The slips of divxor. Mistakes of order are not among them, as any problem can have those.

mod definition;
mod passes;
mod telling;

pub use telling::inputs as telling_inputs;

use super::reference::primes;
use crate::problems::slip::{Form, Slip};
use crate::problems::sorted;

const DEFINITION: &str = "10 points: the definition";
const PAIRS: &str = "25 points: divisors come in pairs";
const SIEVE: &str = "40 points: a sieve";
const ONLY_THE_LIST: &str = "60 points: only the list";
const PASSES: &str = "100 points: one prime at a time";
const TEMPTING: &str = "Tempting mistakes";

/// An input, and what a solution first works out from it.
struct Divisors<'a> {
    n: u64,
    given: &'a [u64],
    ascending: Vec<u64>,
    primes: Vec<u64>,
}

impl Divisors<'_> {
    /// `answer(d)` for each d, in the order of the input.
    fn each(&self, answer: &dyn Fn(u64) -> u64) -> Vec<u64> {
        self.given.iter().map(|&d| answer(d)).collect()
    }
}

pub fn all() -> Vec<Slip> {
    let mut all = definition::all();
    all.extend(passes::all());
    all
}

/// A slip whose forms are these `solutions`.
fn slip(
    advice: &'static str,
    section: &'static str,
    solutions: &[fn(&Divisors) -> Vec<u64>],
) -> Slip {
    let mut forms: Vec<Form> = Vec::new();
    for &solve in solutions {
        forms.push(Box::new(move |input| {
            let (n, given) = (input.header[0], &input.values);
            Some(solve(&Divisors { n, given, ascending: sorted(given), primes: primes(given) }))
        }));
    }
    Slip::new(advice, section, forms)
}
