//! Sorts out the paths that follow the problem in `judge`.

use super::bad_usage;
use anyhow::{Context, Result, ensure};
use grader::Solution;
use grader::class::{Handed, Nature, handed_in};
use grader::language::{Language, Source};
use grader::problem::pairs::{is_answer, is_input};
use grader::text::name_of;
use std::path::{Path, PathBuf};

/// A row of the table.
pub struct SourceRow {
    pub solution: Solution,
    /// Why it cannot be judged, if that is clear from its name.
    pub obstacle: Option<String>,
}

/// Moves to `tests` what the shell made of `--tests t/*.in`, which leaves all but one among the
/// `sources`.
pub fn move_tests(sources: &mut Vec<PathBuf>, tests: &mut Vec<PathBuf>) -> Result<()> {
    if let Some(input) = sources.iter().find(|path| is_a_test(path)).filter(|_| tests.is_empty()) {
        bad_usage(&format!("{} is a test; put --tests before it", input.display()))?;
    }
    let first_tests = tests.clone();
    // Tests that are given by name may be called anything.
    let is_alike = |path: &Path| {
        let is_sibling =
            |test: &PathBuf| test.parent() == path.parent() && test.extension() == path.extension();
        path.is_file() && Language::of(path).is_none() && first_tests.iter().any(is_sibling)
    };
    let holds_only_tests = |path: &Path| {
        let files = if path.is_dir() { handed_in(path).unwrap_or_default() } else { Vec::new() };
        files.iter().any(|file| is_input(&file.path))
            && files.iter().all(|file| file.nature != Nature::Source)
    };
    if !tests.is_empty() {
        tests
            .extend(sources.extract_if(.., |path| {
                is_a_test(path) || is_alike(path) || holds_only_tests(path)
            }));
    }
    Ok(())
}

fn is_a_test(path: &Path) -> bool {
    path.is_file() && Language::of(path).is_none() && (is_input(path) || is_answer(path))
}

/// An entry for each file at `paths` that may be a solution, and the names of the other files.
pub fn entries(paths: &[PathBuf]) -> Result<(Vec<SourceRow>, Vec<String>)> {
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        path.symlink_metadata().with_context(|| format!("cannot open {}", path.display()))?;
        for Handed { path, nature } in handed_in(path)? {
            let solution = Solution::Source(Source::new(&path));
            match nature {
                Nature::Source => entries.push(SourceRow { solution, obstacle: None }),
                Nature::Unusable(why) => entries.push(SourceRow { solution, obstacle: Some(why) }),
                Nature::Other => skipped.push(name_of(path)),
            }
        }
    }
    ensure!(!entries.is_empty(), "found no source ({})", Language::known_extensions());
    Ok((entries, skipped))
}
