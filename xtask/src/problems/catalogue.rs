//! The proof of strength: every wrong solution loses exactly the subtasks that it should.

use super::slip::{Slip, could_print};
use super::{ALL, Input, recipes};
use std::iter::zip;

/// More simple steps than any judge runs in a second.
const TOO_MANY_STEPS: u64 = 500_000_000;

/// Whether a solution fails on an input, given the right answer.
type Fails = Box<dyn Fn(&Input, &[u64]) -> bool>;

pub struct Mistake {
    pub what: String,
    /// The subtasks that it should still pass.
    pub passes: &'static [usize],
    fails: Fails,
    /// Whether some short list exposes it.
    pub short: bool,
}

impl Mistake {
    /// A solution that prints what `solve` returns, or crashes where that is `None`.
    pub fn wrong(
        what: impl Into<String>,
        passes: &'static [usize],
        solve: impl Fn(&Input) -> Option<Vec<u64>> + 'static,
    ) -> Self {
        let fails = move |input: &Input, answer: &[u64]| solve(input).as_deref() != Some(answer);
        Self { what: what.into(), passes, fails: Box::new(fails), short: true }
    }

    /// A right solution that takes as many `steps` as that counts.
    pub fn slow(
        what: impl Into<String>,
        passes: &'static [usize],
        steps: impl Fn(&Input) -> u64 + 'static,
    ) -> Self {
        let fails = move |input: &Input, _: &[u64]| steps(input) > TOO_MANY_STEPS;
        Self { what: what.into(), passes, fails: Box::new(fails), short: true }
    }

    /// One for each form of each of the `slips`.
    pub fn of_slips(slips: Vec<Slip>) -> Vec<Self> {
        let mut all = Vec::new();
        for Slip { advice, forms, passes, .. } in slips {
            for (i, form) in forms.into_iter().enumerate() {
                let fails = move |input: &Input, answer: &[u64]| !could_print(&form, input, answer);
                let what = format!("{advice} (form {i})");
                all.push(Self { what, passes, fails: Box::new(fails), short: true });
            }
        }
        all
    }

    /// Whether it fails on `input`, whose right answer is `answer`.
    pub fn fails(&self, input: &Input, answer: &[u64]) -> bool {
        (self.fails)(input, answer)
    }

    pub fn needs_a_long_list(self) -> Self {
        Self { short: false, ..self }
    }
}

#[test]
fn each_mistake_passes_exactly_its_subtasks() {
    let mut surprises = Vec::new();
    for (problem, seed) in ALL.iter().flat_map(|p| (0..3).map(move |seed| (*p, seed))) {
        for subtask in 1..=problem.rules().points.len() {
            let recipes = recipes(problem, subtask, seed);
            let mut inputs: Vec<Input> = recipes.iter().map(|recipe| (recipe.make)()).collect();
            // Most mistakes fall to a short list, which is quick to try.
            inputs.sort_by_key(|input| input.values.len());
            let answers: Vec<_> = inputs.iter().map(|input| problem.reference(input)).collect();
            for mistake in problem.mistakes() {
                let passes = zip(&inputs, &answers).all(|(i, answer)| !mistake.fails(i, answer));
                if passes != mistake.passes.contains(&subtask) {
                    let verb = if passes { "passes" } else { "fails" };
                    surprises.push(format!("seed {seed}: {}: {verb} {subtask}", mistake.what));
                }
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}
