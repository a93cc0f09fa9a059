//! `validate`.

use super::note_skipped;
use crate::problems::BuiltIn;
use crate::suite::Listed;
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
    /// Input files, or folders or zips of tests
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let listed = Listed::at(&self.paths)?;
        note_skipped(&listed.skipped);
        let mut all_valid = true;
        for (name, pair) in &listed.pairs {
            match self.subtasks(&pair.input) {
                Ok(subtasks) => {
                    let plural = if subtasks.len() > 1 { "s" } else { "" };
                    let numbers: Vec<String> = subtasks.iter().map(usize::to_string).collect();
                    say!("{name}: valid, fits subtask{plural} {}", numbers.join(", "));
                }
                Err(fault) => {
                    all_valid = false;
                    say!("{name}: {fault}");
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
