//! The tools around the solvers and the grader. Each module imports only from those listed after
//! it: `verbs`, `bench`, `pages`, `feedback`, `stress`, `package`, `suite`, `problems`.

// Without the verbs that run programs, the parts that serve only them go unused.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]
#![recursion_limit = "256"]

mod bench;
#[cfg(unix)]
mod feedback;
mod package;
#[cfg(unix)]
mod pages;
mod problems;
mod stress;
mod suite;
mod verbs;

pub use package::zip;
pub use problems::ALL as PROBLEMS;
pub use problems::{BuiltIn, Input, Workload};
pub use verbs::run;
