//! Replaces the generated files in a folder without harming the user's own.
//!
//! A record beside the folder holds the hash of each file written there. It is not inside,
//! because Kattis refuses a package with a hidden file. Only a file that still has its recorded
//! hash is ever replaced or deleted.

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{Read, Seek, Write};
use std::path::{Component, Path};

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;
/// Pairs of a path and a hash.
type Record = BTreeSet<(String, String)>;

pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Makes `files` the generated contents of `parent/name`. Returns the outdated files that stay
/// because the user has edited them. If a user's file is in the way, changes nothing.
pub fn update(parent: &Path, name: &str, files: &Files) -> Result<Vec<String>> {
    let folder = parent.join(name);
    fs::create_dir_all(&folder)?;
    let mut options = File::options();
    let options = options.read(true).write(true).create(true).truncate(false);
    let mut record_file = options.open(parent.join(format!(".{name}.generated")))?;
    record_file.lock()?;
    let old = read_record(&mut record_file)?;

    let (mut record, mut edited) = (Record::new(), Vec::new());
    let (mut to_remove, mut to_write) = (Vec::new(), Vec::new());
    for path in old.iter().map(|(path, _)| path).chain(files.keys()).collect::<BTreeSet<_>>() {
        let wanted = files.get(path).map(|bytes| hash(bytes));
        if let Some(found) = hash_on_disk(&folder.join(path))? {
            let unchanged = wanted.as_ref() == Some(&found);
            let entry = (path.clone(), found);
            match (old.contains(&entry), unchanged) {
                (true, false) => to_remove.push(path),
                (ours, true) => {
                    record.extend(ours.then_some(entry));
                    continue;
                }
                (false, false) if wanted.is_none() => edited.push(path.clone()),
                (false, false) => bail!(
                    "{path} is not as gen wrote it, so nothing was changed; \
                     move it away or choose another folder with --out"
                ),
            }
        }
        if let Some(wanted) = wanted {
            record.insert((path.clone(), wanted));
            to_write.push(path);
        }
    }

    // Write aside first, so that only quick renames remain once the old tests start to go.
    let aside = parent.join(format!(".{name}.unfinished"));
    if aside.exists() {
        fs::remove_dir_all(&aside)?;
    }
    fs::create_dir(&aside)?;
    for (i, &path) in to_write.iter().enumerate() {
        fs::write(aside.join(i.to_string()), &files[path])?;
    }
    // If interrupted from here on, both the old and the new files are on record.
    record_file.write_all(format_record(&record).as_bytes())?;

    // An input goes first and comes last, so it is never there with another input's answer.
    let is_input = |path: &str| path.ends_with(".in");
    to_remove.sort_by_key(|path| !is_input(path));
    for path in to_remove {
        fs::remove_file(folder.join(path))?;
        // Folders go too, up to the first that is not empty.
        let above = Path::new(path).ancestors().skip(1).filter(|dir| !dir.as_os_str().is_empty());
        let _ = above.map(|dir| folder.join(dir)).try_for_each(fs::remove_dir);
    }
    let mut to_write: Vec<_> = to_write.into_iter().enumerate().collect();
    to_write.sort_by_key(|(_, path)| is_input(path));
    for (i, path) in to_write {
        let target = folder.join(path);
        fs::create_dir_all(target.with_file_name(""))?;
        fs::rename(aside.join(i.to_string()), target)?;
    }
    fs::remove_dir(aside)?;

    let text = format_record(&record);
    record_file.rewind()?;
    record_file.write_all(text.as_bytes())?;
    record_file.set_len(text.len() as u64)?;
    Ok(edited)
}

/// `None` if nothing is there. A link or a folder gets a hash that no file has.
fn hash_on_disk(path: &Path) -> Result<Option<String>> {
    let found = match fs::symlink_metadata(path) {
        Ok(found) if found.is_file() => fs::read(path).map(|bytes| Some(hash(&bytes))),
        Ok(_) => Ok(Some("not a file".into())),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(error),
    };
    found.with_context(|| format!("cannot read {}", path.display()))
}

/// The record has the format of `sha256sum`.
fn format_record(record: &Record) -> String {
    record.iter().map(|(path, hash)| format!("{hash}  {path}\n")).collect()
}

fn read_record(file: &mut File) -> Result<Record> {
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let inside = |path| Path::new(path).components().all(|c| matches!(c, Component::Normal(_)));
    let entries = text.lines().filter_map(|line| line.split_once("  "));
    Ok(entries.filter(|&(_, path)| inside(path)).map(|(h, path)| (path.into(), h.into())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generate(parent: &Path, files: &[(&str, &str)]) -> Result<Vec<String>> {
        update(parent, "p", &files.iter().map(|&(path, text)| (path.into(), text.into())).collect())
    }

    fn read(parent: &Path, path: &str) -> Option<String> {
        fs::read_to_string(parent.join("p").join(path)).ok()
    }

    #[test]
    fn stale_files_go_and_the_users_stay() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("sub/b.in", "2"), ("c.in", "3")]).unwrap();
        fs::write(dir.join("p/c.in"), "edited").unwrap();
        fs::write(dir.join("p/mine.in"), "mine").unwrap();
        assert_eq!(generate(dir, &[("a.in", "4"), ("mine.in", "mine")]).unwrap(), ["c.in"]);
        assert_eq!(read(dir, "a.in").unwrap(), "4");
        assert!(!dir.join("p/sub").exists());

        generate(dir, &[]).unwrap();
        assert_eq!(read(dir, "a.in"), None);
        assert_eq!(read(dir, "c.in").unwrap(), "edited");
        assert_eq!(read(dir, "mine.in").unwrap(), "mine", "equal contents do not make it ours");
    }

    #[test]
    fn a_file_in_the_way_stops_everything() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("b.in", "2")]).unwrap();
        fs::write(dir.join("p/b.in"), "edited").unwrap();
        let error = generate(dir, &[("a.in", "3"), ("b.in", "4")]).unwrap_err();
        assert!(error.to_string().starts_with("b.in is not as gen wrote it"));
        assert_eq!(read(dir, "a.in").unwrap(), "1");
        assert_eq!(read(dir, "b.in").unwrap(), "edited");
    }

    #[test]
    fn an_interrupted_run_is_cleaned_up() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("a.out", "2")]).unwrap();
        // No file can also be a folder, so this run fails half way through its renames.
        generate(dir, &[("a.in", "3"), ("a.out", "4"), ("x", ""), ("x/y", "")]).unwrap_err();
        assert_eq!(read(dir, "a.in"), None, "the old input must not meet the new answer");
        generate(dir, &[("b.in", "5")]).unwrap();
        assert_eq!(fs::read_dir(dir.join("p")).unwrap().count(), 1);
    }
}
