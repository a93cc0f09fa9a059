//! Makes a problem's tests, and trusts none until it is validated and answered twice.

use super::{MadeTest, Section};
use crate::problems::{BuiltIn, Recipe, all_recipes, line};
use anyhow::{Context, Result, bail, ensure};
use grader::cores;

/// The samples, and then each subtask's tests.
pub fn generate(problem: &dyn BuiltIn, seed: u64) -> Result<Vec<MadeTest>> {
    let make = |(subtask, recipe): &(usize, Recipe)| {
        let input = (recipe.make)();
        let test = MadeTest {
            section: Section::Subtask(*subtask),
            name: recipe.name.clone(),
            input: input.text(),
            answer: line(&problem.reference(&input)),
        };
        let which = || format!("{} test {} with seed {seed}", problem.rules().name, recipe.name);
        check(problem, &test, *subtask).with_context(which)?;
        Ok(test)
    };
    let scored = cores::map(cores::count(), &all_recipes(problem, seed), make);
    let scored = scored.into_iter().collect::<Result<Vec<MadeTest>>>()?;
    for (i, test) in scored.iter().enumerate() {
        if let Some(twin) = scored[..i].iter().find(|other| other.input == test.input) {
            bail!("with seed {seed}, test {} repeats {}", test.name, twin.name);
        }
    }
    Ok(samples(problem).chain(scored).collect())
}

pub(super) fn samples(problem: &dyn BuiltIn) -> impl Iterator<Item = MadeTest> {
    (1..).zip(problem.rules().samples).map(|(number, &(input, answer))| MadeTest {
        section: Section::Samples,
        name: format!("0-{number:02}-sample"),
        input: input.into(),
        answer: answer.into(),
    })
}

fn check(problem: &dyn BuiltIn, test: &MadeTest, subtask: usize) -> Result<()> {
    let fits = (problem.rules().validate)(&test.input)?;
    ensure!(fits.contains(&subtask), "it is past its subtask's limits");
    ensure!(problem.solve(&test.input)? == test.answer, "the solver and the reference disagree");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_samples_are_legal_and_the_solver_agrees_with_them() {
        for &problem in crate::problems::ALL {
            for sample in super::samples(problem) {
                super::check(problem, &sample, problem.rules().points.len()).unwrap();
            }
        }
    }
}
