//! The tools around the solvers. Each module imports only from those listed after it:
//! `verbs`, `bench`, `stress`, `judge`, `package`, `suite`, `problems`, `files`, `cores`.

// Without `judge`, the parts that serve only it go unused.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

mod bench;
#[cfg(unix)]
mod judge;
mod package;
mod problems;
mod stress;
mod suite;
mod verbs;

pub use problems::ALL as PROBLEMS;
pub use problems::{BuiltIn, Input, Workload};
pub use verbs::run;
