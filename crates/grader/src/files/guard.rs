//! Writes one file, unless that would replace the user's work.
//!
//! A receipt for each file, kept in our own folder, holds the hash of what was written there.

use super::{hash, is_among, own_folder};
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
    pub inputs: &'a [PathBuf],
}

impl Guard<'_> {
    /// Whether `path` is free to write. Ask before the long work, so that a refusal comes at once.
    pub fn check(&self, path: &Path) -> Result<()> {
        let shown = path.display();
        ensure!(!path.is_dir(), "{shown} is a folder");
        if let Some(above) = path.ancestors().skip(1).find(|above| above.exists()) {
            ensure!(above.is_dir(), "cannot write {shown}: {} is no folder", above.display());
        }
        ensure!(!is_among(path, self.inputs), "{shown} is an input of this command");
        ensure!(
            !path.is_file() || self.force || self.wrote(path).unwrap_or(false),
            "{shown} exists, and is not as {} wrote it; choose another name, or add --force",
            self.verb
        );
        Ok(())
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let same_length =
            |found: fs::Metadata| found.is_file() && found.len() == bytes.len() as u64;
        if path.metadata().is_ok_and(same_length) && fs::read(path).is_ok_and(|old| old == bytes) {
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
        // A link stays, and the file behind it is replaced.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        write_whole(&target, bytes)?;
        // The file is written. Without its receipt, the next run only has to ask for --force.
        if let Ok(receipt) = self.receipt(path) {
            let _ = write_whole(&receipt, hash(bytes).as_bytes());
        }
        Ok(())
    }
}

/// Writes beside `path` and renames, so that a full disk leaves the old file as it was.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    // The default would be a file that only its owner can read.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
