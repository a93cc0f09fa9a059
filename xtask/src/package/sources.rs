//! The source files that packages and bundles are made of, embedded at build time.

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

pub static CRATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../crates");
pub static PROBLEMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/problems");

pub fn text(folder: &Dir<'static>, path: &str) -> Result<&'static str> {
    let file = folder.get_file(path).and_then(|file| file.contents_utf8());
    file.with_context(|| format!("{path} is not among the sources"))
}

pub fn of_problem(problem: &str, file: &str) -> Result<&'static str> {
    text(&PROBLEMS, &format!("{problem}/{file}"))
}

/// The name and the text of each.
pub fn solutions(problem: &str) -> impl Iterator<Item = (String, &'static str)> {
    let folder = PROBLEMS.get_dir(format!("{problem}/solutions"));
    folder.into_iter().flat_map(Dir::files).filter_map(|file| {
        let name = file.path().file_name()?.to_str().filter(|name| !name.starts_with('.'))?;
        Some((name.into(), file.contents_utf8()?))
    })
}
