//! `cargo xtask validate`.

use crate::problems::BuiltIn;
use anyhow::Result;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Far more than any legal input, so the first fault of a longer file lies within it.
const MOST_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The problem whose statement applies
    #[arg(value_parser = super::problem())]
    problem: &'static dyn BuiltIn,
    /// The input files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let mut all_valid = true;
        for path in &self.files {
            match self.subtasks(path) {
                Ok(subtasks) => {
                    let plural = if subtasks.len() > 1 { "s" } else { "" };
                    let numbers: Vec<String> = subtasks.iter().map(usize::to_string).collect();
                    say!("{}: valid, fits subtask{plural} {}", path.display(), numbers.join(", "));
                }
                Err(fault) => {
                    all_valid = false;
                    say!("{}: {fault}", path.display());
                }
            }
        }
        Ok(all_valid)
    }

    fn subtasks(&self, path: &Path) -> Result<Vec<usize>, String> {
        let mut text = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut text));
        read.map_err(|error| format!("cannot read it: {error}"))?;
        (self.problem.rules().validate)(&text).map_err(|fault| fault.to_string())
    }
}
