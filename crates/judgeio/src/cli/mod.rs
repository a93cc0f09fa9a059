//! The command line of a solver: `NAME [--explain] [FILE]`.

mod buffer;
mod compare;
mod decode;

pub use compare::{agreement, next_token, Agreement};
pub use decode::{copy_as_unix_text, decoded};

use crate::{ReadError, Reader};
use lexopt::Arg::{Long, Short, Value};
use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Reads one input and writes what it has to say about it. It writes nothing for a bad input.
pub type Action = fn(&mut Reader<&mut dyn BufRead>, &mut dyn Write) -> Result<(), Box<dyn Error>>;

/// A program that solves one problem.
pub struct Program {
    /// The name of the command.
    pub name: &'static str,
    /// Its version.
    pub version: &'static str,
    /// What it does and reads, for `--help`.
    pub about: &'static str,
    /// Prints what a judge expects.
    pub solve: Action,
    /// Prints the reasoning for a person.
    pub explain: Action,
}

#[doc(hidden)]
enum Request {
    Help,
    Version,
    Run(Action, Option<PathBuf>),
}

const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;

const USAGE: &str = "[--explain] [FILE]

With no FILE, or when FILE is -, reads standard input.

Options:
      --explain  Show the reasoning as well as the answer
  -h, --help     Print this help
  -V, --version  Print the version

Exit status: 0 for success, 1 for bad input, 2 for bad usage.";

impl Program {
    /// Does what the process's arguments ask, and returns its exit status.
    pub fn main(&self) -> ExitCode {
        let request = match self.request() {
            Ok(request) => request,
            Err(error) => {
                return self.fail(BAD_USAGE, &format!("{error}; try '{} --help'", self.name))
            }
        };
        let Err(error) = self.answer(request) else { return ExitCode::SUCCESS };
        // A solver reads one header, so if none of it was there, nothing was.
        if let Some(ReadError::ShortHeader { expected, found: 0 }) = error.downcast_ref() {
            return self.fail(
                FAILURE,
                &format!("the input is empty; it should start with {expected} numbers"),
            );
        }
        // Reading fails with a `ReadError`, so a bare I/O error comes from writing.
        match error.downcast_ref::<io::Error>().map(io::Error::kind) {
            Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
            Some(_) => self.fail(FAILURE, &format!("cannot write the output: {error}")),
            None => self.fail(FAILURE, &error.to_string()),
        }
    }

    fn fail(&self, status: u8, message: &str) -> ExitCode {
        // If standard error fails too, the status is all that can be said.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
        ExitCode::from(status)
    }

    fn request(&self) -> Result<Request, lexopt::Error> {
        let mut action = self.solve;
        let mut file = None;
        let mut parser = lexopt::Parser::from_env();
        while let Some(arg) = parser.next()? {
            match arg {
                Short('h') | Long("help") => return Ok(Request::Help),
                Short('V') | Long("version") => return Ok(Request::Version),
                Long("explain") => action = self.explain,
                Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
                _ => return Err(arg.unexpected()),
            }
        }
        Ok(Request::Run(action, file.filter(|path| path.as_os_str() != "-")))
    }

    fn answer(&self, request: Request) -> Result<(), Box<dyn Error>> {
        let Self { name, version, about, .. } = self;
        let mut out = BufWriter::new(io::stdout().lock());
        match request {
            Request::Help => writeln!(out, "{about}\n\nUsage: {name} {USAGE}")?,
            Request::Version => writeln!(out, "{name} {version}")?,
            Request::Run(action, None) => run(action, io::stdin().lock(), &mut out)?,
            Request::Run(action, Some(path)) => {
                let file = File::open(&path).map_err(|e| format!("cannot open {path:?}: {e}"))?;
                run(action, file, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }
}

fn run(
    action: Action,
    source: impl Read + IsTerminal,
    out: &mut dyn Write,
) -> Result<(), Box<dyn Error>> {
    let typed = source.is_terminal();
    let text: &mut dyn BufRead = &mut decoded(source);
    action(&mut Reader::new(text).typed(typed), out)
}
