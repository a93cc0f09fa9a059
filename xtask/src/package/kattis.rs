//! A Kattis package in the legacy format, the only one in which released tools score groups.

use super::{ModelSolution, Package, bundle, pair, sources};
use crate::problems::{Licence, Rules};
use crate::suite::{MadeTest, Section};
use anyhow::Result;
use grader::files::{Files, hash};

const VALIDATOR_MAIN: &str = "\
/// Exits with 42 if the input is valid and fits each `subtaskN` among the arguments, else 43.
fn main() {
\tlet mut text = Vec::new();
\tstd::io::Read::read_to_end(&mut std::io::stdin(), &mut text).expect(\"readable input\");
\tlet checked = (statement::RULES.validate)(&text).map_err(|fault| fault.to_string());
\tlet checked = checked.and_then(|subtasks| {
\t\tlet fits = |flag: &String| subtasks.iter().any(|s| *flag == format!(\"subtask{s}\"));
\t\tlet unmet = std::env::args().skip(1).find(|flag| !fits(flag));
\t\tunmet.map_or(Ok(()), |flag| Err(format!(\"the input does not fit {flag}\")))
\t});
\tif let Err(fault) = checked {
\t\teprintln!(\"{fault}\");
\t\tstd::process::exit(43);
\t}
\tstd::process::exit(42);
}
";

pub fn files(package: &Package) -> Result<Files> {
    let rules = package.rules;
    let statement = format!("\\problemname{{{}}}\n\n{}", rules.title, package.statement.latex()?);
    let modules = [
        ("statement", sources::of_problem(rules.name, "statement.rs")?),
        ("rules", sources::text(&sources::PROBLEMS, "rules.rs")?),
    ];
    let validator = bundle::program(VALIDATOR_MAIN, &modules)?;
    let mut files = Files::from([
        ("problem.yaml".into(), config(rules).into()),
        // The format has no time limit. DOMjudge reads this file, and otherwise allows 10 s.
        (".timelimit".into(), format!("{}\n", rules.seconds).into()),
        ("problem_statement/problem.en.tex".into(), statement.into()),
        ("input_validators/validate.rs".into(), validator.into()),
    ]);
    for ModelSolution { file_name, source, score } in &package.solutions {
        let verdict = match *score {
            0 => "wrong_answer",
            score if score < rules.total_points() => "partially_accepted",
            _ => "accepted",
        };
        files.insert(format!("submissions/{verdict}/{file_name}"), source.as_bytes().into());
    }
    for (folder, settings) in scoring(rules) {
        files.insert(format!("{folder}/testdata.yaml"), settings.into());
    }
    for test in &package.tests {
        let repeats_it =
            |other: &MadeTest| other.section != test.section && other.input == test.input;
        // Kattis allows no input twice, so a sample that is also a scored test is left out.
        if test.section == Section::Samples && package.tests.iter().any(repeats_it) {
            continue;
        }
        files.extend(pair(test, &format!("{}/{}", folder(test.section), test.name), "ans"));
    }
    Ok(files)
}

fn folder(section: Section) -> String {
    match section {
        Section::Samples => "data/sample".into(),
        Section::Subtask(number) => format!("data/secret/group{number}"),
    }
}

/// Each folder of tests, with its settings.
fn scoring(rules: &Rules) -> Vec<(String, String)> {
    let settings = |on_reject, most, flags| {
        format!("on_reject: {on_reject}\nrange: 0 {most}\ngrader_flags: {flags}\n")
    };
    let total = rules.total_points();
    let mut folders = vec![
        ("data".into(), settings("continue", total, "ignore_sample")),
        (folder(Section::Samples), settings("continue", 0, "first_error") + "accept_score: 0\n"),
        ("data/secret".into(), settings("continue", total, "first_error accept_if_any_accepted")),
    ];
    for (number, &points) in (1..).zip(rules.points) {
        let own = format!("accept_score: {points}\ninput_validator_flags: subtask{number}\n");
        folders.push((folder(Section::Subtask(number)), settings("break", points, "min") + &own));
    }
    folders
}

fn config(Rules { name, title, source, licence, megabytes, .. }: &Rules) -> String {
    let id = hash(name.as_bytes());
    let uuid =
        format!("{}-{}-8{}-8{}-{}", &id[..8], &id[8..12], &id[12..15], &id[15..18], &id[18..30]);
    let licence = match licence {
        Licence::Unknown => "unknown".into(),
        Licence::CcBy { rights_owner } => format!("cc by\nrights_owner: {rights_owner}"),
    };
    format!(
        "\
name: {title}
uuid: {uuid}
type: scoring
source: {source}
license: {licence}
limits:
  memory: {megabytes}
grading:
  show_test_data_groups: true
"
    )
}
