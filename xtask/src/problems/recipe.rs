//! The generated tests of a subtask, before they are made.

use super::{BuiltIn, Input, rng};

pub const DEFAULT_SEED: u64 = 0;

/// How to make one test.
pub struct Recipe {
    /// `<subtask>-<NN>-<what-it-tests>`.
    pub name: String,
    /// What it is there to catch.
    pub purpose: &'static str,
    pub make: Box<dyn Fn() -> Input + Send + Sync>,
}

pub fn recipes(problem: &dyn BuiltIn, subtask: usize, seed: u64) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (number, draft) in (1..).zip(problem.drafts(subtask)) {
        let label = format!("{} {subtask} {}", problem.rules().name, draft.name);
        recipes.push(Recipe {
            name: format!("{subtask}-{number:02}-{}", draft.name),
            purpose: draft.purpose,
            make: Box::new(move || (draft.make)(&mut rng(seed, &label))),
        });
    }
    recipes
}

/// Every generated test of `problem`, with its subtask.
pub fn all_recipes(problem: &dyn BuiltIn, seed: u64) -> Vec<(usize, Recipe)> {
    let mut all = Vec::new();
    for subtask in 1..=problem.rules().points.len() {
        all.extend(recipes(problem, subtask, seed).into_iter().map(|recipe| (subtask, recipe)));
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;
    use std::collections::HashSet;

    /// A seed that made `gen` fail would most likely do so by a clash among the small tests.
    #[test]
    fn small_tests_are_legal_and_distinct_for_many_seeds() {
        for &problem in ALL {
            let is_small = |(_, recipe): &(usize, Recipe)| (recipe.make)().values.len() <= 100;
            let small: Vec<bool> = all_recipes(problem, 0).iter().map(is_small).collect();
            for seed in 0..300 {
                let mut seen = HashSet::new();
                let recipes = all_recipes(problem, seed).into_iter().zip(&small);
                for ((subtask, Recipe { name, make, .. }), _) in
                    recipes.filter(|(_, small)| **small)
                {
                    let text = make().text();
                    assert!(problem.rules().fits(&text, subtask), "seed {seed}: {name}");
                    assert!(seen.insert(text), "seed {seed}: {name} repeats");
                }
            }
        }
    }

    /// A judge runs every test on every submission. LQDOJ allows 180 s for them all, and the tools
    /// of Petlja, divxor's own judge, misorder more than 99.
    #[test]
    fn the_tests_stay_few_and_small() {
        for (name, most_tests, most_bytes) in
            [("maxgcd", 150, 49_141_799), ("divxor", 99, 4_061_901)]
        {
            let problem = *ALL.iter().find(|problem| problem.rules().name == name).unwrap();
            let samples = problem.rules().samples.iter().map(|(input, _)| input.len());
            let recipes = all_recipes(problem, DEFAULT_SEED);
            let generated = recipes.iter().map(|(_, recipe)| (recipe.make)().text().len());
            let sizes: Vec<usize> = samples.chain(generated).collect();
            let bytes: usize = sizes.iter().sum();
            assert!(sizes.len() <= most_tests, "{name} has {} tests", sizes.len());
            assert!(bytes <= most_bytes, "the inputs of {name} have {bytes} bytes");
            assert!(recipes.is_sorted_by_key(|(_, recipe)| &recipe.name), "names sort in order");
        }
    }
}
