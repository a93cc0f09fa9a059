//! Finds the largest gcd that positive integers can have after at most k additions of 1.
//!
//! ```
//! // Raise 3, 4, 9 to 5, 5, 10.
//! assert_eq!(maxgcd::solve(&[3, 4, 9], 6), Ok(5));
//! ```
//!
//! Start with `search.rs`: the plain algorithm, and the facts that make it fast. `walk.rs` and
//! `pack.rs` run it on many candidates at once, and `values.rs` chooses how to count.
//!
//! The default feature, `cli`, builds the command and brings in the only outside crates.

#![forbid(unsafe_code)]

mod chain;
mod dense;
mod explain;
mod input;
mod limits;
mod pack;
mod piece;
mod search;
mod slice;
mod sorted;
mod tally;
mod threads;
mod values;
mod walk;

pub use explain::explain;
pub use input::run;
pub use limits::{LimitError, MAX_BUDGET, MAX_COUNT, MAX_VALUE};
pub use slice::solve;
