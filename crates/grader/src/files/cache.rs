//! Keeps what is slow to make between runs.
//!
//! There are a few slots with fixed names, and each holds one version, which bounds the size. A
//! slot's stamp is written last. It holds the key, and the length and time of every file in the
//! slot or that it was made from, so a stale, half-written or damaged slot is made again.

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
    let build = stamp(key, &[std::env::current_exe()?])?;
    slot_at(own_folder()?.join("cache").join(name), &build, fill)
}

fn slot_at(folder: PathBuf, key: &str, fill: Fill) -> Result<Slot> {
    fs::create_dir_all(folder.with_file_name(""))?;
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock_shared()?;
    if !is_fresh(&folder, key) {
        lock.unlock()?;
        lock.lock()?;
        // Another run may have filled it while this one waited.
        if !is_fresh(&folder, key)
            && let Err(error) = refill(&folder, key, fill)
        {
            let _ = fs::remove_dir_all(&folder);
            return Err(error);
        }
    }
    Ok(Slot { folder, _lock: lock })
}

fn refill(folder: &Path, key: &str, fill: Fill) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    let mut files = fill(folder)?;
    for made in within(folder)? {
        // After a power cut, the stamp must not be on the disk without what it vouches for.
        File::options().append(true).open(&made)?.sync_data()?;
        files.push(made);
    }
    Ok(fs::write(folder.join("stamp"), stamp(key, &files)?)?)
}

fn is_fresh(folder: &Path, key: &str) -> bool {
    let Ok(written) = fs::read_to_string(folder.join("stamp")) else { return false };
    let files: Vec<PathBuf> = written.lines().skip(1).map(PathBuf::from).collect();
    stamp(key, &files).is_ok_and(|now| now == written)
}

/// A hash of the key and the state of the `files`, and then their paths.
fn stamp(key: &str, files: &[PathBuf]) -> Result<String> {
    let mut state = key.to_owned();
    let mut paths = String::new();
    for file in files {
        let metadata = fs::metadata(file)?;
        state += &format!(" {} {:?}", metadata.len(), metadata.modified()?);
        paths += &format!("{}\n", file.display());
    }
    Ok(format!("{}\n{paths}", hash(state.as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    #[test]
    fn a_slot_is_filled_again_exactly_when_something_changed() {
        let dir = tempfile::tempdir().unwrap();
        let folder = dir.path().join("slot");
        let source = dir.path().join("source");
        let fills = AtomicUsize::new(0);
        let fill = |folder: &Path| {
            fills.fetch_add(1, Relaxed);
            fs::copy(&source, folder.join("made"))?;
            Ok(vec![source.clone()])
        };
        let check = |key, contents: &str, expected_fills: usize| {
            let slot = slot_at(folder.clone(), key, &fill).unwrap();
            assert_eq!(fs::read_to_string(slot.folder.join("made")).unwrap(), contents);
            assert_eq!(fills.load(Relaxed), expected_fills);
        };

        fs::write(&source, "one").unwrap();
        crate::cores::map(8, &[(); 8], |()| check("a", "one", 1));
        check("b", "one", 2);
        fs::write(&source, "three").unwrap();
        check("b", "three", 3);
        fs::write(folder.join("made"), "cut").unwrap();
        check("b", "three", 4);
        fs::write(folder.join("stamp"), "").unwrap();
        check("b", "three", 5);

        assert!(slot_at(folder.clone(), "c", &|_| anyhow::bail!("a full disk")).is_err());
        assert!(!folder.exists());
    }
}
