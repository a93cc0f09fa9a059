//! Finds the largest gcd that positive integers can have after at most k additions of 1.
//!
//! ```
//! // Raise 3, 4, 9 to 5, 5, 10.
//! assert_eq!(maxgcd::solve(&[3, 4, 9], 6), Ok(5));
//! ```
//!
//! The mathematics is all in `search.rs`. The other modules store the values so that it can
//! count fast.

#![forbid(unsafe_code)]

mod dense;
mod explain;
mod input;
mod limits;
mod search;
mod sparse;
mod tally;

pub use explain::explain;
pub use input::run;
pub use limits::{LimitError, MAX_BUDGET, MAX_COUNT, MAX_VALUE};

/// The largest gcd that `values` can have after adding 1 to any of them, at most `budget` times.
///
/// # Errors
///
/// Unless there are 1 to [`MAX_COUNT`] values, each from 1 to [`MAX_VALUE`], and the budget is at
/// most [`MAX_BUDGET`].
///
/// For n values up to A it takes O(n log n + A log A) steps at worst, far fewer when n is small,
/// and O(n) memory.
///
/// ```
/// assert_eq!(maxgcd::solve(&[1050, 2831, 758], 131), Ok(265));
/// assert!(maxgcd::solve(&[], 1).is_err());
/// ```
pub fn solve(values: &[u32], budget: u64) -> Result<u64, LimitError> {
    let mut tally = tally::Tally::new(values.len() as u64, budget)?;
    values.chunks(1024).try_for_each(|batch| tally.extend(batch))?;
    Ok(tally.solve())
}
