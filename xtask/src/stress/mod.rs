//! Finds a failing input and shrinks it. What counts as failing is the caller's business.

#[cfg(unix)]
mod hunt;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

#[cfg(unix)]
pub use hunt::{Counterexample, Hunt, Shrinking, test_of};
pub use search::{SHORT, probes};
pub use shrink::shrink;
