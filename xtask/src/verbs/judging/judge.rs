//! `judge`.

use super::failure::{Pair, say_how_to_rerun};
use super::marks::Sheet;
use super::report::{self, Scoring};
use super::{Shared, usage, warn_if_unconfined};
use crate::judge::{Class, Mark, Report, Schedule, Solution, catch_signals, printable};
use crate::suite::{self, Group, Origin, OwnTests, Test};
use crate::verbs::progress_bar;
use anyhow::{Result, ensure};
use grader::cores;
use grader::files::Guard;
use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;

#[derive(clap::Args)]
#[command(override_usage = usage("judge", "<SOURCE>..."))]
pub struct Args {
    #[command(flatten)]
    shared: Shared,
    /// Source files, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any command that reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Judge on this input file, or on a folder of .in and .inp files
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    /// Run and list every test, even in a subtask that is already lost
    #[arg(long)]
    all: bool,
    /// Write the table of marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        self.shared.check();
        let class = match self.sources.first() {
            Some(_) if self.is_class() => Class::find(&self.sources)?,
            Some(source) => Class::of_one(Solution::Source(source.clone())),
            None => Class::of_one(Solution::Command(self.command.clone())),
        };
        let own = OwnTests::read(self.shared.problem, &self.tests)?;
        for answer in &own.disputed {
            say!("Note: {} disagrees with the solver, and is used all the same.", answer.display());
        }

        let mut inputs = [self.sources.clone(), own.files].concat();
        inputs.extend(class.solutions.iter().flat_map(Solution::words));
        let guard = Guard { verb: "judge", force: self.shared.force, inputs: &inputs };
        if let Some(csv) = &self.csv {
            guard.check(csv)?;
        }
        catch_signals()?;
        if self.is_class() || self.csv.is_some() {
            self.judge_class(&class, &self.select(own.tests)?, guard)
        } else {
            self.judge_one(&class.solutions[0], own.tests, guard)
        }
    }

    fn judge_one(&self, solution: &Solution, own: Vec<Test>, guard: Guard) -> Result<bool> {
        // The tests are made while the compiler works.
        let (program, tests) = thread::scope(|scope| {
            let tests = scope.spawn(|| self.select(own));
            (self.shared.build(solution), tests.join().expect("no panic"))
        });
        let program = program?;
        let tests = tests?;
        let bar = progress_bar(tests.len(), "running the tests");
        let report = self.schedule(&tests).judge(&program, cores::count(), &|| bar.inc(1))?;
        drop(bar);
        self.print(solution, &report, guard)?;
        Ok(report.failures().next().is_none())
    }

    fn print(&self, solution: &Solution, report: &Report, guard: Guard) -> Result<()> {
        if self.all {
            say!("{}\n", report::every_test(report)?);
        }
        report::summary(report, self.scoring(), self.shared.conditions().time_limit)?;
        let Some(run) = report.failures().next() else { return Ok(()) };
        report::failure(run)?;
        let input = match &run.test.origin {
            Origin::File(path) => path.clone(),
            Origin::Generated { .. } => {
                let stem = format!("{}/{}", report.rules.name, run.test.name);
                // --force is for the file that the user named.
                let pair = Pair::by_default(Guard { force: false, ..guard }, &stem)?;
                pair.save(&run.test.input, &run.test.answer)?;
                pair.input
            }
        };
        say_how_to_rerun(&self.shared, solution, &input)
    }

    fn judge_class(&self, class: &Class, tests: &[Test], guard: Guard) -> Result<bool> {
        warn_if_unconfined(&class.solutions[0]);
        let bar = progress_bar(class.solutions.len(), "judging");
        let marks = class.judge(self.schedule(tests), self.shared.conditions(), &|solution| {
            bar.set_message(printable(&solution.name()));
            bar.inc(1);
        });
        drop(bar);

        let sheet = Sheet::new(&marks, self.shared.problem.rules(), self.scoring());
        let unfinished = class.solutions.len() - marks.len();
        // Write first, in case the reader of standard output has gone.
        let csv = self.csv.as_ref().filter(|_| unfinished == 0);
        let written = csv.map_or(Ok(()), |path| guard.write(path, &sheet.csv()?));
        match &marks[..] {
            [(solution, Mark::Judged(report))] if !self.is_class() => {
                self.print(solution, report, guard)?
            }
            _ => {
                for (solution, mark) in marks.iter().filter(|_| self.all) {
                    if let Mark::Judged(report) = mark {
                        say!("{}\n{}\n", printable(&solution.name()), report::every_test(report)?);
                    }
                }
                say!("{}", sheet.table()?);
            }
        }
        if class.skipped > 0 {
            say!("\nFiles skipped as no source: {}", class.skipped);
        }
        if unfinished > 0 {
            let csv = if self.csv.is_some() { ", and no CSV was written" } else { "" };
            say!("\nInterrupted with {unfinished} still to judge{csv}.");
        }
        written?;
        Ok(marks.iter().all(|(_, mark)| mark.passed_all()))
    }

    fn is_class(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir())
    }

    /// The user's `own` tests or else the generated ones, within the subtask if there is one.
    fn select(&self, own: Vec<Test>) -> Result<Vec<Test>> {
        let problem = self.shared.problem;
        let mut tests = if own.is_empty() { suite::cached(problem)? } else { own };
        if let Some(subtask) = self.shared.subtask {
            tests.retain(|test| match test.origin {
                Origin::Generated { .. } => test.group == Group::Subtask(subtask),
                Origin::File(_) => problem.rules().fits(&test.input, subtask),
            });
            ensure!(!tests.is_empty(), "none of the tests fits subtask {subtask}");
        }
        Ok(tests)
    }

    fn scoring(&self) -> Scoring {
        match self.shared.subtask {
            _ if !self.tests.is_empty() => Scoring::TestsPassed,
            Some(subtask) => Scoring::OneSubtask(subtask),
            None => Scoring::Whole,
        }
    }

    fn schedule<'a>(&self, tests: &'a [Test]) -> Schedule<'a> {
        let skips = !self.all && self.scoring() != Scoring::TestsPassed;
        Schedule { rules: self.shared.problem.rules(), tests, skips }
    }
}
