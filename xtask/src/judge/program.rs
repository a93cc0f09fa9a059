//! A solution that is ready to run, and the limits that a judge would run it under.

use super::build::Build;
use super::job::Limits;
use super::languages::Memory;
use super::outcome::{Outcome, Verdict};
use super::runner::{Finished, IsWanted, OUTPUT_LIMIT, Runner, scratch_folder};
use crate::problems::Rules;
use anyhow::Result;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Mutex, RwLock};
use std::time::Duration;

/// What DMOJ adds to the memory limit for a native program's libraries.
const ADDRESS_SPACE_GRACE: u64 = 64 << 20;
/// Sanitizers make a program up to this many times slower and larger.
const SANITIZER_FACTOR: u32 = 5;
/// A leak loses no points. A failed assertion should show where it stands.
const SANITIZER_SETTINGS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// Builds and runs share this lock. A run that must have the machine to itself takes it whole.
static MACHINE: RwLock<()> = RwLock::new(());

#[derive(Clone)]
pub enum Solution {
    Source(PathBuf),
    /// The user's own, which runs unconfined in their folder.
    Command(Vec<OsString>),
}

impl Solution {
    /// The source's path, or the command's words. Any of them may name a file that it reads.
    pub fn words(&self) -> Vec<PathBuf> {
        match self {
            Self::Source(path) => vec![path.clone()],
            Self::Command(words) => words.iter().map(PathBuf::from).collect(),
        }
    }

    pub fn name(&self) -> String {
        let words: Vec<String> =
            self.words().iter().map(|word| word.display().to_string()).collect();
        words.join(" ")
    }
}

#[derive(Clone, Copy)]
pub struct Conditions {
    pub time_limit: Duration,
    memory_bytes: u64,
    sanitize: bool,
}

impl Conditions {
    pub fn new(rules: &Rules, time_limit: Option<Duration>, sanitize: bool) -> Self {
        let factor = if sanitize { SANITIZER_FACTOR } else { 1 };
        Self {
            time_limit: time_limit.unwrap_or(Duration::from_secs(rules.seconds) * factor),
            memory_bytes: (rules.megabytes << 20) * u64::from(factor),
            sanitize,
        }
    }
}

pub struct Program {
    /// Runners that no thread is using. They are dropped before the build that they run.
    idle: Mutex<Vec<Runner>>,
    command: Vec<OsString>,
    build: Option<Build>,
    conditions: Conditions,
}

impl Program {
    /// Fails with a `Rejection` if a source does not compile.
    pub fn new(solution: &Solution, conditions: Conditions) -> Result<Self> {
        let idle = Mutex::default();
        match solution {
            Solution::Command(words) => {
                Ok(Self { idle, command: words.clone(), build: None, conditions })
            }
            Solution::Source(path) => {
                let _shared = MACHINE.read();
                let build = Build::new(path, conditions.sanitize, conditions.memory_bytes)?;
                Ok(Self { idle, command: build.command.clone(), build: Some(build), conditions })
            }
        }
    }

    /// What the compiler said.
    pub fn warnings(&self) -> &str {
        self.build.as_ref().map_or("", |build| &build.warnings)
    }

    /// Several threads may call this at once.
    pub fn judge(&self, input: &[u8], answer: &[u8], is_wanted: IsWanted) -> Result<Outcome> {
        let limits = self.limits();
        // A busy neighbour slows a core, so a run that only just misses the limit gets another.
        let generous = Limits { cpu: limits.cpu * 4 / 3, ..limits };
        let run_shared = |limits| {
            let _shared = MACHINE.read();
            self.run(input, limits, is_wanted)
        };
        let mut finished = run_shared(generous)?;
        if finished.usage.cpu > limits.cpu && finished.usage.cpu <= generous.cpu {
            let _alone = MACHINE.write();
            finished = self.run(input, limits, is_wanted)?;
        }

        let mut outcome = self.outcome(&finished, answer);
        // A program that is refused address space looks like any other that crashes.
        if let Some(bytes) = limits.address_space {
            let crashes = |limits| -> Result<bool> {
                Ok(self.outcome(&run_shared(limits)?, answer).verdict == Verdict::RuntimeError)
            };
            if outcome.verdict == Verdict::RuntimeError
                && !crashes(Limits { address_space: None, ..generous })?
                && crashes(generous)?
            {
                let reason = format!(
                    "It needs more than the {} MB of address space that judges give. \
                     All that it declares or allocates counts, used or not.",
                    bytes >> 20
                );
                outcome.fail(Verdict::MemoryLimit, reason);
            }
        }
        Ok(outcome)
    }

    fn memory(&self) -> Memory {
        self.build.as_ref().map_or(Memory::Resident, |build| build.language.memory)
    }

    fn limits(&self) -> Limits {
        let Conditions { time_limit, memory_bytes, sanitize } = self.conditions;
        let has_address_limit = self.memory() == Memory::AddressSpace && !sanitize;
        Limits {
            cpu: time_limit,
            sleep: 3 * time_limit,
            resident_bytes: match self.memory() {
                // The stack and the virtual machine come on top of the heap.
                Memory::Heap(_) => 2 * memory_bytes,
                _ => memory_bytes,
            },
            file_bytes: OUTPUT_LIMIT,
            confined: self.build.is_some(),
            address_space: has_address_limit.then_some(memory_bytes + ADDRESS_SPACE_GRACE),
        }
    }

    fn run(&self, input: &[u8], limits: Limits, is_wanted: IsWanted) -> Result<Finished> {
        let idle = self.idle.lock().expect("no panic").pop();
        let mut runner = idle.map_or_else(|| self.new_runner(), Ok)?;
        let finished = runner.run(input, limits, is_wanted)?;
        self.idle.lock().expect("no panic").push(runner);
        Ok(finished)
    }

    fn new_runner(&self) -> Result<Runner> {
        let settings = SANITIZER_SETTINGS.map(|(name, value)| (name, value.into()));
        let environment = if self.conditions.sanitize { &settings[..] } else { &[] };
        Runner::new(scratch_folder()?, &self.command, environment)
    }

    fn outcome(&self, finished: &Finished, answer: &[u8]) -> Outcome {
        let Some(build) = &self.build else {
            let errors = String::from_utf8_lossy(&finished.errors);
            return Outcome::new(finished, &errors, self.limits(), answer);
        };
        let errors = build.names.restore(&finished.errors);
        let mut outcome = Outcome::new(finished, &errors, self.limits(), answer);
        if outcome.verdict == Verdict::RuntimeError {
            outcome.reasons.extend(build.names.line_at_fault(&finished.errors));
            if matches!(self.memory(), Memory::Heap(message) if errors.contains(message)) {
                outcome.fail(Verdict::MemoryLimit, "Its heap was full.".into());
            }
        }
        outcome
    }
}
