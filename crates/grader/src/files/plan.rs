//! Decides what an update of a folder removes and writes, and finds what would stop it half way.

use super::record::Record;
use super::{Files, hash, is_among};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Plan {
    pub to_remove: Vec<String>,
    pub to_write: Vec<String>,
    /// Files that are no longer generated, but stay because the user has edited them.
    pub kept: Vec<String>,
    /// The record once the plan is carried out.
    pub record: Record,
}

impl Plan {
    /// Only a file that still has its hash on the `old` record is ever replaced or removed.
    pub fn new(folder: &Path, old: &Record, files: &Files) -> Result<Self> {
        let mut plan = Self::default();
        let paths: BTreeSet<&str> = old.paths().chain(files.keys().map(String::as_str)).collect();
        for path in paths {
            let wanted = files.get(path).map(|bytes| hash(bytes));
            if let Some(found) = hash_on_disk(&folder.join(path))? {
                let is_ours = old.has(path, &found);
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
    pub fn rehearse(&self, folder: &Path, inputs: &[PathBuf]) -> Result<()> {
        for path in &self.to_remove {
            let is_input = is_among(&folder.join(path), inputs);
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
            // New files are written beside the folder and moved in, so try that with an empty one.
            let try_a_move = || {
                let beside = tempfile::NamedTempFile::new_in(folder.with_file_name(""))?;
                let inside = tempfile::NamedTempFile::new_in(changed)?.into_temp_path();
                fs::rename(beside.path(), &inside)
            };
            try_a_move()
                .with_context(|| format!("cannot move files into {}", changed.display()))?;
        }
        Ok(())
    }
}

fn why_not_ours(folder: &Path, path: &str, old: &Record) -> String {
    let name = folder.file_name().unwrap_or_default().display();
    if old.paths().next().is_none() {
        format!(
            "{path} is in the way, and the record .{name}.generated is not beside the folder to \
             show that gen wrote it; if you copied the folder, copy the record too"
        )
    } else if old.paths().any(|recorded| recorded == path) {
        format!("{path} was edited after gen wrote it; move it away")
    } else {
        format!("{path} is in the way, and gen did not write it; move it away")
    }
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
