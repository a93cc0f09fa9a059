//! Makes a problem's tests, and trusts none until it is validated and answered twice.

use crate::problems::{Problem, Recipe, line, recipes};
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::HashSet;

pub struct Test {
    /// 0 for a sample.
    pub subtask: usize,
    /// `<subtask>-<NN>-<what-it-tests>`.
    pub name: String,
    pub purpose: &'static str,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// The samples, and then each subtask's tests.
pub fn tests(problem: &dyn Problem, seed: u64) -> Result<Vec<Test>> {
    let rules = problem.rules();
    let mut tests = Vec::new();
    for (number, &(input, answer)) in (1..).zip(rules.samples) {
        let (name, purpose) = (format!("0-{number:02}-sample"), "A sample from the statement.");
        tests.push(Test { subtask: 0, name, purpose, input: input.into(), answer: answer.into() });
    }
    for subtask in 1..=rules.points.len() {
        for Recipe { name, purpose, make } in recipes(problem, subtask, seed) {
            let input = make();
            let (input, answer) = (input.text(), line(&problem.reference(&input)));
            tests.push(Test { subtask, name, purpose, input, answer });
        }
    }
    let mut scored = HashSet::new();
    for test in &tests {
        let checked = check(problem, test).and_then(|()| {
            ensure!(test.subtask == 0 || scored.insert(&test.input), "it repeats another test");
            Ok(())
        });
        checked.with_context(|| format!("{} test {} with seed {seed}", rules.name, test.name))?;
    }
    Ok(tests)
}

fn check(problem: &dyn Problem, test: &Test) -> Result<()> {
    let fits = (problem.rules().validate)(&test.input).map_err(|fault| anyhow!(fault))?;
    ensure!(test.subtask == 0 || fits.contains(&test.subtask), "it is past its subtask's limits");
    ensure!(problem.solve(&test.input)? == test.answer, "the solver and the reference disagree");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;

    /// A seed that made `gen` fail would most likely do so by a clash among the small tests.
    #[test]
    fn small_tests_are_legal_and_distinct_for_many_seeds() {
        for (&problem, seed) in ALL.iter().flat_map(|p| (0..300).map(move |seed| (p, seed))) {
            let mut seen = HashSet::new();
            for subtask in 1..problem.rules().points.len() {
                for Recipe { name, make, .. } in recipes(problem, subtask, seed) {
                    let text = make().text();
                    assert!((problem.rules().validate)(&text).unwrap().contains(&subtask));
                    assert!(seen.insert(text), "seed {seed}: {name} repeats");
                }
            }
        }
    }
}
