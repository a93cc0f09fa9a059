//! Runs one command many times, through a launcher.

use super::job::{ERRORS, INPUT, Limits, OUTPUT, Usage};
use super::os;
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// A program may write this much to each of its outputs. The longest answer takes 1 MB.
pub const OUTPUT_LIMIT: u64 = 32 << 20;

/// Asked now and then during a run. Once it says no, the run is given up.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

/// All that one run left behind.
pub struct Finished {
    pub usage: Usage,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// Dropping it ends whatever is running, and removes the scratch folder.
pub struct Runner {
    launcher: Child,
    channel: BufReader<UnixStream>,
    scratch: TempDir,
}

pub fn scratch_folder() -> Result<TempDir> {
    // The program may run in another folder, so the path must be absolute.
    let parent = std::path::absolute(std::env::temp_dir())?;
    tempfile::Builder::new().prefix("numjudge-").tempdir_in(parent).context("no scratch folder")
}

impl Runner {
    pub fn new(
        scratch: TempDir,
        command: &[OsString],
        environment: &[(&str, OsString)],
    ) -> Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(Duration::from_millis(10)))?;
        let launcher = Command::new(std::env::current_exe()?)
            .arg("launch")
            .arg(scratch.path())
            .arg("--")
            .args(command)
            .envs(environment.iter().cloned())
            .stdin(OwnedFd::from(theirs.try_clone()?))
            .stdout(OwnedFd::from(theirs))
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { launcher, channel: BufReader::new(ours), scratch })
    }

    /// After an error, the runner is good only for dropping.
    pub fn run(&mut self, input: &[u8], limits: Limits, is_wanted: IsWanted) -> Result<Finished> {
        let input_file = self.scratch.path().join(INPUT);
        fs::write(&input_file, input).context("cannot write to the scratch folder")?;
        let reply = self.ask(&limits.encode(), is_wanted)?;
        let usage = Usage::decode(&reply).ok_or_else(|| anyhow!(reply))?;
        fs::remove_file(input_file)?;
        let output = take(&self.scratch.path().join(OUTPUT))?;
        let errors = take(&self.scratch.path().join(ERRORS))?;
        Ok(Finished { usage, output, errors })
    }

    fn ask(&mut self, request: &str, is_wanted: IsWanted) -> Result<String> {
        const GONE: &str = "the process that watches the program has ended";
        let sent = self.channel.get_ref().write_all(format!("{request}\n").as_bytes());
        sent.ok().context(GONE)?;
        let mut reply = Vec::new();
        while reply.pop_if(|&mut last| last == b'\n').is_none() {
            let read = self.channel.read_until(b'\n', &mut reply);
            ensure!(!os::is_interrupted() && is_wanted(), "interrupted");
            match read {
                Err(error) if matches!(error.kind(), WouldBlock | Interrupted) => {}
                read => ensure!(read.is_ok_and(|len| len > 0), GONE),
            }
        }
        Ok(String::from_utf8(reply)?)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.channel.get_ref().shutdown(Shutdown::Both);
        let _ = self.launcher.wait();
    }
}

/// Reads and removes a file. Some file systems are slow to truncate one and write it again.
fn take(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    fs::remove_file(path)?;
    Ok(bytes)
}
