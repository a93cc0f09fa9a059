//! What the solver accepts.
//!
//! Within these limits k + Σa ≤ 10¹⁸ + 10¹⁶, which fits in a `u64`.

use std::fmt;

/// The most values.
pub const MAX_COUNT: usize = 10_000_000;
/// The largest budget.
pub const MAX_BUDGET: u64 = 1_000_000_000_000_000_000;
/// The largest value.
pub const MAX_VALUE: u32 = 1_000_000_000;

/// A number that is past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitError {
    /// The number of values is 0 or above [`MAX_COUNT`].
    Count(u64),
    /// The budget is above [`MAX_BUDGET`].
    Budget(u64),
    /// A value is 0 or above [`MAX_VALUE`].
    Value {
        /// Where it stands, counting from 0. The message counts from 1.
        index: usize,
        /// The value.
        value: u64,
    },
}

impl fmt::Display for LimitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(n) => write!(f, "n is {n}, but must be between 1 and {MAX_COUNT}"),
            Self::Budget(k) => write!(f, "k is {k}, but must be at most {MAX_BUDGET}"),
            Self::Value { index, value } => {
                write!(f, "value {} is {value}, but must be between 1 and {MAX_VALUE}", index + 1)
            }
        }
    }
}

impl std::error::Error for LimitError {}

/// Checks the first line of an input, and returns n.
pub(crate) fn check_header(n: u64, k: u64) -> Result<usize, LimitError> {
    if !(1..=MAX_COUNT as u64).contains(&n) {
        return Err(LimitError::Count(n));
    }
    if k > MAX_BUDGET {
        return Err(LimitError::Budget(k));
    }
    Ok(n as usize)
}

pub(crate) fn check_value(index: usize, value: u64) -> Result<u32, LimitError> {
    let checked = u32::try_from(value).ok().filter(|a| (1..=MAX_VALUE).contains(a));
    checked.ok_or(LimitError::Value { index, value })
}
