//! Number theory on `u64`: gcd, a prime sieve, exact primality, and factorization from a table of
//! smallest prime factors or from the set of divisors. It does no I/O.
//!
//! ```
//! use numtheory::{gcd, is_prime, primes_up_to, Factorization};
//!
//! assert_eq!(gcd(12, 18), 6);
//! assert!(is_prime(1_000_000_007));
//! assert_eq!(primes_up_to(100).count(), 25);
//! let twelve = Factorization::from_divisors(12, &[12, 1, 3, 6, 2, 4])?;
//! assert_eq!(twelve.to_string(), "2^2 * 3");
//! # Ok::<(), numtheory::DivisorError>(())
//! ```

#![forbid(unsafe_code)]

mod checklist;
mod divisor_error;
mod divisor_set;
mod factor_table;
mod factorization;
mod gcd;
mod inverse;
mod locator;
mod primality;
mod sieve;

pub use checklist::Place;
pub use divisor_error::DivisorError;
pub use divisor_set::{DivisorSet, DivisorSetBuilder, MAX_DIVISORS};
pub use factor_table::FactorTable;
pub use factorization::Factorization;
pub use gcd::{gcd, gcd_all};
pub use primality::is_prime;
pub use sieve::{primes_up_to, Primes};
