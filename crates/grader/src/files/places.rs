//! Where things are, and where they go when the user does not say.

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use std::path::PathBuf;
use tempfile::TempDir;

/// The workspace, if this is `cargo xtask` and not the installed `numjudge`.
pub fn checkout() -> Option<PathBuf> {
    let xtask = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR")?);
    let workspace = xtask.parent()?;
    // Another project's cargo sets the variable too.
    workspace.join("crates/grader").is_dir().then(|| workspace.to_owned())
}

/// Holds failing inputs and caches: the checkout's `target`, or one in the user's cache folder.
pub fn own_folder() -> Result<PathBuf> {
    if let Some(checkout) = checkout() {
        return Ok(checkout.join("target"));
    }
    let folders = etcetera::choose_base_strategy().context("cannot find your home folder")?;
    Ok(folders.cache_dir().join("numjudge"))
}

/// A program may run in another folder, so the path is absolute.
pub fn scratch_parent() -> Result<PathBuf> {
    Ok(std::path::absolute(std::env::temp_dir())?)
}

/// A new folder that is removed when dropped.
pub fn scratch_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("numjudge-").tempdir_in(scratch_parent()?);
    folder.context("cannot make a scratch folder; set TMPDIR to a folder with room")
}
