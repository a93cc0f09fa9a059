//! `judge`, `grade` and `stress`, the verbs that run solutions, and the arguments that they share.

mod chosen;
mod failure;
pub mod grade;
pub mod judge;
mod report;
mod sheet;
mod sources;
pub mod stress;

use anyhow::{Context, Error, Result, anyhow};
use clap::error::ErrorKind;
use grader::language::{Language, Rejection};
use grader::problem::time_limit;
use grader::text::compiler_messages;
use grader::{Options, Solution, TimeLimit, can_confine};
use std::ffi::OsString;
use std::time::Duration;

#[derive(clap::Args)]
pub struct TimeLimits {
    /// CPU time for each run; py=3 sets one language's [default: the problem's]
    #[arg(long = "time-limit", value_name = "[EXT=]SECONDS", value_parser = language_and_seconds)]
    given: Vec<TimeLimit>,
}

#[derive(clap::Args)]
pub struct Shared {
    /// Stay within this subtask
    #[arg(long, value_name = "N")]
    subtask: Option<usize>,
    #[command(flatten)]
    time_limits: TimeLimits,
    /// Build with checks that name the line of an overrun or an overflow
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Replace FILE even if it is your own or you have edited it
    #[arg(long)]
    force: bool,
}

impl Shared {
    /// Fails if the problem, which has that many `subtasks`, lacks the one that was asked for.
    fn check_subtask(&self, problem: &str, subtasks: usize) -> Result<()> {
        match self.subtask {
            Some(_) if subtasks == 0 => bad_usage(&format!("{problem} has no subtasks")),
            Some(asked) if !(1..=subtasks).contains(&asked) => {
                bad_usage(&format!("{problem} has the subtasks 1 to {subtasks}"))
            }
            _ => Ok(()),
        }
    }

    fn options(&self, runs_all: bool) -> Options {
        Options { time_limits: self.time_limits.given.clone(), sanitize: self.sanitize, runs_all }
    }

    /// The words that would give a rerun the same limits and checks.
    fn words(&self) -> Vec<OsString> {
        let mut words = Vec::new();
        for TimeLimit { language, time } in &self.time_limits.given {
            let only_for = language.map_or(String::new(), |it| format!("{}=", it.extensions[0]));
            words.extend([
                "--time-limit".into(),
                format!("{only_for}{}", time.as_secs_f64()).into(),
            ]);
        }
        words.extend(self.sanitize.then(|| "--sanitize".into()));
        words
    }
}

/// The error to end with when one `solution` got no report. Passes on what its compiler said.
fn no_report(solution: &Solution, error: &Error) -> Error {
    match error.downcast_ref::<Rejection>() {
        Some(rejection) => {
            warn!("{}", compiler_messages(&rejection.messages).trim_end());
            anyhow!("{} does not compile with {}", solution.name(), rejection.toolchain)
        }
        None if grader::is_interrupted() => anyhow!("interrupted"),
        None => anyhow!("{} is not judged: {error:#}", solution.name()),
    }
}

fn pass_on(warnings: &str) {
    if !warnings.is_empty() {
        warn!("{}", compiler_messages(warnings).trim_end());
    }
}

fn warn_if_unconfined() {
    if !can_confine() {
        warn!(
            "note: without the Landlock of Linux 6.7, a source may read or change your files, or use TCP"
        );
    }
}

/// The error for bad usage that clap cannot see.
fn bad_usage(message: &str) -> Result<()> {
    Err(clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n")).into())
}

fn seconds(text: &str) -> Result<Duration> {
    time_limit(text.parse().unwrap_or(f64::NAN))
}

fn language_and_seconds(text: &str) -> Result<TimeLimit> {
    let Some((extension, time)) = text.split_once('=') else {
        return Ok(TimeLimit { language: None, time: seconds(text)? });
    };
    let language = Language::with_extension(&extension.trim_start_matches('.').to_lowercase());
    let language =
        language.with_context(|| format!("expected one of {}", Language::known_extensions()))?;
    Ok(TimeLimit { language: Some(language), time: seconds(time)? })
}

fn usage(verb: &str, sources: &str) -> String {
    format!("{} {verb} [OPTIONS] <PROBLEM> ({sources} | -- <COMMAND>...)", super::command_name())
}
