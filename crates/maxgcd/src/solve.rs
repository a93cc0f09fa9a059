//! The problem as a slice of values.

use crate::fast::Intake;
use crate::limits::LimitError;

/// The largest gcd that `values` can have after adding 1 to any of them, at most `budget` times.
///
/// # Errors
///
/// Unless there are 1 to [`MAX_COUNT`](crate::MAX_COUNT) values, each from 1 to
/// [`MAX_VALUE`](crate::MAX_VALUE), and the budget is at most [`MAX_BUDGET`](crate::MAX_BUDGET).
///
/// For n values up to A it takes O(n log n + A log A) steps at worst, far fewer when n is small,
/// and O(n) memory. A search that lasts more than a few milliseconds uses up to 8 threads.
///
/// ```
/// assert_eq!(maxgcd::solve(&[1050, 2831, 758], 131), Ok(265));
/// assert!(maxgcd::solve(&[], 1).is_err());
/// ```
pub fn solve(values: &[u32], budget: u64) -> Result<u64, LimitError> {
    let mut intake = Intake::new(values.len() as u64, budget)?;
    intake.extend(values)?;
    let (answer, _) = intake.finish();
    Ok(answer)
}
