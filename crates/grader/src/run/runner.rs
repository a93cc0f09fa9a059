//! Runs one job after another, through a launcher.

use super::job::{ERRORS, Job, OUTPUT, Reply, Usage};
use super::os;
use crate::files::scratch_folder;
use anyhow::{Context, Result, bail, ensure};
use nanoserde::{DeBin, SerBin};
use std::fs::{self, File};
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{Read, Seek, SeekFrom, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// How much is kept from each end of standard error.
const KEPT_ERROR_BYTES: u64 = 32 << 10;
const GONE: &str = "the process that watches the program has ended";

/// Asked now and then during a run. Once it says no, the run is given up.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);
pub const ALWAYS: IsWanted = &|| true;

/// All that one run left behind.
pub struct Finished {
    pub usage: Usage,
    pub output: Vec<u8>,
    /// The start and the end of its standard error.
    pub errors: String,
    /// Whether its standard error reached the limit on files.
    pub flooded_errors: bool,
}

/// Dropping it ends whatever is running, and removes the scratch folder.
pub struct Runner {
    launcher: Child,
    channel: UnixStream,
    scratch: TempDir,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let scratch = scratch_folder()?;
        let (channel, theirs) = UnixStream::pair()?;
        channel.set_read_timeout(Some(Duration::from_millis(10)))?;
        let launcher = Command::new(std::env::current_exe()?)
            .arg("launch")
            .arg(scratch.path())
            .stdin(OwnedFd::from(theirs.try_clone()?))
            .stdout(OwnedFd::from(theirs))
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { launcher, channel, scratch })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// After an error, the runner is good only for dropping.
    pub fn run(&mut self, job: &Job, is_wanted: IsWanted) -> Result<Finished> {
        send(&mut self.channel, job).ok().context(GONE)?;
        let usage = match receive(&mut self.channel, &|| !os::is_interrupted() && is_wanted())? {
            Reply::Ran(usage) => usage,
            Reply::CannotRun(why) => bail!(why),
        };
        // Check before the outputs are removed, which makes room again.
        os::ensure_room(self.scratch(), 1)?;
        let mut output = Vec::new();
        take(&self.scratch().join(OUTPUT))?.read_to_end(&mut output)?;
        let errors = take(&self.scratch().join(ERRORS))?;
        let flooded_errors = errors.metadata()?.len() >= job.limits.file_bytes;
        Ok(Finished { usage, output, errors: read_start_and_end(errors)?, flooded_errors })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.channel.shutdown(Shutdown::Both);
        let _ = self.launcher.wait();
    }
}

/// Opens and removes a file. Some file systems are slow to truncate one and write it again.
fn take(path: &Path) -> Result<File> {
    let file = File::open(path)?;
    fs::remove_file(path)?;
    Ok(file)
}

fn read_start_and_end(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    if file.metadata()?.len() > 2 * KEPT_ERROR_BYTES {
        (&file).take(KEPT_ERROR_BYTES).read_to_end(&mut bytes)?;
        bytes.extend(b"\n...\n");
        file.seek(SeekFrom::End(-(KEPT_ERROR_BYTES as i64)))?;
    }
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// A message is its length, and then its bytes.
pub(super) fn send(channel: &mut dyn Write, message: &impl SerBin) -> Result<()> {
    let bytes = message.serialize_bin();
    channel.write_all(&[&bytes.len().to_ne_bytes(), &bytes[..]].concat())?;
    Ok(channel.flush()?)
}

pub(super) fn receive<T: DeBin>(channel: &mut dyn Read, is_wanted: IsWanted) -> Result<T> {
    let mut fill = |mut rest: &mut [u8]| {
        while !rest.is_empty() {
            let read = channel.read(rest);
            ensure!(is_wanted(), "interrupted");
            match read {
                Ok(len @ 1..) => rest = &mut rest[len..],
                Err(error) if matches!(error.kind(), WouldBlock | Interrupted) => {}
                _ => bail!(GONE),
            }
        }
        Ok(())
    };
    let mut length = [0; size_of::<usize>()];
    fill(&mut length)?;
    let mut bytes = vec![0; usize::from_ne_bytes(length)];
    fill(&mut bytes)?;
    T::deserialize_bin(&bytes).ok().context(GONE)
}
