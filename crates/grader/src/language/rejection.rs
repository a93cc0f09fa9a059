//! The one way in which a build fails by the pupil's fault.

use super::Line;
use crate::wire::Word;
use nanoserde::{DeBin, SerBin};
use std::fmt;
use std::path::PathBuf;

/// A source that a judge would give 0 without running it.
#[derive(Clone, SerBin, DeBin)]
pub struct Rejection {
    pub toolchain: String,
    pub messages: String,
    pub line: Option<Line>,
    pub(super) includes: Option<Vec<Word>>,
}

impl Rejection {
    pub fn first_error(&self) -> &str {
        errors_in(&self.messages).next().or(self.messages.lines().next()).unwrap_or("")
    }

    /// As for a `Build`.
    pub(crate) fn includes(&self) -> Option<Vec<PathBuf>> {
        Some(self.includes.as_ref()?.iter().map(|word| word.get().into()).collect())
    }

    pub(crate) fn error_count(&self) -> usize {
        errors_in(&self.messages).count()
    }
}

pub fn errors_in(messages: &str) -> impl Iterator<Item = &str> {
    // Warnings may come first, and a linker gives the cause before its error.
    let signs = ["error:", "error[", "error CS", "Error:", "Fatal:", "undefined reference", ".go:"];
    messages.lines().filter(move |line| signs.iter().any(|sign| line.contains(sign)))
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.first_error())
    }
}

impl fmt::Debug for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.messages)
    }
}

impl std::error::Error for Rejection {}
