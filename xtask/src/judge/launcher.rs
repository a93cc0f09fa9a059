//! The small second process that starts a program and watches it.
//!
//! A child's peak memory starts at its parent's, so the parent must hold no tests. And a process
//! that outlives xtask by a moment can clean up however xtask ends.

use super::job::{ERRORS, End, INPUT, Limits, OUTPUT, Usage};
use super::os::{self, Watch};
use super::text::printable;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Launcher {
    scratch: PathBuf,
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

impl Launcher {
    /// Answers each line of limits with a line of usage, or with the reason why there is none.
    pub fn run(self) -> Result<()> {
        let served = self.serve();
        let _ = fs::remove_dir_all(&self.scratch);
        served
    }

    fn serve(&self) -> Result<()> {
        os::become_launcher()?;
        for request in io::stdin().lines() {
            let limits = Limits::decode(&request?).context("a malformed request")?;
            let reply = match self.run_once(limits) {
                Ok(usage) => usage.encode(),
                Err(error) => {
                    printable(&format!("cannot run {}: {error}", self.program[0].display()))
                }
            };
            writeln!(io::stdout(), "{reply}")?;
        }
        Ok(())
    }

    fn run_once(&self, limits: Limits) -> Result<Usage> {
        let mut command = Command::new(&self.program[0]);
        command.args(&self.program[1..]);
        // Files cannot stall as pipes do.
        command.stdin(File::open(self.scratch.join(INPUT))?);
        command.stdout(File::create(self.scratch.join(OUTPUT))?);
        command.stderr(File::create(self.scratch.join(ERRORS))?);
        if !limits.confined {
            return supervise(command, limits);
        }
        let work = tempfile::tempdir_in(&self.scratch)?;
        command.current_dir(&work).env("TMPDIR", work.path());
        os::confine(&mut command, work.path(), &self.scratch)?;
        let usage = supervise(command, limits)?;
        let mut made = fs::read_dir(&work).into_iter().flatten().flatten();
        let made_file = made.next().map(|file| printable(&file.file_name().to_string_lossy()));
        Ok(Usage { made_file, ..usage })
    }
}

/// Runs `command` until it ends or passes a limit, and then ends all that it started.
fn supervise(command: Command, limits: Limits) -> Result<Usage> {
    let mut child = os::Child::spawn(command, limits)?;
    let mut watch = Watch::default();
    let mut asleep = Duration::ZERO;
    let mut watched_peak = 0;
    let end = loop {
        if let Some(status) = child.wait_a_tick()? {
            break End::Exited(status);
        }
        ensure!(!os::is_abandoned(), "it was interrupted");
        let now = watch.sample();
        // Time spent waiting for a processor is not sleep, so load cannot change a verdict.
        if !now.wants_cpu {
            asleep += os::TICK;
        }
        watched_peak = watched_peak.max(now.bytes);
        if watched_peak > limits.resident_bytes {
            break End::OutOfMemory;
        } else if now.cpu > limits.cpu {
            break End::OutOfTime;
        } else if asleep > limits.sleep {
            break End::Overslept;
        }
    };
    let spent = child.end();
    let peak_bytes = spent.peak_bytes.max(watched_peak);
    Ok(Usage { cpu: spent.cpu, peak_bytes, end, made_file: None })
}
