//! Runs a program on one test, and finds its outcome.

mod crash;
mod named_files;

pub use named_files::NamedFiles;

use crate::check::{self, Difference, compare};
use crate::judge::Judge;
use crate::outcome::{self, Failure, LOAD_FACTOR, Outcome, Verdict, is_borderline};
use crate::problem::{Checker, Comparison, Data, Test};
use crate::program::Executable;
use crate::run::{End, Finished, IsWanted, Job, Limits};
use crate::text::{around, both_ends, excerpt};
use anyhow::Result;
use std::path::Path;
use std::sync::RwLock;
use std::time::Duration;

/// A run that misses the time limit by less than this factor is repeated with no other beside it.
const NEAR_MISS: f64 = 4.0 / 3.0;

/// Builds and runs share this lock. A run that must have the machine to itself takes it whole.
pub static MACHINE: RwLock<()> = RwLock::new(());

pub struct Attempt<'a> {
    pub judge: &'a Judge,
    pub program: &'a Executable,
    pub test: &'a Test,
    pub files: NamedFiles,
    pub is_wanted: IsWanted<'a>,
}

/// A run, with its output from wherever the program may put it.
struct Ran {
    finished: Finished,
    /// Any other file that it made.
    made_file: Option<String>,
}

/// An outcome, and all that the run printed.
pub struct Decided {
    pub outcome: Outcome,
    pub output: Data,
    pub errors: String,
}

impl<'a> Attempt<'a> {
    pub fn new(
        judge: &'a Judge,
        program: &'a Executable,
        test: &'a Test,
        is_wanted: IsWanted<'a>,
    ) -> Self {
        Self { judge, program, test, files: NamedFiles::of(test, program), is_wanted }
    }

    /// The outcome that counts for a mark.
    pub fn for_a_mark(&self) -> Result<Outcome> {
        let limits = self.program.limits;
        // Going on past the limit shows whether a time-out is borderline.
        let generous = Limits { cpu: limits.cpu.mul_f64(LOAD_FACTOR), ..limits };
        let mut ran = self.run(generous)?;
        let cpu = ran.finished.usage.cpu;
        if limits.cpu < cpu && cpu <= limits.cpu.mul_f64(NEAR_MISS) {
            let _alone = MACHINE.write();
            let again = self.run_unlocked(generous)?;
            ran = std::cmp::min_by_key(ran, again, |ran| ran.finished.usage.cpu);
        }
        let usage = ran.finished.usage;
        let mut outcome = self.decide(ran, limits)?.outcome;
        let time_decides = matches!(outcome.verdict, Verdict::Accepted | Verdict::TimeLimit);
        outcome.is_borderline =
            time_decides && usage.end == End::Exited(0) && is_borderline(outcome.cpu, limits.cpu);
        Ok(outcome)
    }

    /// One run, under another time limit.
    pub fn with_time_limit(&self, cpu: Duration) -> Result<Decided> {
        let limits = Limits { cpu, ..self.program.limits };
        self.decide(self.run(limits)?, limits)
    }

    fn run(&self, limits: Limits) -> Result<Ran> {
        let _shared = MACHINE.read();
        self.run_unlocked(limits)
    }

    fn run_unlocked(&self, limits: Limits) -> Result<Ran> {
        let prepare = |job: &mut Job, folder: &Path| self.files.put_input(job, folder);
        let input = Some(&self.test.input);
        let (mut finished, folder) = self.program.run(input, limits, self.is_wanted, &prepare)?;
        let made_file = self.files.take_output(folder.path(), &mut finished.output)?;
        Ok(Ran { finished, made_file })
    }

    fn failure(&self, ran: &Ran, limits: Limits) -> Option<Failure> {
        outcome::failure(&ran.finished, limits, self.program.budget.output_bytes)
    }

    fn decide(&self, ran: Ran, limits: Limits) -> Result<Decided> {
        let (ran, failure) = self.look_into_a_crash(ran, limits)?;
        let Finished { usage, output: printed, mut errors, .. } = ran.finished;
        let mut outcome =
            Outcome { cpu: usage.cpu, peak_bytes: usage.peak_bytes, ..Outcome::default() };
        let output = Data::from(printed);
        let printed = output.read()?;
        match failure {
            Some((verdict, reason)) => {
                outcome.verdict = verdict;
                outcome.reasons.push(reason);
                outcome.output = excerpt(&printed);
            }
            None => self.check(&output, &mut outcome)?,
        }
        if outcome.failed() {
            self.ensure_it_had_room(&outcome, limits)?;
            outcome.wrote_instead = ran.made_file.filter(|_| printed.is_empty());
            if let Some(build) = &self.program.build {
                let is_a_crash = outcome.verdict != Verdict::WrongAnswer;
                outcome.line = build.names.line_at_fault(&errors).filter(|_| is_a_crash);
                errors = build.names.restore(&errors);
            }
            outcome.errors = both_ends(&errors);
        }
        drop(printed);
        Ok(Decided { outcome, output, errors })
    }

    /// Completes the `outcome` of a run that ended well.
    fn check(&self, output: &Data, outcome: &mut Outcome) -> Result<()> {
        let (answer, printed) = (self.test.answer.read()?, output.read()?);
        let by_tokens = |how| compare(how, &answer, &printed);
        let comparison = match &self.judge.problem.checker {
            Checker::Tokens(how) => by_tokens(*how),
            Checker::KattisDefault => by_tokens(Comparison::from_kattis_flags(&self.test.flags)?),
            Checker::Program { convention, .. } => {
                let checker = self.judge.checker()?;
                let asked = check::ask(checker, *convention, self.test, output, self.is_wanted);
                let (result, comment) = asked?;
                outcome.checker_points = result.checker_points;
                if result.accepted {
                    return Ok(());
                }
                let reason = match comment.as_str() {
                    "" => "The checker rejects it.".into(),
                    _ => format!("The checker says: {comment}"),
                };
                // The first token that differs is the likeliest place to look.
                let first = by_tokens(Comparison::default()).err();
                let (in_answer, in_output) =
                    first.map_or((0, 0), |it| (it.in_answer, it.in_output));
                Err(Difference { reason, in_answer, in_output })
            }
        };
        match comparison {
            Ok(breaks_differ) => outcome.breaks_differ = breaks_differ,
            Err(Difference { reason, in_answer, in_output }) => {
                outcome.verdict = Verdict::WrongAnswer;
                outcome.reasons.push(reason);
                outcome.expected = around(&answer, in_answer);
                outcome.output = around(&printed, in_output);
            }
        }
        Ok(())
    }
}
