//! Builds each program that the table times, once.

use crate::judge::compile;
use crate::{in_workspace, package::bundle};
use anyhow::{Result, ensure};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(in_workspace(""));
    command
}

pub struct Programs {
    folder: TempDir,
    pub has_cpp: bool,
}

impl Programs {
    pub fn new() -> Result<Self> {
        let has_cpp = Command::new("g++").arg("--version").output().is_ok();
        if !has_cpp {
            say!("No C++ compiler (g++) was found, so the table has no baselines.");
        }
        Ok(Self { folder: tempfile::tempdir()?, has_cpp })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The default release build.
    pub fn solver(&self, name: &str) -> Result<PathBuf> {
        self.once(name, |built| {
            let target = in_workspace("target");
            let build = ["build", "--release", "--quiet", "--package", name, "--target-dir"];
            ensure!(cargo().args(build).arg(&target).status()?.success(), "{name} does not build");
            std::fs::copy(target.join(format!("release/{name}{EXE_SUFFIX}")), built)?;
            Ok(())
        })
    }

    pub fn bundle(&self, name: &str, kernel: Option<&str>) -> Result<PathBuf> {
        self.once(&format!("{name}-{}", kernel.unwrap_or("bundle")), |built| {
            let source = self.folder().join("bundle.rs");
            std::fs::write(&source, bundle::solver(name, kernel)?)?;
            compile(&source, built).map(drop)
        })
    }

    pub fn baseline(&self, file: &str) -> Result<PathBuf> {
        self.once(file, |built| {
            compile(&in_workspace("benches/baselines").join(file), built).map(drop)
        })
    }

    fn once(&self, name: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let program = self.folder().join(format!("{name}{EXE_SUFFIX}"));
        if !program.exists() {
            // How a file was written changes how fast it loads, so all are copied alike.
            let built = self.folder().join(format!("built{EXE_SUFFIX}"));
            build(&built)?;
            std::fs::copy(&built, &program)?;
            std::fs::remove_file(built)?;
        }
        Ok(program)
    }
}
