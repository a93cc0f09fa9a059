//! Lists a folder at any depth, through links, and accounts for all that it does not enter.

use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Links can make a small folder seem endless.
const MOST_FILES: usize = 250_000;

pub enum Entry {
    File(PathBuf),
    Skipped(PathBuf),
    /// With the reason.
    Unreadable(PathBuf, String),
}

/// Whether to leave out a file, or a folder with all that is in it.
pub type Skip<'a> = &'a dyn Fn(&Path) -> bool;

/// What is at `root`, by name. Hidden files and folders are skipped too, and so are links
/// back to `root` or above it.
pub fn walk(root: &Path, skip: Skip) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let real_root = root.canonicalize().unwrap_or_default();
    let leads_above = |path: &Path| {
        path.is_symlink() && path.canonicalize().is_ok_and(|target| real_root.starts_with(target))
    };
    let mut walker = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    while let Some(next) = walker.next() {
        let (path, depth) = match &next {
            Ok(entry) => (entry.path(), entry.depth()),
            Err(error) => (error.path().unwrap_or(root), error.depth()),
        };
        let path = path.to_owned();
        let is_folder = next.as_ref().is_ok_and(|entry| entry.file_type().is_dir());
        if depth > 0 && (is_hidden(&path) || is_junk(&path) || leads_above(&path) || skip(&path)) {
            if is_folder {
                walker.skip_current_dir();
            }
            entries.extend((!is_junk(&path)).then_some(Entry::Skipped(path)));
            continue;
        }
        match next {
            Ok(entry) if entry.file_type().is_file() => entries.push(Entry::File(path)),
            Ok(_) if is_folder => {}
            // A pipe or a device.
            Ok(_) => entries.push(Entry::Skipped(path)),
            Err(error) => entries.push(match error.io_error() {
                Some(cause) => Entry::Unreadable(path, cause.to_string()),
                // A link to a folder above it, whose files are listed anyway.
                None => Entry::Skipped(path),
            }),
        }
        if entries.len() > MOST_FILES {
            bail!("{} has over {MOST_FILES} files", root.display());
        }
    }
    Ok(entries)
}

/// The files that `walk` finds. Anything unreadable is an error.
pub fn within(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walk(folder, &|_| false)? {
        match entry {
            Entry::File(path) => files.push(path),
            Entry::Skipped(_) => {}
            Entry::Unreadable(path, why) => bail!("cannot read {}: {why}", path.display()),
        }
    }
    Ok(files)
}

/// What is directly in `folder`, by name.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let listed: std::io::Result<Vec<PathBuf>> = list();
    let mut paths = listed.with_context(|| format!("cannot list {}", folder.display()))?;
    paths.retain(|path| !is_junk(path));
    paths.sort();
    Ok(paths)
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether macOS or Windows put it there, and no person did.
fn is_junk(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b"._")
        || matches!(name, b"__MACOSX" | b".DS_Store" | b"Thumbs.db" | b"desktop.ini")
}
