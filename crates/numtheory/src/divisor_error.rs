//! What can be wrong with a list of divisors.

use std::fmt;

/// Why a list is not exactly the divisors of n. An `index` counts from 0; messages count from 1.
///
/// ```
/// use numtheory::{DivisorError, DivisorSet};
///
/// let error = DivisorSet::new(15, &[1, 15]).unwrap_err();
/// assert_eq!(error, DivisorError::Missing { divisor: 3 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DivisorError {
    /// n is 0, which everything divides.
    Zero,
    /// A listed value does not divide n.
    NotADivisor {
        /// Where it stands in the list.
        index: usize,
        /// The value.
        value: u64,
    },
    /// A divisor is listed twice.
    Repeated {
        /// Where it stands the second time.
        index: usize,
        /// The divisor.
        value: u64,
    },
    /// A divisor is not listed.
    Missing {
        /// The smallest such divisor.
        divisor: u64,
    },
    /// A divisor is not prime, yet none of its prime factors is listed.
    MissingFactors {
        /// That divisor.
        composite: u64,
    },
}

impl fmt::Display for DivisorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Zero => write!(f, "n is 0, but must be at least 1"),
            Self::NotADivisor { index, value } => {
                write!(f, "value {} is {value}, which does not divide n", index + 1)
            }
            Self::Repeated { index, value } => {
                write!(f, "value {} is {value}, a repeated divisor", index + 1)
            }
            Self::Missing { divisor } => write!(f, "the divisor {divisor} is missing"),
            Self::MissingFactors { composite } => {
                write!(f, "{composite} divides n and is not prime, but its factors are missing")
            }
        }
    }
}

impl std::error::Error for DivisorError {}
