//! A problem of ours as the plain data that the grader judges by.

use super::generated::{generate, samples};
use crate::problems::{BuiltIn, DEFAULT_SEED, Rules, all_recipes};
use anyhow::Result;
use grader::files::cache::{self, Slot};
use grader::problem::{Data, Group, PETLJA, Problem, Test};
use std::fs;
use std::path::Path;
use std::time::Duration;

pub fn problem_without_tests(rules: &Rules) -> Problem {
    let time_limit = Some(Duration::from_secs(rules.seconds));
    Problem {
        memory_bytes: rules.megabytes << 20,
        site: (rules.name == "divxor").then_some(PETLJA),
        ..Problem::new(rules.name, time_limit, Vec::new(), Group::point_each(0))
    }
}

/// With the tests of the default seed, which each build of this program makes only once. Their
/// files are there for as long as the slot is held.
pub fn cached_problem(built_in: &dyn BuiltIn) -> Result<(Problem, Option<Slot>)> {
    let rules = built_in.rules();
    let path = |folder: &Path, name: &str, extension| folder.join(format!("{name}.{extension}"));
    let fill = |folder: &Path| {
        for test in generate(built_in, DEFAULT_SEED)? {
            fs::write(path(folder, &test.name, "in"), test.input)?;
            fs::write(path(folder, &test.name, "out"), test.answer)?;
        }
        Ok(Vec::new())
    };
    // A cache that cannot be written costs time, and nothing else.
    let slot = cache::slot(rules.name, "", &fill).ok();
    let recipes = all_recipes(built_in, DEFAULT_SEED);
    let mut tests: Vec<Test> = match &slot {
        Some(Slot { folder, .. }) => {
            let names = samples(built_in).map(|sample| sample.name);
            let names = names.chain(recipes.iter().map(|(_, recipe)| recipe.name.clone()));
            let file = |name: &str, extension| Data::File(path(folder, name, extension));
            names.map(|name| Test::new(&name, file(&name, "in"), file(&name, "out"))).collect()
        }
        None => {
            let made = generate(built_in, DEFAULT_SEED)?.into_iter();
            made.map(|test| Test::new(test.name, test.input.into(), test.answer.into())).collect()
        }
    };

    let samples: Vec<usize> = (0..rules.samples.len()).collect();
    for &place in &samples {
        tests[place].purpose = Some("A sample from the statement.".into());
    }
    let mut subtasks: Vec<_> =
        rules.points.iter().map(|&points| (points.into(), Vec::new())).collect();
    for (place, (subtask, recipe)) in (samples.len()..).zip(&recipes) {
        tests[place].purpose = Some(recipe.purpose.into());
        subtasks[subtask - 1].1.push(place);
    }
    let scoring = Group::all_or_nothing(&samples, &subtasks);
    Ok((Problem { tests, scoring, ..problem_without_tests(rules) }, slot))
}
