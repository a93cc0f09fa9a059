//! The files that a command reads, and so must never replace.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Two paths to one file agree in these, so few paths have to be compared.
type LengthAndTime = (u64, Option<SystemTime>);

pub struct Inputs(HashMap<LengthAndTime, Vec<PathBuf>>);

impl Inputs {
    /// Whatever is no regular file is left out.
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut inputs: HashMap<_, Vec<_>> = HashMap::new();
        for path in paths {
            if let Some(key) = length_and_time(path) {
                inputs.entry(key).or_default().push(path.clone());
            }
        }
        Self(inputs)
    }

    /// Whether `path` leads to one of them, by any link.
    pub fn has(&self, path: &Path) -> bool {
        let alike = length_and_time(path).and_then(|key| self.0.get(&key));
        let is_same = |input| same_file::is_same_file(path, input).unwrap_or(false);
        alike.is_some_and(|alike| alike.iter().any(is_same))
    }
}

fn length_and_time(path: &Path) -> Option<LengthAndTime> {
    let found = path.metadata().ok().filter(|found| found.is_file())?;
    Some((found.len(), found.modified().ok()))
}
