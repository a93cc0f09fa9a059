//! Shows a failed run, saves its test, and says how to run it again.

use super::Shared;
use crate::judge::{Outcome, Solution, printable};
use crate::verbs::command_name;
use anyhow::{Context, Result};
use grader::files::{Guard, extension, own_folder};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What is known of a failure, and what the program said on standard error.
pub fn explain(outcome: &Outcome) -> Result<()> {
    for reason in &outcome.reasons {
        say!("{reason}");
    }
    if let Some(file) = &outcome.wrote_instead {
        say!("It wrote the file {file} instead of standard output.");
        say!("Read standard input and write standard output: remove any freopen or the like.");
    }
    if !outcome.errors.is_empty() {
        say!("Its standard error:\n{}", outcome.errors);
    }
    Ok(())
}

/// Where a failing input goes, with its answer beside it.
pub struct Pair<'a> {
    guard: Guard<'a>,
    pub input: PathBuf,
    /// `None` beside a device, such as /dev/null.
    answer: Option<PathBuf>,
}

impl<'a> Pair<'a> {
    pub fn at(guard: Guard<'a>, input: PathBuf) -> Result<Self> {
        guard.check(&input)?;
        let answer = input.with_extension(if extension(&input) == "out" { "ans" } else { "out" });
        let answer = (input.is_file() || !input.exists()).then_some(answer);
        if let Some(answer) = &answer {
            guard.check(answer).context("the answer goes beside the input")?;
        }
        Ok(Self { guard, input, answer })
    }

    /// In the verb's own folder, as `stem` or, if the user has edited that, as `stem-2` and so on.
    pub fn by_default(guard: Guard<'a>, stem: &str) -> Result<Self> {
        let folder = own_folder()?.join(guard.verb);
        let mut pair = Self::at(guard, folder.join(format!("{stem}.in")));
        for number in 2..100 {
            pair = pair.or_else(|_| Self::at(guard, folder.join(format!("{stem}-{number}.in"))));
        }
        pair
    }

    pub fn save(&self, input: &[u8], answer: &[u8]) -> Result<()> {
        self.guard.write(&self.input, input)?;
        say!("Input saved to {}", self.input.display());
        if let Some(path) = &self.answer {
            self.guard.write(path, answer)?;
            say!("Answer saved to {}", path.display());
        }
        Ok(())
    }
}

pub fn say_how_to_rerun(shared: &Shared, solution: &Solution, input: &Path) -> Result<()> {
    let mut words: Vec<OsString> = vec![shared.problem.rules().name.into()];
    let options = [vec!["--tests".into(), input.into()], shared.options()].concat();
    match solution {
        Solution::Source(path) => words.extend([vec![path.into()], options].concat()),
        Solution::Command(command) => {
            words.extend([options, vec!["--".into()], command.clone()].concat())
        }
    }
    let quoted = shlex::bytes::try_join(words.iter().map(|word| word.as_encoded_bytes()))?;
    say!("Rerun it: {} judge {}", command_name(), printable(&String::from_utf8_lossy(&quoted)));
    Ok(())
}
