//! Finds the largest gcd that positive integers can have after at most k additions of 1.
//!
//! ```
//! // Raise 3, 4, 9 to 5, 5, 10.
//! assert_eq!(maxgcd::solve(&[3, 4, 9], 6), Ok(5));
//! ```
//!
//! Start with [`plain`], a whole solver on one screen. [`solve`] runs the same loop with the tuning
//! in `fast/`, which `fast/mod.rs` draws.
//!
//! The default feature, `cli`, builds the command and brings in the only outside crates.

mod explain;
mod fast;
mod input;
mod limits;
pub mod plain;
mod solve;

pub use explain::explain;
pub use input::run;
pub use limits::{LimitError, MAX_BUDGET, MAX_COUNT, MAX_VALUE};
pub use solve::solve;
