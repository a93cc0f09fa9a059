//! Finds a failing input and shrinks it. What counts as failing is the caller's business.

mod search;
mod shrink;
#[cfg(test)]
mod tests;

pub use search::probes;
pub use shrink::shrink;
