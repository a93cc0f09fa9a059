//! `cargo xtask gen`.

use crate::package::Format;
use crate::problems::ALL;
use crate::problems::Problem;
use crate::{files, in_workspace, suite};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// All problems if left out
    #[arg(value_parser = super::problem())]
    problem: Option<&'static dyn Problem>,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = crate::problems::DEFAULT_SEED)]
    seed: u64,
    /// Write under DIR/<problem> [default: target/testdata]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The layout
    #[arg(long, value_enum, default_value_t = Format::Plain)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let out = self.out.clone().unwrap_or_else(|| in_workspace("target/testdata"));
        for &problem in self.problem.as_ref().map_or(ALL, std::slice::from_ref) {
            say!("{}", self.write(problem, &out)?);
        }
        Ok(())
    }

    /// Writes one problem's files, and returns a summary.
    fn write(&self, problem: &dyn Problem, out: &Path) -> Result<String> {
        let rules = problem.rules();
        let tests = suite::tests(problem, self.seed)?;
        let folder = out.join(rules.name).display().to_string();
        let mut summary = format!("{}: {} tests in {folder}", rules.name, tests.len());
        for group in tests.chunk_by(|a, b| a.subtask == b.subtask) {
            let (subtask, count) = (group[0].subtask, group.len());
            summary += &match subtask {
                0 => format!("\n  samples    {count:2} tests"),
                _ => format!(
                    "\n  subtask {subtask}  {count:2} tests, {} points",
                    rules.points[subtask - 1]
                ),
            };
        }
        let files = self.format.files(problem, tests)?;
        let edited = files::update(out, rules.name, &files);
        for path in edited.with_context(|| format!("cannot update {folder}"))? {
            summary += &format!("\n  kept {path}: it is no longer generated, but you edited it");
        }
        Ok(summary)
    }
}
