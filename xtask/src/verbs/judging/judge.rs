//! `judge`.

use super::chosen::{self, Origin};
use super::failure::{self, SavedTest};
use super::report::{self, Scoring};
use super::sheet::Sheet;
use super::sources::{self, SourceRow};
use super::{Shared, bad_usage, no_report, pass_on, usage, warn_if_unconfined};
use crate::feedback;
use crate::suite::Listed;
use crate::verbs::progress_bar;
use anyhow::{Result, anyhow};
use grader::class::Mark;
use grader::files::{Guard, Inputs};
use grader::language::Source;
use grader::problem::{Problem, Test};
use grader::text::is_short;
use grader::{Judge, Judged, Secrets, Solution, TestOutcome, catch_signals, cores, is_interrupted};
use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;

#[derive(clap::Args)]
#[command(override_usage = usage("judge", "<SOURCE>..."))]
pub struct Args {
    /// maxgcd, divxor, or a folder or zip with a problem of your own
    problem: PathBuf,
    /// Source files, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    /// Any command that reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    shared: Shared,
    /// Judge on this input file, or on a folder or zip of tests
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    /// Run and list every test, even in a subtask that is already lost
    #[arg(long)]
    all: bool,
    /// Write the table of marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

/// All that the steps of one `judge` share.
struct Context<'a> {
    args: &'a Args,
    judge: Judge,
    origin: Origin,
    guard: Guard<'a>,
}

impl Args {
    pub fn run(mut self) -> Result<bool> {
        sources::move_tests(&mut self.sources, &mut self.tests)?;
        if self.sources.is_empty() == self.command.is_empty() {
            bad_usage("give either sources, or a command after --")?;
        }
        catch_signals()?;
        let (entries, skipped) = self.entries()?;
        let (problem, origin) = self.problem()?;
        let mut read = origin.files(&problem);
        read.extend(entries.iter().flat_map(|entry| entry.solution.words()));
        let guard = Guard { verb: "judge", force: self.shared.force, inputs: &Inputs::new(&read) };
        if let Some(csv) = &self.csv {
            guard.check(csv)?;
        }

        let options = self.shared.options(self.all);
        chosen::note_an_assumed_limit(&problem, &options)?;
        let judge = Judge::new(problem, options, self.secrets(&origin))?;
        if self.command.is_empty() {
            warn_if_unconfined();
        }
        let context = Context { args: &self, judge, origin, guard };
        thread::scope(|scope| {
            // A checker is built while the first source is.
            scope.spawn(|| context.judge.prebuild_checker());
            match self.is_class() {
                true => context.judge_class(&entries, &skipped),
                false => context.judge_one(&entries[0].solution),
            }
        })
    }

    fn is_class(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir())
    }

    fn entries(&self) -> Result<(Vec<SourceRow>, Vec<String>)> {
        let solution = match self.sources.first() {
            Some(_) if self.is_class() => return sources::entries(&self.sources),
            Some(path) => Solution::Source(Source::new(path)),
            None => Solution::Command(self.command.clone()),
        };
        Ok((vec![SourceRow { solution, obstacle: None }], Vec::new()))
    }

    fn problem(&self) -> Result<(Problem, Origin)> {
        if let Some(built_in) = chosen::built_in(&self.problem) {
            self.shared.check_subtask(built_in.rules().name, built_in.rules().points.len())?;
        }
        if !self.tests.is_empty() {
            return chosen::open_with(&self.problem, Listed::at(&self.tests)?, self.shared.subtask);
        }
        let (mut problem, origin) = chosen::open(&self.problem)?;
        self.shared.check_subtask(&problem.name, problem.scoring.subtasks().len())?;
        if let Some(number) = self.shared.subtask {
            problem.keep_subtask(number);
        }
        Ok((problem, origin))
    }

    fn secrets(&self, origin: &Origin) -> Secrets {
        let mut secrets = Secrets::ours();
        origin.hide(&mut secrets);
        self.sources.iter().for_each(|path| secrets.hide_from_programs(path));
        self.csv.iter().filter(|path| path.is_file()).for_each(|path| secrets.hide(path));
        secrets
    }

    fn scoring(&self) -> Scoring {
        match self.shared.subtask {
            _ if !self.tests.is_empty() => Scoring::TestsPassed,
            Some(_) => Scoring::OneSubtask,
            None => Scoring::Whole,
        }
    }
}

impl Context<'_> {
    fn judge_one(&self, solution: &Solution) -> Result<bool> {
        let Self { args, judge, .. } = self;
        let bar = progress_bar(judge.problem.tests.len(), "judging");
        let result = judge.judge(solution, cores::count(), &|| bar.inc(1));
        drop(bar);
        // Write first, in case the reader of standard output has gone.
        let written = self.write_csv(&[(solution, Mark::new(&result))]);
        let judged = result.map_err(|error| no_report(solution, &error))?;

        pass_on(judged.program.warnings());
        if args.all {
            say!("{}\n", report::every_test(&judge.problem, &judged.report)?);
        }
        report::summary(judge, &judged.report.summary, args.scoring())?;
        if let Some(run) = judged.report.failures().next() {
            self.show_failure(solution, run)?;
            if args.csv.is_none() {
                self.show_cause(&judged, run)?;
            }
        }
        written?;
        Ok(judged.report.summary.is_perfect)
    }

    fn show_failure(&self, solution: &Solution, run: &TestOutcome) -> Result<()> {
        let test = &self.judge.problem.tests[run.test];
        report::failure(test, &run.outcome)?;
        let input = match self.origin.file_of(test) {
            Some(path) => path.into(),
            None => self.save(test, &test.name)?,
        };
        failure::say_how_to_rerun(self.args.problem.as_ref(), &self.args.shared, solution, &input)
    }

    fn show_cause(&self, judged: &Judged, run: &TestOutcome) -> Result<()> {
        let test = &self.judge.problem.tests[run.test];
        let bar = progress_bar(1, "looking for the cause");
        let finding = feedback::find(
            self.origin.built_in,
            &self.judge,
            &judged.program,
            test,
            run.outcome.verdict,
            cores::count(),
        )?;
        drop(bar);
        let built_in = self.origin.built_in;
        let is_long = !is_short(&test.input.read()?);
        let shorter =
            finding.shortest.filter(|it| is_long && it.test.input.size() < test.input.size());
        if let Some(trial) = shorter {
            say!("\nIt also fails on {}.", trial.test.name);
            failure::show(&feedback::example_of(built_in, &trial)?)?;
            if built_in.is_some() {
                self.save(&trial.test, &format!("{}-shrunk", test.name))?;
            }
        } else {
            failure::show_objection(built_in, finding.rerun.as_ref())?;
        }
        failure::show_cause(finding.cause.as_ref())
    }

    /// Returns where its input went.
    fn save(&self, test: &Test, name: &str) -> Result<PathBuf> {
        // --force is for the file that the user named.
        let guard = Guard { force: false, ..self.guard };
        let saved = SavedTest::by_default(
            guard,
            &[&self.judge.problem.name, name],
            test.file_names.as_ref(),
        )?;
        saved.save(&test.input.read()?, &test.answer.read()?)?;
        Ok(saved.input)
    }

    fn judge_class(&self, entries: &[SourceRow], skipped: &[String]) -> Result<bool> {
        let Self { args, judge, .. } = self;
        let bar = progress_bar(entries.len(), "judging");
        // A solution to a core wastes nothing on tests that turn out to be skipped.
        let workers = cores::count().div_ceil(entries.len());
        let judge_entry = |SourceRow { solution, obstacle }: &SourceRow| {
            let result = match obstacle {
                _ if is_interrupted() => return None,
                Some(why) => Err(anyhow!("{why}")),
                None => judge.judge(solution, workers, &|| {}),
            };
            bar.set_message(solution.name());
            bar.inc(1);
            let listed = result.as_ref().ok().filter(|_| args.all);
            let list = listed.and_then(|it| report::every_test(&judge.problem, &it.report).ok());
            (result.is_ok() || !is_interrupted()).then(|| (Mark::new(&result), list))
        };
        let is_slow = |entry: &SourceRow| matches!(&entry.solution, Solution::Source(it) if it.starts_slowly());
        let results = cores::map_with_priority(cores::count(), entries, is_slow, judge_entry);
        drop(bar);

        let (mut marks, mut lists) = (Vec::new(), Vec::new());
        for (SourceRow { solution, .. }, (mark, list)) in
            entries.iter().zip(results).filter_map(|(it, done)| Some((it, done?)))
        {
            lists.extend(list.map(|list| format!("{}\n{list}\n", solution.name())));
            marks.push((solution, mark));
        }
        let written = self.write_csv(&marks);
        for list in lists {
            say!("{list}");
        }
        say!("{}", Sheet::of_sources(judge, &marks, args.scoring()).table()?);
        if !skipped.is_empty() {
            say!("\nFiles skipped as no source: {}\n  {}", skipped.len(), skipped.join("\n  "));
        }
        if marks.len() < entries.len() {
            let csv = if args.csv.is_some() { ", and no CSV was written" } else { "" };
            say!("\nInterrupted with {} still to judge{csv}.", entries.len() - marks.len());
        }
        written?;
        Ok(marks.iter().all(|(_, mark)| mark.summary().is_some_and(|summary| summary.is_perfect)))
    }

    fn write_csv(&self, marks: &[(&Solution, Mark)]) -> Result<()> {
        let Some(path) = self.args.csv.as_ref().filter(|_| !is_interrupted()) else {
            return Ok(());
        };
        self.guard.write(path, &Sheet::of_sources(&self.judge, marks, self.args.scoring()).csv()?)
    }
}
