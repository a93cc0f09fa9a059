//! A file to build.

use super::Language;
use crate::text::name_of;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// What messages call it.
    pub name: String,
    /// The files and folders of its author, which it may include although they are secrets.
    pub own: Vec<PathBuf>,
    /// A checker may also write `#include <testlib.h>` for a header beside it.
    pub is_checker: bool,
}

impl Source {
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), name: name_of(path), own: Vec::new(), is_checker: false }
    }

    pub fn language(&self) -> Result<&'static Language> {
        let name = &self.name;
        self.path.metadata().with_context(|| format!("cannot open {name}"))?;
        Language::of(&self.path).with_context(|| {
            let known = Language::known_extensions();
            format!("{name} is not a source ({known}); to run a command, put -- before it")
        })
    }

    /// Whether judging it is likely to take long, because each run starts an interpreter or a
    /// virtual machine.
    pub fn starts_slowly(&self) -> bool {
        Language::of(&self.path).is_some_and(|language| language.run != "{program}")
    }

    /// The folder that it is in.
    pub fn beside(&self) -> Result<PathBuf> {
        Ok(std::path::absolute(&self.path)?.with_file_name(""))
    }
}
