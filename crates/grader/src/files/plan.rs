//! Decides what an update of a folder removes and writes, and finds what would stop it half way.

use super::record::Record;
use super::{Folder, Inputs, hash, hash_of_file};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::Path;

/// In place of a hash, for a link or a folder.
const NOT_A_FILE: &str = "not a file";

#[derive(Default)]
pub struct FolderPlan {
    pub to_remove: Vec<String>,
    pub to_write: Vec<String>,
    /// Files that are no longer generated, but stay because the user has edited them.
    pub kept: Vec<String>,
    /// The record once the plan is carried out.
    pub record: Record,
}

impl FolderPlan {
    /// Only a file that still has its hash on the `old` record is removed or, unless that is
    /// forced, replaced.
    pub fn new(folder: &Folder, old: &Record) -> Result<Self> {
        let files = &folder.files;
        let mut plan = Self::default();
        plan.record.remarks = folder.remarks.clone();
        let paths: BTreeSet<&str> = old.paths().chain(files.keys().map(String::as_str)).collect();
        for path in paths {
            let wanted = files.get(path).map(|bytes| hash(bytes));
            if let Some(found) = hash_on_disk(&folder.path.join(path))? {
                let is_forced = folder.guard.force && wanted.is_some() && found != NOT_A_FILE;
                let is_ours = old.has(path, &found) || is_forced;
                if wanted.as_ref() == Some(&found) {
                    if is_ours {
                        plan.record.add(path, &found);
                    }
                    continue;
                } else if is_ours {
                    plan.to_remove.push(path.into());
                } else if wanted.is_none() {
                    plan.kept.push(path.into());
                } else {
                    bail!("{}", why_not_ours(folder, path, old));
                }
            }
            if let Some(wanted) = wanted {
                plan.record.add(path, &wanted);
                plan.to_write.push(path.into());
            }
        }
        Ok(plan)
    }

    /// Checks that every step can be taken, and that none removes one of the command's `inputs`.
    pub fn rehearse(&self, folder: &Path, aside: &Path, inputs: &Inputs) -> Result<()> {
        for path in &self.to_remove {
            let is_input = inputs.has(&folder.join(path));
            ensure!(!is_input, "{path} is an input of this command; add a copy from elsewhere");
        }
        let mut changed_folders = BTreeSet::new();
        for path in self.to_remove.iter().chain(&self.to_write) {
            let path = folder.join(path);
            let mut above = path.ancestors().skip(1);
            if let Some(nearest) = above.find(|above| above.symlink_metadata().is_ok()) {
                ensure!(nearest.is_dir(), "{} stands where a folder must go", nearest.display());
                changed_folders.insert(nearest.to_owned());
            }
        }
        for changed in changed_folders.iter().filter(|changed| changed.starts_with(folder)) {
            // New files are written aside and moved in, so try that with an empty one.
            let try_a_move = || {
                let beside = tempfile::NamedTempFile::new_in(aside.with_file_name(""))?;
                let inside = tempfile::NamedTempFile::new_in(changed)?.into_temp_path();
                fs::rename(beside.path(), &inside)
            };
            try_a_move()
                .with_context(|| format!("cannot move files into {}", changed.display()))?;
        }
        Ok(())
    }
}

fn why_not_ours(folder: &Folder, path: &str, old: &Record) -> String {
    let verb = folder.guard.verb;
    if old.paths().next().is_none() {
        format!(
            "{path} is in the way, and there is no record {} to show that {verb} wrote it; if \
             you copied the folder, copy the record too",
            folder.record.display()
        )
    } else if old.paths().any(|recorded| recorded == path) {
        format!("{path} was edited after {verb} wrote it; move it away")
    } else {
        format!("{path} is in the way, and {verb} did not write it; move it away")
    }
}

/// `None` if nothing is there.
fn hash_on_disk(path: &Path) -> Result<Option<String>> {
    let found = match fs::symlink_metadata(path) {
        Ok(found) if found.is_file() => hash_of_file(path).map(Some),
        Ok(_) => Ok(Some(NOT_A_FILE.into())),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(error),
    };
    found.with_context(|| format!("cannot read {}", path.display()))
}
