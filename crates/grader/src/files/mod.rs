//! The only code that writes where a user can see, and never over their work.

pub mod cache;
mod folder;
mod guard;
mod places;
mod plan;
mod record;

pub use folder::Folder;
pub use guard::Guard;
pub use places::{checkout, installed, own_folder};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// SHA-256, in hexadecimal.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The files in `folder` at any depth, by name. Hidden files and folders are left out, and so are
/// the copies that macOS adds to a zip.
pub fn within(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        entry.depth() == 0 || !(name.starts_with(b".") || name == b"__MACOSX")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry = entry.with_context(|| format!("cannot list {}", folder.display()))?;
        if !entry.file_type().is_dir() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    // Comparing opens both files, which for a pipe would wait.
    let is_same =
        |other: &PathBuf| other.is_file() && same_file::is_same_file(path, other).unwrap_or(false);
    path.is_file() && others.iter().any(is_same)
}
