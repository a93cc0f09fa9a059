//! All that the verbs know of a problem.

use super::{Rules, family::Draft, slip::Slip};
use anyhow::Result;
use rand::SeedableRng;
use sha2::{Digest, Sha256};

/// A named generator, because rand's default ones may change between releases.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A generator for each `label`, so that adding a test does not change the others.
pub fn rng(seed: u64, label: &str) -> Rng {
    Rng::from_seed(Sha256::digest(format!("{seed} {label}")).into())
}

/// A problem of our own. `problems::ALL` lists them.
pub trait BuiltIn: Sync {
    /// The statement's limits, samples and validator.
    fn rules(&self) -> &'static Rules;

    /// What the real solver prints for the input `text`.
    fn solve(&self, text: &[u8]) -> Result<Vec<u8>>;

    /// The answer by a plain method that shares no code with the solver.
    fn reference(&self, input: &Input) -> Vec<u64>;

    /// What is wrong with the numbers `printed` for a legal `input`, or `None` if they are right.
    fn objection(&self, input: &Input, printed: &[u64]) -> Option<String>;

    /// The ordinary mistakes of logic.
    fn slips(&self) -> Vec<Slip>;

    /// Short inputs on which the slips differ, most telling first.
    fn telling_inputs(&self) -> Vec<Input>;

    /// The tests of `subtask`, in order.
    fn drafts(&self, subtask: usize) -> Vec<Draft>;

    /// An input of `subtask` from any family, at a random scale with about `length` values at most.
    fn probe(&self, rng: &mut Rng, subtask: usize, length: u64) -> Input;

    /// Inputs that are strictly simpler than `input`, boldest first. Illegal ones are skipped.
    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a>;

    /// The inputs of the benchmarks.
    fn workloads(&self) -> Vec<Workload>;

    /// The catalogue of wrong solutions: the slips, and rarer ones.
    #[cfg(test)]
    fn mistakes(&self) -> Vec<crate::problems::catalogue::Mistake>;
}

/// A line of numbers, and then a line with a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// The first line.
    pub header: Vec<u64>,
    /// The second line.
    pub values: Vec<u64>,
}

impl Input {
    /// The input as a judge would give it.
    pub fn text(&self) -> Vec<u8> {
        [line(&self.header), line(&self.values)].concat()
    }
}

pub fn line(numbers: &[u64]) -> Vec<u8> {
    let mut text = Vec::new();
    judgeio::write_line(&mut text, numbers, |&x| x).expect("writing to memory");
    text
}

/// An input to time.
pub struct Workload {
    /// The rows of a group share a geometric mean.
    pub group: &'static str,
    /// The name of the row.
    pub name: String,
    /// The C++ file in `benches/baselines` that can solve it, if any.
    pub baseline: Option<&'static str>,
    /// Whether it takes seconds, so that `--quick` leaves it out.
    pub slow: bool,
    /// Makes the input.
    pub make: Box<dyn Fn() -> Input>,
}

impl Workload {
    pub(crate) fn new(
        (group, baseline): (&'static str, Option<&'static str>),
        name: impl Into<String>,
        make: impl Fn(&mut Rng) -> Input + 'static,
    ) -> Self {
        let make = Box::new(move || make(&mut rng(0, group)));
        Self { group, name: name.into(), baseline, slow: false, make }
    }
}
