//! Judges programs on any olympiad problem.

#![allow(missing_docs)]

pub mod cores;
pub mod files;
