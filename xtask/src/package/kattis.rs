//! A Kattis package in the legacy format, the only one in which released tools score groups.

use crate::files::{Files, hash};
use crate::problems::Problem;
use crate::problems::Rules;
use crate::suite::Test;
use crate::{in_workspace, package::bundle};
use anyhow::Result;

const VALIDATOR_MAIN: &str = "\
/// Exits with 42 if the input is valid and fits each `subtaskN` among the arguments, else 43.
fn main() {
\tlet mut text = Vec::new();
\tstd::io::Read::read_to_end(&mut std::io::stdin(), &mut text).expect(\"readable input\");
\tlet checked = (statement::RULES.validate)(&text).and_then(|subtasks| {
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

pub fn files(problem: &dyn Problem, tests: Vec<Test>) -> Result<Files> {
    let rules @ Rules { name, title, source, points, .. } = problem.rules();
    let mut files = Files::new();
    let mut add = |path: &str, text: String| files.insert(path.into(), text.into());

    add("problem.yaml", config(rules));
    let statement =
        std::fs::read_to_string(in_workspace(format!("xtask/src/problems/{name}/statement.tex")))?;
    let statement =
        format!("\\problemname{{{title}}}\n\n{statement}\n\\section*{{Source}}\n\n{source}.\n");
    add("problem_statement/problem.en.tex", statement);

    let own = in_workspace("xtask/src/problems").join(name);
    let modules = [
        ("statement", own.join("statement.rs")),
        ("rules", in_workspace("xtask/src/problems/rules.rs")),
    ];
    add("input_validators/validate.rs", bundle::program(VALIDATOR_MAIN, &modules)?);
    add(&format!("submissions/accepted/{name}.rs"), bundle::solver(name, None)?);
    add(
        "submissions/partially_accepted/partial.cpp",
        std::fs::read_to_string(own.join("partial.cpp"))?,
    );
    add("submissions/wrong_answer/wrong.cpp", std::fs::read_to_string(own.join("wrong.cpp"))?);

    let group = |on_reject, most, flags| {
        format!("on_reject: {on_reject}\nrange: 0 {most}\ngrader_flags: {flags}\n")
    };
    let total: u32 = points.iter().sum();
    add("data/testdata.yaml", group("continue", total, "ignore_sample"));
    add("data/sample/testdata.yaml", group("continue", 0, "first_error") + "accept_score: 0\n");
    add(
        "data/secret/testdata.yaml",
        group("continue", total, "first_error accept_if_any_accepted"),
    );
    for (subtask, &points) in (1..).zip(*points) {
        let own = format!("accept_score: {points}\ninput_validator_flags: subtask{subtask}\n");
        add(
            &format!("data/secret/group{subtask}/testdata.yaml"),
            group("break", points, "min") + &own,
        );
    }

    // Kattis allows no input twice, so a sample that is also a scored test is left out.
    for Test { subtask, name, input, answer, .. } in tests.into_iter().rev() {
        let folder = match subtask {
            0 if files.iter().any(|(path, bytes)| path.ends_with(".in") && *bytes == input) => {
                continue;
            }
            0 => "data/sample".into(),
            _ => format!("data/secret/group{subtask}"),
        };
        files.extend([
            (format!("{folder}/{name}.in"), input),
            (format!("{folder}/{name}.ans"), answer),
        ]);
    }
    Ok(files)
}

fn config(Rules { name, title, source, megabytes, .. }: &Rules) -> String {
    let id = hash(name.as_bytes());
    let uuid =
        format!("{}-{}-8{}-8{}-{}", &id[..8], &id[8..12], &id[12..15], &id[15..18], &id[18..30]);
    format!(
        "\
name: {title}
uuid: {uuid}
type: scoring
source: {source}
# The problem belongs to its authors and this package grants no licence to it.
# Get their permission before you host it.
license: permission
limits:
  memory: {megabytes}
grading:
  show_test_data_groups: true
"
    )
}
