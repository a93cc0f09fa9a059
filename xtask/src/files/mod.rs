//! Files.

mod folder;

pub use folder::{Files, hash, update};
