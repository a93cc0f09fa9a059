//! Given n and all its divisors, finds for each divisor the XOR of its own divisors.
//!
//! ```
//! assert_eq!(divxor::solve(12, &[12, 1, 3, 6, 2, 4])?, [14, 1, 2, 6, 3, 7]);
//! # Ok::<(), divxor::DivisorError>(())
//! ```
//!
//! [`Answers`] explains the method. The default feature, `cli`, builds the `divxor` command; without
//! it the crate needs nothing outside this workspace.

#![forbid(unsafe_code)]

mod answers;
mod explain;
mod input;
mod plain;

pub use answers::Answers;
pub use explain::explain;
pub use input::run;
pub use numtheory::{DivisorError, DivisorSet};

/// For each of `divisors`, in their order, the XOR of its own divisors.
///
/// # Errors
///
/// If `divisors` are not exactly the divisors of `n`, each once.
///
/// Takes O(k log n) time and O(k) memory, for k divisors.
///
/// ```
/// assert_eq!(divxor::solve(9, &[9, 3, 1]), Ok(vec![9 ^ 3 ^ 1, 3 ^ 1, 1]));
/// assert!(divxor::solve(15, &[1, 15]).is_err());
/// ```
pub fn solve(n: u64, divisors: &[u64]) -> Result<Vec<u64>, DivisorError> {
    Ok(Answers::new(DivisorSet::new(n, divisors)?).iter().collect())
}
