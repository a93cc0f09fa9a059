//! A solution that is ready to run, and the limits that a judge would run it under.

use crate::language::{Build, Language, Memory, Source};
use crate::problem::Data;
use crate::run::{Finished, IsWanted, Job, Limits, Runner, Stack, finite_stack_limit};
use crate::text::name_of;
use crate::wire::Word;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use tempfile::TempDir;

/// What DMOJ adds to the memory limit for a native program's libraries.
const ADDRESS_SPACE_GRACE: u64 = 64 << 20;
/// The stack of a program whose address space is not limited.
const MOST_STACK_BYTES: u64 = 256 << 20;
/// A program may write at least this much to each file.
pub const USUAL_OUTPUT_BYTES: u64 = 32 << 20;

#[derive(Clone)]
pub enum Solution {
    Source(Source),
    /// The user's own, which runs unconfined in their folder.
    Command(Vec<OsString>),
}

impl Solution {
    /// The source's path, or the command's words. Any of them may name a file that it reads.
    pub fn words(&self) -> Vec<PathBuf> {
        match self {
            Self::Source(source) => vec![source.path.clone()],
            Self::Command(words) => words.iter().map(PathBuf::from).collect(),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source(source) => source.name.clone(),
            Self::Command(words) => words.iter().map(name_of).collect::<Vec<_>>().join(" "),
        }
    }
}

/// What a statement allows a program.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// Sanitizers reserve terabytes of address space.
    pub sanitize: bool,
}

pub struct Executable {
    /// Runners that no thread is using. They are dropped before the build that they run.
    idle: Mutex<Vec<Runner>>,
    job: Job,
    pub(crate) build: Option<Build>,
    pub(crate) budget: Budget,
    pub(crate) limits: Limits,
}

/// Completes a job. It is given the run's own empty folder.
pub(crate) type Prepare<'a> = &'a dyn Fn(&mut Job, &Path) -> Result<()>;

impl Executable {
    pub(crate) fn of_command(words: &[OsString], budget: Budget) -> Self {
        let limits = limits(budget, Memory::Resident);
        Self { idle: Mutex::default(), job: Job::new(words, limits), build: None, budget, limits }
    }

    pub(crate) fn of_build(build: Build, budget: Budget) -> Self {
        let limits = limits(budget, build.toolchain.language.memory);
        Self { idle: Mutex::default(), job: build.job.clone(), build: Some(build), budget, limits }
    }

    /// What the compiler said.
    pub fn warnings(&self) -> &str {
        self.build.as_ref().map_or("", |build| &build.warnings)
    }

    pub fn time_limit(&self) -> Duration {
        self.budget.time
    }

    /// Such as "g++ 12.2.0 -std=gnu++20". A command has none.
    pub fn toolchain(&self) -> Option<String> {
        Some(self.build.as_ref()?.toolchain.description())
    }

    pub(crate) fn language(&self) -> Option<&'static Language> {
        Some(self.build.as_ref()?.toolchain.language)
    }

    pub(crate) fn path(&self) -> &Path {
        self.job.command[0].get().as_ref()
    }

    /// Also returns the run's folder. Several threads may call this at once.
    pub(crate) fn run(
        &self,
        input: Option<&Data>,
        limits: Limits,
        is_wanted: IsWanted,
        prepare: Prepare,
    ) -> Result<(Finished, TempDir)> {
        let idle = self.idle.lock().expect("no panic").pop();
        let mut runner = idle.map_or_else(Runner::new, Ok)?;
        let folder = tempfile::tempdir_in(runner.scratch());
        let folder = folder.context("cannot write to the scratch folder")?;
        let spare = runner.scratch().join("input");
        let mut job = Job { limits, ..self.job.clone() };
        if let Some(input) = input {
            job.set_input(&input.as_file(&spare)?);
        }
        if self.build.is_some() {
            job.folder = Some(Word::new(folder.path()));
            job.set("TMPDIR", folder.path());
        }
        prepare(&mut job, folder.path())?;
        let finished = runner.run(&job, is_wanted)?;
        // Some file systems are slow to truncate a file and write it again.
        let _ = std::fs::remove_file(spare);
        self.idle.lock().expect("no panic").push(runner);
        Ok((finished, folder))
    }
}

fn limits(budget: Budget, memory: Memory) -> Limits {
    let Budget { time, memory_bytes, output_bytes, sanitize } = budget;
    let has_address_limit = memory == Memory::AddressSpace && !sanitize;
    Limits {
        cpu: time,
        sleep: 3 * time,
        resident_bytes: match memory {
            // The stack and the virtual machine come on top of the heap.
            Memory::Heap => memory_bytes + memory_bytes.max(MOST_STACK_BYTES),
            _ => memory_bytes,
        },
        file_bytes: output_bytes.max(USUAL_OUTPUT_BYTES),
        address_space: has_address_limit.then_some(memory_bytes + ADDRESS_SPACE_GRACE),
        // Judges let the stack use all the memory.
        stack: match (has_address_limit, finite_stack_limit()) {
            (true, None) => Stack::Unlimited,
            (true, Some(_)) => Stack::Bytes(memory_bytes),
            (false, _) => Stack::Bytes(MOST_STACK_BYTES),
        },
        traces: false,
    }
}
