//! Runs a program many times through a second, small copy of xtask.
//!
//! A child's peak memory starts at its parent's, so the parent must hold no tests. And a process
//! that outlives xtask by a moment can clean up however xtask ends, Ctrl-C included. The two
//! exchange one line for each run; the program itself gets files, which cannot stall as pipes do.

use super::{Outcome, Solution};
use crate::problems::Rules;
use anyhow::{Result, anyhow};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// A program may write this much to each of its outputs. The longest answer takes 1 MB.
pub const OUTPUT_LIMIT: u64 = 32 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub bytes: u64,
    /// Whether small peaks of memory are worth a slower start.
    pub exact_peak: bool,
}

impl Limits {
    pub fn of(rules: &Rules) -> Self {
        Self {
            time: Duration::from_secs(rules.seconds),
            bytes: rules.megabytes << 20,
            exact_peak: false,
        }
    }
}

/// What one run took, and how it ended.
pub struct Usage {
    pub time: Duration,
    pub peak_bytes: u64,
    /// Empty if it exited with 0.
    pub crash: String,
}

pub struct Runner {
    launcher: Child,
    replies: BufReader<ChildStdout>,
    scratch: TempDir,
    limits: Limits,
}

impl Runner {
    pub fn new(solution: &Solution, limits: Limits) -> Result<Self> {
        anyhow::ensure!(cfg!(unix), "running solutions needs Linux or macOS; on Windows, use WSL");
        let scratch = tempfile::Builder::new().prefix("xtask-").tempdir()?;
        let program = solution.command(scratch.path())?;
        let mut launcher = Command::new(std::env::current_exe()?)
            .arg("launch")
            .args(limits.exact_peak.then_some("--exact-peak"))
            .arg(scratch.path())
            .args([limits.time.as_micros().to_string(), limits.bytes.to_string(), "--".into()])
            .args(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(launcher.stdout.take().expect("piped"));
        Ok(Self { launcher, replies, scratch, limits })
    }

    pub fn run(&mut self, input: &[u8], answer: &[u8]) -> Result<Outcome> {
        let [input_file, output, errors] = FILES.map(|name| self.scratch.path().join(name));
        fs::write(&input_file, input)?;
        self.launcher.stdin.as_ref().expect("piped").write_all(b"\n")?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let usage = parse(&reply).ok_or_else(|| anyhow!("the program could not be run"))?;
        let outcome =
            Outcome::new(usage, self.limits, fs::read(&output)?, fs::read(&errors)?, answer);
        // Fresh files are quicker: some file systems flush one that is truncated and rewritten.
        [input_file, output, errors].iter().try_for_each(fs::remove_file)?;
        Ok(outcome)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its input, which tells it to stop.
        let _ = self.launcher.wait();
    }
}

/// The program's standard input, output and error, in the scratch folder.
pub const FILES: [&str; 3] = ["input", "output", "errors"];

fn parse(reply: &str) -> Option<Usage> {
    let mut fields = reply.strip_suffix('\n')?.splitn(3, ' ');
    let time = Duration::from_micros(fields.next()?.parse().ok()?);
    Some(Usage { time, peak_bytes: fields.next()?.parse().ok()?, crash: fields.next()?.into() })
}
