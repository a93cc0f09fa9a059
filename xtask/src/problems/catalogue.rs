//! The proof of strength: every wrong solution is caught where it should be, and shrunk.

use super::ALL;
use crate::problems::Input;
use crate::stress;

/// More simple steps than any judge runs in a second.
const TOO_MANY_STEPS: u64 = 500_000_000;

/// How many runs of a program fit in the first few seconds of `stress`.
const MOST_RUNS: usize = 3000;

/// Whether a solution fails on an input, given the right answer.
type Fails = Box<dyn Fn(&Input, &[u64]) -> bool>;

pub struct Mistake {
    what: &'static str,
    /// The subtasks that it should still pass.
    passes: &'static [usize],
    fails: Fails,
    /// Whether some short list exposes it.
    short: bool,
}

impl Mistake {
    /// A solution that prints what `solve` returns, or crashes where that is `None`.
    pub fn wrong(
        what: &'static str,
        passes: &'static [usize],
        solve: impl Fn(&Input) -> Option<Vec<u64>> + 'static,
    ) -> Self {
        let fails = move |input: &Input, answer: &[u64]| solve(input).as_deref() != Some(answer);
        Self { what, passes, fails: Box::new(fails), short: true }
    }

    /// A right solution that takes as many `steps` as that counts.
    pub fn slow(
        what: &'static str,
        passes: &'static [usize],
        steps: impl Fn(&Input) -> u64 + 'static,
    ) -> Self {
        let fails = move |input: &Input, _: &[u64]| steps(input) > TOO_MANY_STEPS;
        Self { what, passes, fails: Box::new(fails), short: true }
    }

    pub fn needs_a_long_list(self) -> Self {
        Self { short: false, ..self }
    }
}

#[test]
fn each_mistake_passes_exactly_its_subtasks() {
    let mut surprises = Vec::new();
    for (problem, seed) in ALL.iter().flat_map(|p| (0..3).map(move |seed| (*p, seed))) {
        let answered = |input: Input| (problem.reference(&input), input);
        let make = |subtask| {
            super::recipes(problem, subtask, seed)
                .into_iter()
                .map(|recipe| answered((recipe.make)()))
        };
        let subtasks = 1..=problem.rules().points.len();
        let tests: Vec<Vec<_>> = subtasks.clone().map(|s| make(s).collect()).collect();
        for Mistake { what, passes, fails, .. } in problem.mistakes() {
            let survives =
                |s: &usize| !tests[s - 1].iter().any(|(answer, input)| fails(input, answer));
            let passed: Vec<usize> = subtasks.clone().filter(survives).collect();
            if passed != passes {
                surprises.push(format!("seed {seed}: {what}: passes {passed:?}"));
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn each_mistake_shrinks_to_a_handful_of_numbers() {
    let mut surprises = Vec::new();
    for &problem in ALL {
        for mistake in problem.mistakes().iter().filter(|mistake| mistake.short) {
            let fails = |input: &Input| (mistake.fails)(input, &problem.reference(input));
            let found = stress::probes(problem, None, 0).take(MOST_RUNS).find(fails);
            let mut runs = 0;
            let mut run = |input: &Input| {
                runs += 1;
                Ok((runs < MOST_RUNS).then(|| fails(input)))
            };
            let shrunk = found.map(|input| stress::shrink(problem, None, input, &mut run).unwrap());
            match shrunk {
                Some(input) if input.values.len() <= 6 && runs < MOST_RUNS && fails(&input) => {}
                other => surprises.push(format!("{}: {:?}", mistake.what, other.map(|i| i.header))),
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}
