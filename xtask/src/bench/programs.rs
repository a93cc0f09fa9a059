//! Builds each program that the table times, once.

use super::Bench;
use crate::package::bundle;
use anyhow::{Result, ensure};
use grader::files::extension;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

impl Bench {
    /// The default release build.
    pub(super) fn solver(&self, name: &str) -> Result<PathBuf> {
        self.once(name, |built| {
            let target = self.checkout.join("target");
            let build = ["build", "--release", "--quiet", "--package", name, "--target-dir"];
            ensure!(
                self.cargo().args(build).arg(&target).status()?.success(),
                "{name} does not build"
            );
            fs::copy(target.join(format!("release/{name}{EXE_SUFFIX}")), built)?;
            Ok(())
        })
    }

    pub(super) fn bundle(&self, name: &str, kernel: Option<&str>) -> Result<PathBuf> {
        self.once(&format!("{name}-{}", kernel.unwrap_or("bundle")), |built| {
            let source = self.scratch.path().join("bundle.rs");
            fs::write(&source, bundle::solver(name, kernel)?)?;
            compile(&source, built)
        })
    }

    pub(super) fn baseline(&self, file: &str) -> Result<PathBuf> {
        self.once(file, |built| compile(&self.checkout.join("benches/baselines").join(file), built))
    }

    /// The editorial's full solution, which is what a contestant would otherwise run.
    pub(super) fn editorial(&self, name: &str) -> Result<PathBuf> {
        let source = self.checkout.join(format!("xtask/src/problems/{name}/solutions/full.cpp"));
        self.once(&format!("{name}-editorial"), |built| compile(&source, built))
    }

    fn once(&self, name: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let program = self.scratch.path().join(format!("{name}{EXE_SUFFIX}"));
        if !program.exists() {
            // How a file was written changes how fast it loads, so all are copied alike.
            let built = self.scratch.path().join(format!("built{EXE_SUFFIX}"));
            build(&built)?;
            fs::copy(&built, &program)?;
            fs::remove_file(built)?;
        }
        Ok(program)
    }
}

/// A Rust or C++ file, as a contestant would build it.
pub fn compile(source: &Path, program: &Path) -> Result<()> {
    let [compiler, options @ ..] = match extension(source).as_str() {
        "rs" => ["rustc", "-O", "--edition=2021"],
        _ => ["g++", "-O2", "-std=gnu++20"],
    };
    let status =
        Command::new(compiler).args(options).arg(source).arg("-o").arg(program).status()?;
    ensure!(status.success(), "{} does not compile", source.display());
    Ok(())
}
