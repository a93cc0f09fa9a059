//! The list of what `gen` wrote in a folder, in the format of `sha256sum`.

use std::collections::BTreeSet;
use std::path::{Component, Path};

/// Pairs of a path and a hash. After an interrupted run, a path has both its old and its new hash.
#[derive(Default)]
pub struct Record(BTreeSet<(String, String)>);

impl Record {
    /// Leaves out paths that lead out of the folder.
    pub fn parse(text: &str) -> Self {
        let mut record = Self::default();
        for (hash, path) in text.lines().filter_map(|line| line.split_once("  ")) {
            if Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
                record.add(path, hash);
            }
        }
        record
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(path, hash)| format!("{hash}  {path}\n")).collect()
    }

    pub fn add(&mut self, path: &str, hash: &str) {
        self.0.insert((path.into(), hash.into()));
    }

    pub fn has(&self, path: &str, hash: &str) -> bool {
        self.0.contains(&(path.into(), hash.into()))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(path, _)| path.as_str())
    }
}
