//! The generated tests of a subtask, before they are made.

use super::{Input, Problem, rng};

pub const DEFAULT_SEED: u64 = 0;

/// How to make one test.
pub struct Recipe {
    /// `<subtask>-<NN>-<what-it-tests>`.
    pub name: String,
    /// What it is there to catch.
    pub purpose: &'static str,
    pub make: Box<dyn Fn() -> Input + Send + Sync>,
}

pub fn recipes(problem: &dyn Problem, subtask: usize, seed: u64) -> Vec<Recipe> {
    let scale = problem.scale(subtask);
    let families = problem.families().iter().filter(|family| family.subtasks.contains(&subtask));
    let mut recipes = Vec::new();
    for (number, family) in (1..).zip(families) {
        let label = format!("{} {subtask} {}", problem.rules().name, family.name);
        recipes.push(Recipe {
            name: format!("{subtask}-{number:02}-{}", family.name),
            purpose: family.purpose,
            make: Box::new(move || (family.make)(&mut rng(seed, &label), scale)),
        });
    }
    recipes
}
