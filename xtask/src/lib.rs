//! The tools around the solvers. `verbs` has one module for each command, and `problems` one
//! folder for each problem.

/// `println!` that returns the error, so that a closed pipe is no panic.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($text)*)?
    }};
}

mod files;
mod judge;
mod package;
mod problems;
mod stress;
mod suite;
mod verbs;

pub use problems::ALL as PROBLEMS;
pub use problems::{Input, Problem, Workload};
pub use verbs::Verb;

use std::path::{Path, PathBuf};

/// `path` within the workspace, wherever the user stands.
fn in_workspace(path: impl AsRef<Path>) -> PathBuf {
    // `cargo xtask` sets the variable afresh, which matters once a built checkout has moved.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let xtask = xtask.filter(|dir| dir.ends_with("xtask"));
    xtask.unwrap_or(env!("CARGO_MANIFEST_DIR").into()).with_file_name("").join(path)
}

/// Writes a file that the user is told about, with any folders that it needs.
fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    use anyhow::Context;
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// A bar on standard error that shows only on a terminal, and goes when dropped.
fn progress_bar(len: u64) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{bar:30} {wide_msg}");
    indicatif::ProgressBar::new(len).with_style(style.expect("a valid template"))
}
