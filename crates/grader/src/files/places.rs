//! Where things are, and where they go when the user does not say.

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use std::path::PathBuf;

/// The workspace, if this is `cargo xtask` and not the installed `numjudge`.
pub fn checkout() -> Option<PathBuf> {
    let xtask = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR")?);
    let workspace = xtask.parent()?;
    // Another project's cargo sets the variable too.
    workspace.join("crates/judgeio").is_dir().then(|| workspace.to_owned())
}

/// Holds failing inputs and caches: the checkout's `target`, or one in the user's cache folder.
pub fn own_folder() -> Result<PathBuf> {
    if let Some(checkout) = checkout() {
        return Ok(checkout.join("target"));
    }
    let folders = etcetera::choose_base_strategy().context("cannot find your home folder")?;
    Ok(folders.cache_dir().join("numjudge"))
}

/// The program `name`, if it is on the PATH.
pub fn installed(name: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&folders).map(|folder| folder.join(&file)).find(|path| path.is_file())
}
