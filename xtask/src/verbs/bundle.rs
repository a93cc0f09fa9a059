//! `bundle`.

use crate::package::bundle;
use crate::problems::BuiltIn;
use anyhow::Result;
use grader::files::{Guard, Inputs};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem to solve
    #[arg(value_parser = super::problem())]
    problem: &'static dyn BuiltIn,
    /// Where to write it [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace FILE even if it is your own or you have edited it
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let source = bundle::solver(self.problem.rules().name, None)?;
        match self.out {
            Some(path) => {
                let guard = Guard { verb: "bundle", force: self.force, inputs: &Inputs::new(&[]) };
                guard.write(&path, source.as_bytes())?;
                say!("Wrote {} bytes to {}", source.len(), path.display());
            }
            None => say!("{}", source.trim_end()),
        }
        Ok(())
    }
}
