//! `gen`.

use crate::package::{Format, Package};
use crate::problems::{ALL, BuiltIn, DEFAULT_SEED};
use crate::suite::{self, Group, OwnTests};
use anyhow::{Context, Result};
use grader::files::{Folder, checkout};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// All problems if left out
    #[arg(value_parser = super::problem())]
    problem: Option<&'static dyn BuiltIn>,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Write under DIR/PROBLEM [default: target/testdata in a checkout, or else testdata]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Add your own input file, or a folder of .in and .inp files
    #[arg(long, value_name = "PATH", requires = "problem")]
    add: Vec<PathBuf>,
    /// The layout
    #[arg(long, value_enum, default_value_t = Format::Plain)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let default = || checkout().map_or("testdata".into(), |root| root.join("target/testdata"));
        let parent = self.out.clone().unwrap_or_else(default);
        let problems = self.problem.as_ref().map_or(ALL, std::slice::from_ref);
        // --add needs a problem, so with several there is nothing to read.
        let own = OwnTests::read(problems[0], &self.add)?;

        // Check every folder before changing any.
        let mut checked = Vec::new();
        for &problem in problems {
            let mut tests = suite::generate(problem, self.seed)?;
            let skipped = suite::add(problem, &mut tests, &own)?;
            let package = Package::new(problem.rules(), tests)?;
            let files = self.format.files(&package)?;
            let folder =
                Folder { parent: &parent, name: package.rules.name, files, inputs: &own.files };
            folder
                .check()
                .with_context(|| format!("nothing was changed in {}", folder.path().display()))?;
            checked.push((summary(&package, &folder), folder, skipped));
        }
        for (summary, folder, skipped) in checked {
            let kept = folder.update();
            let kept =
                kept.with_context(|| format!("cannot update {}", folder.path().display()))?;
            say!("{summary}");
            for note in skipped {
                say!("  {note}");
            }
            for path in kept {
                say!("  kept {path}: it is no longer generated, but you edited it");
            }
        }
        for answer in &own.disputed {
            say!("  {} disagrees with the solver, whose answer is used", answer.display());
        }
        Ok(())
    }
}

fn summary(Package { rules, tests, .. }: &Package, folder: &Folder) -> String {
    let mut summary =
        format!("{}: {} tests in {}", rules.name, tests.len(), folder.path().display());
    for (group, tests) in suite::groups(tests) {
        let count = tests.len();
        let points = group.points(rules);
        summary += &match group {
            Group::Samples => format!("\n  samples    {count:2} tests"),
            Group::Subtask(number) => {
                format!("\n  subtask {number}  {count:2} tests, {points} points")
            }
        };
    }
    summary
}
