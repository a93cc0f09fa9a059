//! `cargo xtask bundle`.

use crate::problems::Problem;
use crate::{package::bundle, save};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem to solve
    #[arg(value_parser = super::problem())]
    problem: &'static dyn Problem,
    /// Where to write it [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let source = bundle::solver(self.problem.rules().name, None)?;
        match self.out {
            Some(path) => {
                save(&path, source.as_bytes())?;
                say!("Wrote {} bytes to {}", source.len(), path.display());
            }
            None => say!("{}", source.trim_end()),
        }
        Ok(())
    }
}
