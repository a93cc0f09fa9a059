//! Makes a problem's tests, and trusts none until it is validated and answered twice.

use super::{Group, Origin, OwnTests, Test};
use crate::problems::{BuiltIn, DEFAULT_SEED, Recipe, all_recipes, line};
use anyhow::{Context, Result, bail, ensure};
use grader::cores;
use grader::files::cache;
use std::fs;
use std::path::Path;

/// The samples, and then each subtask's tests.
pub fn generate(problem: &dyn BuiltIn, seed: u64) -> Result<Vec<Test>> {
    let make = |(subtask, recipe): &(usize, Recipe)| {
        let input = (recipe.make)();
        let test = test(*subtask, recipe, input.text(), line(&problem.reference(&input)));
        let which = || format!("{} test {} with seed {seed}", problem.rules().name, recipe.name);
        check(problem, &test, *subtask).with_context(which)?;
        Ok(test)
    };
    let scored = cores::map(cores::count(), &all_recipes(problem, seed), make);
    let scored = scored.into_iter().collect::<Result<Vec<Test>>>()?;
    for (i, test) in scored.iter().enumerate() {
        if let Some(twin) = twin(test, &scored[..i]) {
            bail!("with seed {seed}, test {} repeats {}", test.name, twin.name);
        }
    }
    Ok(samples(problem).chain(scored).collect())
}

/// The tests of the default seed, which each build of this program makes only once.
pub fn cached(problem: &dyn BuiltIn) -> Result<Vec<Test>> {
    // A cache that cannot be written costs time, and nothing else.
    read_cache(problem).or_else(|_| generate(problem, DEFAULT_SEED))
}

fn read_cache(problem: &dyn BuiltIn) -> Result<Vec<Test>> {
    let path = |folder: &Path, name: &str, extension| folder.join(format!("{name}.{extension}"));
    let fill = |folder: &Path| {
        for test in generate(problem, DEFAULT_SEED)? {
            fs::write(path(folder, &test.name, "in"), test.input)?;
            fs::write(path(folder, &test.name, "out"), test.answer)?;
        }
        Ok(Vec::new())
    };
    let slot = cache::slot(problem.rules().name, "", &fill)?;
    let read = |(subtask, recipe): &(usize, Recipe)| {
        let input = fs::read(path(&slot.folder, &recipe.name, "in"))?;
        let answer = fs::read(path(&slot.folder, &recipe.name, "out"))?;
        Ok(test(*subtask, recipe, input, answer))
    };
    let scored = cores::map(cores::count(), &all_recipes(problem, DEFAULT_SEED), read);
    samples(problem).map(Ok).chain(scored).collect()
}

/// Puts each of a setter's `own` tests at the end of its subtask, with the solver's answer.
/// Returns a note for each duplicate that it skipped.
pub fn add(problem: &dyn BuiltIn, tests: &mut Vec<Test>, own: &OwnTests) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for test in &own.tests {
        if let Some(twin) = twin(test, tests) {
            notes.push(format!("skipped {}: it is the same as {}", test.name, twin.name));
            continue;
        }
        let Group::Subtask(subtask) = test.group else { continue };
        let number = 1 + tests.iter().filter(|other| other.group == test.group).count();
        let name = format!("{subtask}-{number:02}-{}", safe_stem(&test.name));
        let end = tests.partition_point(|other| other.group <= test.group);
        tests.insert(end, Test { name, answer: problem.solve(&test.input)?, ..test.clone() });
    }
    Ok(notes)
}

/// A file's name in the characters that every judge allows, and that need no quoting.
fn safe_stem(path: &str) -> String {
    let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    let stem: String = stem.chars().map(safe).take(100).collect();
    stem.trim_end_matches(['-', '_']).into()
}

fn twin<'a>(test: &Test, others: &'a [Test]) -> Option<&'a Test> {
    others.iter().find(|other| other.input == test.input)
}

fn test(subtask: usize, recipe: &Recipe, input: Vec<u8>, answer: Vec<u8>) -> Test {
    let origin = Origin::Generated { purpose: recipe.purpose };
    Test { group: Group::Subtask(subtask), name: recipe.name.clone(), origin, input, answer }
}

fn samples(problem: &dyn BuiltIn) -> impl Iterator<Item = Test> {
    (1..).zip(problem.rules().samples).map(|(number, &(input, answer))| Test {
        group: Group::Samples,
        name: format!("0-{number:02}-sample"),
        origin: Origin::Generated { purpose: "A sample from the statement." },
        input: input.into(),
        answer: answer.into(),
    })
}

fn check(problem: &dyn BuiltIn, test: &Test, subtask: usize) -> Result<()> {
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
