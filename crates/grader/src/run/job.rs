//! What a runner and its launcher say to each other.

use crate::wire::{Micros, Word};
use nanoserde::{DeBin, SerBin};
use std::ffi::{OsStr, OsString};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

/// The command's standard output and error, in the launcher's scratch folder.
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// One run of a command.
#[derive(Clone, SerBin, DeBin)]
pub struct Job {
    pub command: Vec<Word>,
    /// Variables to add to the user's.
    pub environment: Vec<(Word, Word)>,
    /// The file for standard input.
    pub input: Word,
    /// Where it runs, if not in the user's folder.
    pub folder: Option<Word>,
    pub confinement: Confinement,
    pub limits: Limits,
}

#[derive(Clone, SerBin, DeBin)]
pub enum Confinement {
    Free,
    /// It reads only these files and folders.
    Compiler(Vec<Word>),
    /// It also writes only in its own folder, and cannot use TCP.
    Program(Vec<Word>),
}

/// What one run is stopped at.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Limits {
    /// Of all its processes and threads.
    #[nserde(proxy = "Micros")]
    pub cpu: Duration,
    /// Time in which none of them wants a processor.
    #[nserde(proxy = "Micros")]
    pub sleep: Duration,
    pub resident_bytes: u64,
    /// For any one file.
    pub file_bytes: u64,
    pub address_space: Option<u64>,
    pub stack: Stack,
    /// Whether to find out how much address space it takes.
    pub traces: bool,
}

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub enum Stack {
    /// Only the memory limits it.
    Unlimited,
    /// glibc reserves this much address space for each thread, too.
    Bytes(u64),
}

pub const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    sleep: Duration::from_secs(30),
    resident_bytes: 2 << 30,
    file_bytes: 512 << 20,
    address_space: None,
    stack: Stack::Bytes(256 << 20),
    traces: false,
};

/// What one run took, and how it ended.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Usage {
    #[nserde(proxy = "Micros")]
    pub cpu: Duration,
    pub peak_bytes: u64,
    /// 0 unless it was traced.
    pub peak_address_space: u64,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum End {
    /// By itself, with this status from `wait`.
    Exited(i32),
    OutOfTime,
    Overslept,
    OutOfMemory,
}

#[derive(SerBin, DeBin)]
pub enum Reply {
    Ran(Usage),
    CannotRun(String),
}

impl Job {
    /// A job with no input, which runs freely in the user's folder.
    pub fn new(command: &[OsString], limits: Limits) -> Self {
        Self {
            command: Word::all(command),
            environment: Vec::new(),
            input: Word::new("/dev/null"),
            folder: None,
            confinement: Confinement::Free,
            limits,
        }
    }

    pub fn set_input(&mut self, file: &Path) {
        self.input = Word::new(file);
    }

    pub fn add_arguments(&mut self, arguments: &[String]) {
        self.command.extend(Word::all(arguments));
    }

    /// Adds arguments that name files, and lets it read those.
    pub fn add_files(&mut self, files: &[PathBuf]) {
        self.command.extend(Word::all(files));
        if let Confinement::Program(readable) = &mut self.confinement {
            readable.extend(Word::all(files));
        }
    }

    pub fn set(&mut self, variable: &str, value: impl AsRef<OsStr>) {
        self.environment.push((Word::new(variable), Word::new(value)));
    }
}

impl End {
    /// `None` if we stopped it.
    pub fn status(self) -> Option<ExitStatus> {
        match self {
            Self::Exited(status) => Some(ExitStatus::from_raw(status)),
            _ => None,
        }
    }

    pub fn signal(self) -> Option<i32> {
        self.status()?.signal()
    }
}
