//! Finds a failing input and shrinks it. What counts as failing is the caller's business.

#[cfg(unix)]
mod hunt;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

#[cfg(unix)]
pub use hunt::{Failure, Hunt, Shrinking};
pub use search::probes;
pub use shrink::shrink;
