//! `judge` and `stress`, the verbs that run a solution, and the arguments that they share.

mod failure;
pub mod judge;
mod marks;
mod report;
pub mod stress;

use crate::judge::{Conditions, Program, Rejection, Solution, can_confine, compiler_messages};
use crate::problems::BuiltIn;
use anyhow::{Result, bail};
use clap::error::ErrorKind;
use std::ffi::OsString;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Shared {
    /// The problem that it solves
    #[arg(value_parser = super::problem())]
    problem: &'static dyn BuiltIn,
    /// Stay within this subtask
    #[arg(long, value_name = "N")]
    subtask: Option<usize>,
    /// CPU time for each run [default: the statement's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Build with checks that name the line of an overrun or an overflow
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Replace FILE even if it is your own or you have edited it
    #[arg(long)]
    force: bool,
}

impl Shared {
    /// Exits for bad usage that clap cannot see.
    fn check(&self) {
        let rules = self.problem.rules();
        let last = rules.points.len();
        if self.subtask.is_some_and(|subtask| !(1..=last).contains(&subtask)) {
            let message = format!("{} has the subtasks 1 to {last}\n", rules.name);
            clap::Error::raw(ErrorKind::InvalidValue, message).exit();
        }
    }

    fn conditions(&self) -> Conditions {
        Conditions::new(self.problem.rules(), self.time_limit, self.sanitize)
    }

    /// Builds one solution, and passes on all that its compiler says.
    fn build(&self, solution: &Solution) -> Result<Program> {
        warn_if_unconfined(solution);
        let bar = super::progress_bar(1, "compiling");
        let built = Program::new(solution, self.conditions());
        drop(bar);
        match built.map_err(anyhow::Error::downcast::<Rejection>) {
            Ok(program) => {
                eprint!("{}", compiler_messages(program.warnings()));
                Ok(program)
            }
            Err(Ok(rejection)) => {
                eprint!("{}", compiler_messages(&rejection.messages));
                bail!("{} does not compile", solution.name())
            }
            Err(Err(error)) => Err(error),
        }
    }

    /// The options that would give a rerun the same limits and checks.
    fn options(&self) -> Vec<OsString> {
        let mut options = Vec::new();
        if let Some(limit) = self.time_limit {
            options.extend(["--time-limit".into(), limit.as_secs_f64().to_string().into()]);
        }
        options.extend(self.sanitize.then(|| "--sanitize".into()));
        options
    }
}

fn warn_if_unconfined(solution: &Solution) {
    if matches!(solution, Solution::Source(_)) && !can_confine() {
        eprintln!("note: without the Landlock of Linux 6.7, a source may change files or use TCP");
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 1000000")
}

fn usage(verb: &str, sources: &str) -> String {
    format!("{} {verb} [OPTIONS] <PROBLEM> ({sources} | -- <COMMAND>...)", super::command_name())
}
