//! Shows a failed run and its cause, saves its test, and says how to run it again.

use super::Shared;
use crate::feedback;
use crate::problems::BuiltIn;
use crate::verbs::command_name;
use anyhow::{Context, Result};
use console::{StyledObject, style};
use grader::cause::{Cause, Trial};
use grader::class::Example;
use grader::files::{Guard, extension, own_folder};
use grader::language::Line;
use grader::problem::FileNames;
use grader::text::printable;
use grader::{Solution, Verdict};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Its name, in colour on a terminal.
pub fn styled(verdict: Verdict) -> StyledObject<&'static str> {
    let name = style(verdict.name());
    match verdict {
        Verdict::Accepted => name.green(),
        Verdict::WrongAnswer => name.red(),
        Verdict::TimeLimit | Verdict::MemoryLimit => name.yellow(),
        Verdict::RuntimeError => name.magenta(),
    }
}

pub fn show(example: &Example) -> Result<()> {
    say!("Input:\n{}", example.input);
    if let Some(output) = &example.output {
        say!("Expected:\n{}\nGot:\n{output}", example.expected);
    }
    explain(&example.reasons, example.line.as_ref(), &example.errors)
}

/// What is known of a failure, and what the program said on standard error.
pub fn explain(reasons: &[String], line: Option<&Line>, errors: &str) -> Result<()> {
    for reason in reasons {
        say!("{reason}");
    }
    if let Some(line) = line {
        say!("{line}");
    }
    if !errors.is_empty() {
        say!("Its standard error:\n{errors}");
    }
    Ok(())
}

pub fn show_objection(built_in: Option<&dyn BuiltIn>, trial: Option<&Trial>) -> Result<()> {
    if let Some(objection) = trial.and_then(|trial| feedback::objection(built_in, trial)) {
        say!("\n{objection}");
    }
    Ok(())
}

pub fn show_cause(cause: Option<&Cause>) -> Result<()> {
    let Some(Cause { kind, advice, evidence, line }) = cause else { return Ok(()) };
    say!("\nLikely cause: {}: {advice}\n  {evidence}", kind.name());
    if let Some(line) = line {
        say!("  {line}");
    }
    Ok(())
}

/// Where a failing input goes, with its answer beside it.
pub struct SavedTest<'a> {
    guard: Guard<'a>,
    pub input: PathBuf,
    /// `None` beside a device, such as /dev/null.
    answer: Option<PathBuf>,
}

impl<'a> SavedTest<'a> {
    pub fn at(guard: Guard<'a>, input: PathBuf) -> Result<Self> {
        guard.check(&input)?;
        let answer = input.with_extension(if extension(&input) == "out" { "ans" } else { "out" });
        let answer = (input.is_file() || !input.exists()).then_some(answer);
        if let Some(answer) = &answer {
            guard.check(answer).context("the answer goes beside the input")?;
        }
        Ok(Self { guard, input, answer })
    }

    /// In the verb's own folder, under the `names`. If the user has edited that file, the last
    /// name gets `-2` and so on.
    pub fn by_default(guard: Guard<'a>, names: &[&str], files: Option<&FileNames>) -> Result<Self> {
        let safe = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
        let names: Vec<String> =
            names.iter().map(|name| name.chars().map(safe).take(60).collect()).collect();
        let folder = own_folder()?.join(guard.verb);
        // A program that opens files by name must find them in a rerun too.
        let ending = files.map_or(".in".into(), |files| format!("/{}", files.input));
        let at = |suffix: String| Self::at(guard, folder.join(names.join("/") + &suffix + &ending));
        (2..100)
            .fold(at(String::new()), |saved, number| saved.or_else(|_| at(format!("-{number}"))))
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

pub fn say_how_to_rerun(
    problem: &OsStr,
    shared: &Shared,
    solution: &Solution,
    input: &Path,
) -> Result<()> {
    let mut words: Vec<OsString> = vec![problem.into()];
    let options = [vec!["--tests".into(), input.into()], shared.words()].concat();
    match solution {
        Solution::Source(source) => {
            words.extend([vec![source.path.clone().into()], options].concat())
        }
        Solution::Command(command) => {
            words.extend([options, vec!["--".into()], command.clone()].concat())
        }
    }
    let quoted = shlex::bytes::try_join(words.iter().map(|word| word.as_encoded_bytes()))?;
    say!("Rerun it: {} judge {}", command_name(), printable(&String::from_utf8_lossy(&quoted)));
    Ok(())
}
