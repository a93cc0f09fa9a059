//! Calls a problem's own checker. One that crashes, hangs or talks nonsense gives no verdict.

use crate::files::read_text;
use crate::problem::{Convention, Data, Test, TestResult};
use crate::program::Executable;
use crate::run::{Finished, IsWanted, Job};
use crate::text::{cut, parsed, tokens};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

const MOST_COMMENT_CHARACTERS: usize = 300;
/// An uncaught exception ends these with the status that would mean a wrong answer.
const CRASH_SIGNS: [&str; 4] =
    ["Traceback (most recent", "Exception in thread", "Unhandled Exception", "panicked at"];

/// What the checker makes of `output`, and its comment.
pub fn ask(
    checker: &Executable,
    convention: Convention,
    test: &Test,
    output: &Data,
    is_wanted: IsWanted,
) -> Result<(TestResult, String)> {
    let prepare = |job: &mut Job, folder: &Path| {
        let file = |data: &Data, name| data.as_file(&folder.join(name));
        let (input, answer) = (file(&test.input, "input")?, file(&test.answer, "answer")?);
        let output = file(output, "output")?;
        match convention {
            Convention::Testlib => job.add_files(&[input, output, answer]),
            Convention::Petlja { .. } => job.add_files(&[output, answer, input]),
            Convention::Kattis { .. } => {
                job.add_files(&[input, answer, folder.join("")]);
                job.add_arguments(&test.flags);
                job.set_input(&output);
            }
        }
        Ok(())
    };
    let (finished, folder) = checker.run(None, checker.limits, is_wanted, &prepare)?;
    let feedback = |name| read_text(&folder.path().join(name)).ok();
    let comment = feedback("judgemessage.txt").map(|text| String::from_utf8_lossy(&text).into());
    let comment: String = comment.unwrap_or_else(|| finished.errors.clone());
    let comment = comment.split_whitespace().collect::<Vec<_>>().join(" ");
    let comment = cut(&comment, MOST_COMMENT_CHARACTERS);
    let result = interpret(convention, &finished, feedback("score.txt"));
    let said = if comment.is_empty() { comment.clone() } else { format!(", saying \"{comment}\"") };
    Ok((result.with_context(|| format!("the checker failed on {}{said}", test.name))?, comment))
}

fn interpret(
    convention: Convention,
    finished: &Finished,
    score_file: Option<Vec<u8>>,
) -> Result<TestResult> {
    let status = finished.usage.end.status().context("it ran out of time or memory")?;
    let code = status.code().with_context(|| format!("it ended with {status}"))?;
    let has_crashed = CRASH_SIGNS.iter().any(|sign| finished.errors.contains(sign));
    ensure!(code == 0 || !has_crashed, "it crashed");
    let points = |text: &[u8]| parsed(tokens(text).next()?).filter(|x: &f64| x.is_finite());
    let (accepted, checker_points) = match (convention, code) {
        (Convention::Testlib, 0) => (true, None),
        // testlib also has statuses for extra output and for too little of it.
        (Convention::Testlib, 1 | 2 | 4 | 8) => (false, None),
        (Convention::Petlja { most }, 0) => {
            let points = points(&finished.output);
            let is_possible = |points| (0.0..=most.unwrap_or(f64::MAX)).contains(&points);
            ensure!(points.is_none_or(is_possible), "its points do not fit the divisor");
            (true, points)
        }
        (Convention::Petlja { .. }, _) => (false, None),
        (Convention::Kattis { gives_points: true }, 42) => {
            let points = score_file.and_then(|text| points(&text));
            (true, Some(points.context("it wrote no number in score.txt")?))
        }
        (Convention::Kattis { .. }, 42) => {
            ensure!(
                score_file.is_none(),
                "it wrote score.txt, but its validation is not custom score"
            );
            (true, None)
        }
        (Convention::Kattis { .. }, 43) => (false, None),
        _ => bail!("it ended with {status}"),
    };
    Ok(TestResult { accepted, checker_points })
}
