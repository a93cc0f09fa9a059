//! The three things that a setter uploads to Petlja.

use super::{Package, archive, pair};
use crate::problems::Rules;
use crate::suite::{Section, sections};
use anyhow::Result;
use grader::files::Files;

pub fn files(package: &Package) -> Result<Files> {
    let Rules { seconds, megabytes, .. } = package.rules;
    let statement = package.statement.markdown("$", "$");
    let statement = format!("---\ntimelimit: {seconds}\nmemlimit: {megabytes}\n---\n\n{statement}");

    // Petlja takes the files in string order, so all numbers have one width.
    let width = package.tests.len().to_string().len().max(2);
    let numbered = (1..).zip(&package.tests);
    let tests = numbered.flat_map(|(number, test)| pair(test, &format!("{number:0width$}"), "out"));

    Ok(Files::from([
        ("testcases.zip".into(), archive::zip(&tests.collect())?),
        ("statement.md".into(), statement.into()),
        ("scoring.yaml".into(), scoring(package).into()),
    ]))
}

fn scoring(package: &Package) -> String {
    let total = package.rules.total_points();
    let mut yaml = format!("type: subtask\nscore_total: {total}\ngroups:\n");
    let mut numbers = 1..;
    let mut public = Vec::new();
    for (id, (section, tests)) in (1..).zip(sections(&package.tests)) {
        let score = section.points(package.rules);
        let testcases: Vec<u32> = numbers.by_ref().take(tests.len()).collect();
        yaml += &format!("- {{id: {id}, score: {score}, testcases: {testcases:?}}}\n");
        if section == Section::Samples {
            public = testcases;
        }
    }
    yaml + &format!("public: {public:?}\n")
}
