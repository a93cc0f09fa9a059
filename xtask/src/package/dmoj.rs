//! A problem for DMOJ and its fork LQDOJ.

use super::{Package, archive, pairs};
use crate::suite::{Section, sections};
use anyhow::Result;
use grader::files::Files;

/// DMOJ's standard checker tells a line break from a space. The problems' own judges do not.
const CHECKER: &str = "\
def check(process_output, judge_output, **_):
    return process_output.split() == judge_output.split()
";

pub fn files(package: &Package) -> Result<Files> {
    // DMOJ skips all that follows a failed batch worth 0, so the samples go last.
    let mut batches: Vec<_> = sections(&package.tests).collect();
    batches.sort_by_key(|&(section, _)| section == Section::Samples);

    let mut init = String::from("archive: data.zip\nchecker: checker.py\ntest_cases:\n");
    let mut form = Vec::new();
    for (section, tests) in batches {
        let points = section.points(package.rules);
        init += &format!("- points: {points}\n  score_type: min\n  batched:\n");
        let mut quoted = Vec::new();
        for name in tests.iter().map(|test| &test.name) {
            init += &format!("  - {{in: {name}.in, out: {name}.out}}\n");
            quoted.push(format!("\"{name}\""));
        }
        form.push(format!("  {{\"score\": {points}, \"testcases\": [{}]}}", quoted.join(", ")));
    }
    Ok(Files::from([
        ("init.yml".into(), init.into()),
        ("checker.py".into(), CHECKER.into()),
        ("data.zip".into(), archive::zip(&pairs(package))?),
        ("lqdoj.json".into(), format!("[\n{}\n]\n", form.join(",\n")).into()),
        // The one way to mark a formula that both sites know.
        ("statement.md".into(), package.statement.markdown(r"\(", r"\)").into()),
    ]))
}
