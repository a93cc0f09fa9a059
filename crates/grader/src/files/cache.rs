//! Keeps what is slow to make between runs.
//!
//! There are a few slots with fixed names. Each version of a slot is a folder that never changes
//! once its stamp is written. The stamp holds the key, and the length and time of every file in
//! the folder or that it was made from, so a stale, half-written or damaged version is not used.
//!
//! No run ever waits for another. It holds a shared lock on the version that it uses, and when it
//! makes a new one, it removes those that nobody holds.

use super::{hash, own_folder, within};
use anyhow::Result;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// A folder whose contents no other run changes while this value lives.
pub struct Slot {
    pub folder: PathBuf,
    _lock: File,
}

/// Fills an empty folder, and returns the outside files that the contents depend on.
pub type Fill<'a> = &'a dyn Fn(&Path) -> Result<Vec<PathBuf>>;

/// The slot `name`, holding what `fill` makes for `key`.
pub fn slot(name: &str, key: &str, fill: Fill) -> Result<Slot> {
    // Another build of this program may fill it differently.
    let key = format!("{key} {}", this_build()?);
    slot_at(&own_folder()?.join("cache").join(name), &key, fill)
}

/// Changes whenever this program is built or installed again.
pub fn this_build() -> Result<String> {
    state_of(&std::env::current_exe()?)
}

/// Changes whenever the file does.
pub fn state_of(file: &Path) -> Result<String> {
    let metadata = fs::metadata(file)?;
    Ok(format!("{} {:?}", metadata.len(), metadata.modified()?))
}

fn slot_at(parent: &Path, key: &str, fill: Fill) -> Result<Slot> {
    fs::create_dir_all(parent)?;
    let versions: Vec<PathBuf> = fs::read_dir(parent)?.flatten().map(|e| e.path()).collect();
    let mut held = versions.iter().filter_map(|folder| hold(folder).ok());
    if let Some(slot) = held.find(|slot| is_fresh(&slot.folder, key)) {
        return Ok(slot);
    }
    for version in &versions {
        if let Ok(lock) = File::open(version)
            && lock.try_lock().is_ok()
        {
            let _ = fs::remove_dir_all(version).or_else(|_| fs::remove_file(version));
        }
    }

    let new = tempfile::Builder::new().prefix("").tempdir_in(parent)?;
    let slot = hold(new.path())?;
    let mut files = fill(new.path())?;
    for made in within(new.path())? {
        // After a power cut, the stamp must not be on the disk without what it vouches for.
        File::options().append(true).open(&made)?.sync_data()?;
        // A copy of the cache must check its own files.
        files.push(made.strip_prefix(new.path())?.into());
    }
    fs::write(new.path().join("stamp"), stamp(new.path(), key, &files)?)?;
    let _kept = new.keep();
    Ok(slot)
}

fn hold(folder: &Path) -> Result<Slot> {
    let lock = File::open(folder)?;
    lock.try_lock_shared()?;
    Ok(Slot { folder: folder.into(), _lock: lock })
}

fn is_fresh(folder: &Path, key: &str) -> bool {
    let Ok(written) = fs::read_to_string(folder.join("stamp")) else { return false };
    let files: Vec<PathBuf> = written.lines().skip(1).map(PathBuf::from).collect();
    stamp(folder, key, &files).is_ok_and(|now| now == written)
}

/// A hash of the key and the state of the `files`, and then their paths.
fn stamp(folder: &Path, key: &str, files: &[PathBuf]) -> Result<String> {
    let mut state = key.to_owned();
    let mut paths = String::new();
    for file in files {
        state += &state_of(&folder.join(file))?;
        paths += &format!("{}\n", file.display());
    }
    Ok(format!("{}\n{paths}", hash(state.as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    #[test]
    fn a_slot_is_filled_again_exactly_when_something_changed() {
        let dir = tempfile::tempdir().unwrap();
        let parent = dir.path().join("slot");
        let source = dir.path().join("source");
        let fills = Cell::new(0);
        let fill = |folder: &Path| {
            fills.set(fills.get() + 1);
            fs::copy(&source, folder.join("made"))?;
            Ok(vec![source.clone()])
        };
        let check = |key, contents: &str, expected_fills: usize| {
            let slot = slot_at(&parent, key, &fill).unwrap();
            assert_eq!(fs::read_to_string(slot.folder.join("made")).unwrap(), contents);
            assert_eq!(fills.get(), expected_fills);
            assert_eq!(fs::read_dir(&parent).unwrap().count(), 1);
            slot.folder
        };

        fs::write(&source, "one").unwrap();
        check("a", "one", 1);
        check("a", "one", 1);
        check("b", "one", 2);
        fs::write(&source, "three").unwrap();
        fs::write(check("b", "three", 3).join("made"), "cut").unwrap();
        fs::write(check("b", "three", 4).join("stamp"), "").unwrap();
        check("b", "three", 5);

        assert!(slot_at(&parent, "c", &|_| anyhow::bail!("a full disk")).is_err());
        assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);
    }

    fn write(folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(fs::write(folder.join("made"), "whole").map(|()| Vec::new())?)
    }

    #[test]
    fn a_run_that_is_still_filling_holds_up_no_other_and_keeps_its_folder() {
        let dir = tempfile::tempdir().unwrap();
        let let_another_run = |folder: &Path| {
            assert_ne!(slot_at(dir.path(), "a", &write)?.folder, folder);
            write(folder)
        };
        let slot = slot_at(dir.path(), "a", &let_another_run).unwrap();
        assert!(is_fresh(&slot.folder, "a"));
    }

    #[test]
    fn a_copy_checks_its_own_files() {
        let dir = tempfile::tempdir().unwrap();
        let original = slot_at(&dir.path().join("original"), "a", &write).unwrap().folder;
        let copy = dir.path().join("copy");
        fs::create_dir(&copy).unwrap();
        fs::copy(original.join("stamp"), copy.join("stamp")).unwrap();
        fs::write(copy.join("made"), "cut").unwrap();
        assert!(is_fresh(&original, "a") && !is_fresh(&copy, "a"));
    }
}
