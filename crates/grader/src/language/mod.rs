//! The languages, their toolchains, and building a source. Nothing passes through a shell.

mod table;

pub use table::{Language, Memory, Variant};

#[cfg(unix)]
mod build;
#[cfg(unix)]
mod header;
#[cfg(unix)]
mod missing;
#[cfg(unix)]
mod names;
#[cfg(unix)]
mod rejection;
#[cfg(unix)]
mod source;
#[cfg(unix)]
mod toolchain;

#[cfg(unix)]
pub(crate) use build::{Build, BuildRequest};
#[cfg(unix)]
pub use names::Line;
#[cfg(unix)]
pub(crate) use toolchain::Toolchain;
#[cfg(unix)]
pub use toolchain::ToolchainError;
#[cfg(unix)]
pub use {rejection::Rejection, source::Source};
