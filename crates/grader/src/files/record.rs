//! The list of what a command wrote in a folder, in the format of `sha256sum`.
//!
//! Format 2 starts with the line `# format 2`, and may have other remarks that start with `# `.
//! Format 1 has none.

use std::collections::BTreeMap;
use std::path::{Component, Path};

const FORMAT: &str = "format 2";

#[derive(Default)]
pub struct Record {
    /// By path. After an interrupted run, a path has both its old and its new hash.
    hashes: BTreeMap<String, Vec<String>>,
    /// What the command wants to know next time.
    pub remarks: Vec<String>,
    pub is_format_1: bool,
}

impl Record {
    /// Leaves out paths that lead out of the folder.
    pub fn parse(text: &str) -> Self {
        let mut record = Self::default();
        for line in text.lines() {
            if let Some(remark) = line.strip_prefix("# ") {
                record.remarks.push(remark.into());
            } else if let Some((hash, path)) = line.split_once("  ")
                && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
            {
                record.add(path, hash);
            }
        }
        record.is_format_1 = record.remarks.is_empty() && !record.hashes.is_empty();
        record.remarks.retain(|remark| remark != FORMAT);
        record
    }

    pub fn text(&self) -> String {
        let mut text = format!("# {FORMAT}\n");
        text.extend(self.remarks.iter().map(|remark| format!("# {remark}\n")));
        for (path, hashes) in &self.hashes {
            text.extend(hashes.iter().map(|hash| format!("{hash}  {path}\n")));
        }
        text
    }

    pub fn add(&mut self, path: &str, hash: &str) {
        self.hashes.entry(path.into()).or_default().push(hash.into());
    }

    pub fn has(&self, path: &str, hash: &str) -> bool {
        self.hashes.get(path).is_some_and(|hashes| hashes.iter().any(|known| known == hash))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.hashes.keys().map(String::as_str)
    }
}
