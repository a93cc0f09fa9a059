//! Writes one file, unless that would replace the user's work.
//!
//! A receipt for each file, kept in our own folder, holds the hash of what was written there.

use super::{Inputs, hash, own_folder};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What a command may replace.
#[derive(Clone, Copy)]
pub struct Guard<'a> {
    /// One verb's files are not another's to replace.
    pub verb: &'static str,
    pub force: bool,
    /// What the command reads. Not even `force` replaces one of these.
    pub inputs: &'a Inputs,
}

impl Guard<'_> {
    /// Whether `path` is free to write. Ask before the long work, so that a refusal comes at once.
    pub fn check(&self, path: &Path) -> Result<()> {
        let shown = path.display();
        ensure!(!path.is_dir(), "{shown} is a folder");
        ensure!(!self.inputs.has(path), "{shown} is an input of this command");
        ensure!(
            !path.is_file() || self.force || self.wrote(path).unwrap_or(false),
            "{shown} exists, and is not as {} wrote it; choose another name, or add --force",
            self.verb
        );
        if path.is_file() || !path.exists() {
            ensure_writable(&target(path)?).with_context(|| format!("cannot write {shown}"))?;
        }
        Ok(())
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let same_length =
            |found: fs::Metadata| found.is_file() && found.len() == bytes.len() as u64;
        if path.metadata().is_ok_and(same_length) && fs::read(path).is_ok_and(|old| old == bytes) {
            if self.force && !self.inputs.has(path) {
                self.write_receipt(path, bytes);
            }
            return Ok(());
        }
        // The user may have saved something there during the long work.
        self.check(path)?;
        self.replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }

    fn wrote(&self, path: &Path) -> Result<bool> {
        let receipt = fs::read_to_string(self.receipt(path)?)?;
        Ok(receipt == hash(&fs::read(path)?))
    }

    fn receipt(&self, path: &Path) -> Result<PathBuf> {
        let name = hash(path.canonicalize()?.as_os_str().as_encoded_bytes());
        Ok(own_folder()?.join("receipts").join(format!("{}-{name}", self.verb)))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if path.exists() && !path.is_file() {
            // A device or a pipe has no contents to lose.
            return Ok(fs::write(path, bytes)?);
        }
        write_whole(&target(path)?, bytes)?;
        self.write_receipt(path, bytes);
        Ok(())
    }

    /// Without its receipt, the next run only has to ask for --force.
    fn write_receipt(&self, path: &Path, bytes: &[u8]) {
        if let Ok(receipt) = self.receipt(path) {
            let _ = write_whole(&receipt, hash(bytes).as_bytes());
        }
    }
}

/// A link stays, and the file behind it is replaced.
fn target(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

/// Tries to make a file in the nearest folder above `path` that exists.
pub(super) fn ensure_writable(path: &Path) -> Result<()> {
    let above = path.ancestors().skip(1).find(|above| above.exists()).unwrap_or(Path::new("."));
    ensure!(above.is_dir(), "{} is no folder", above.display());
    Ok(tempfile::tempfile_in(above).map(drop)?)
}

/// Writes beside `path` and renames, so that a full disk leaves the old file as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |new| create_like(new, path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

/// Makes the file `new`, with the mode of the `old` one that it will replace.
pub(super) fn create_like(new: &Path, old: &Path) -> io::Result<File> {
    let file = File::create_new(new)?;
    if let Some(old) = old.metadata().ok().filter(fs::Metadata::is_file) {
        file.set_permissions(old.permissions())?;
    }
    Ok(file)
}
