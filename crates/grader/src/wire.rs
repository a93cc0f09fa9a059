//! Stand-ins for the types of std that nanoserde cannot encode.

use nanoserde::{DeBin, SerBin};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

/// A path or an argument, which need not be UTF-8.
#[derive(Clone, SerBin, DeBin)]
pub struct Word(Vec<u8>);

impl Word {
    pub fn new(word: impl AsRef<OsStr>) -> Self {
        Self(word.as_ref().as_bytes().into())
    }

    pub fn all(words: impl IntoIterator<Item = impl Into<OsString>>) -> Vec<Self> {
        words.into_iter().map(|word| Self::new(word.into())).collect()
    }

    pub fn get(&self) -> &OsStr {
        OsStr::from_bytes(&self.0)
    }
}

#[derive(SerBin, DeBin)]
pub struct Micros(u64);

impl From<&Duration> for Micros {
    fn from(time: &Duration) -> Self {
        Self(time.as_micros() as u64)
    }
}

impl From<&Micros> for Duration {
    fn from(micros: &Micros) -> Self {
        Self::from_micros(micros.0)
    }
}
