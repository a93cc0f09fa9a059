//! `gen`.

use super::note_skipped;
use crate::package::{Format, Package};
use crate::problems::{ALL, BuiltIn, DEFAULT_SEED};
use crate::suite::{self, Added, Listed, OwnTests, Section};
use anyhow::{Context, Result};
use grader::files::{Files, Folder, Guard, Inputs, checkout};
use std::path::PathBuf;

/// Petlja's tools misorder any more.
const MOST_PETLJA_TESTS: usize = 99;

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
    /// Add your own input file, or a folder or zip of tests
    #[arg(long, value_name = "PATH", requires = "problem")]
    add: Vec<PathBuf>,
    /// The rest of `--add t/*.in`
    #[arg(hide = true, requires = "add")]
    more_to_add: Vec<PathBuf>,
    /// The layout
    #[arg(long, value_enum, default_value_t = Format::Plain)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let default = || checkout().map_or("testdata".into(), |root| root.join("target/testdata"));
        let parent = self.out.clone().unwrap_or_else(default);
        let problems = self.problem.as_ref().map_or(ALL, std::slice::from_ref);
        let listed = Listed::at(&[&self.add[..], &self.more_to_add].concat())?;
        note_skipped(&listed.skipped);
        // --add needs a problem, so with several there is nothing to read.
        let own = OwnTests::read(problems[0], &listed)?;
        let guard = Guard { verb: "gen", force: false, inputs: &Inputs::new(&listed.files()) };

        // Check every folder before changing any.
        let mut checked = Vec::new();
        for &problem in problems {
            let name = problem.rules().name;
            let mut folder = Folder {
                path: parent.join(name),
                // Kattis refuses a package that has a hidden file inside.
                record: parent.join(format!(".{name}.generated")),
                files: Files::new(),
                remarks: Vec::new(),
                guard,
            };
            let unchanged = format!("nothing was changed in {}", folder.path.display());
            let added = Added::gather(name, &folder.path, &folder.old_record(), &own);
            let mut added = added.context(unchanged.clone())?;
            let mut tests = suite::generate(problem, self.seed)?;
            added.join(problem, &mut tests)?;
            let package = Package::new(problem.rules(), tests)?;
            folder.files = self.format.files(&package)?;
            folder.remarks = added.remarks.clone();
            folder.check().context(unchanged)?;
            checked.push((self.summary(&package, &folder, &added), folder, added));
        }
        for (summary, folder, added) in checked {
            let kept = added.protect(|| folder.update());
            let kept = kept.with_context(|| format!("cannot update {}", folder.path.display()))?;
            say!("{summary}");
            for path in kept {
                say!("  kept {path}: it is no longer generated, but you edited it");
            }
        }
        for answer in &own.disputed {
            say!("  {} disagrees with the solver, whose answer is used", answer.display());
        }
        Ok(())
    }

    fn summary(&self, package: &Package, folder: &Folder, added: &Added) -> String {
        let Package { rules, tests, .. } = package;
        let mut lines =
            vec![format!("{}: {} tests in {}", rules.name, tests.len(), folder.path.display())];
        for (section, tests) in suite::sections(tests) {
            let count = tests.len();
            let points = section.points(rules);
            lines.push(match section {
                Section::Samples => format!("samples    {count:2} tests"),
                Section::Subtask(number) => {
                    format!("subtask {number}  {count:2} tests, {points} points")
                }
            });
        }
        if !added.remarks.is_empty() {
            lines
                .push(format!("added by you: {}, kept until you delete them", added.remarks.len()));
        }
        lines.extend(added.notes.iter().cloned());
        if matches!(self.format, Format::Petlja) && tests.len() > MOST_PETLJA_TESTS {
            lines.push(format!(
                "this is over {MOST_PETLJA_TESTS} tests, which Petlja's own tools put in the wrong subtasks"
            ));
        }
        lines.join("\n  ")
    }
}
