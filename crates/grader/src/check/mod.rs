//! Decides whether an output is right: by its tokens, or by the problem's own checker.

mod external;
mod tokens;

pub use external::ask;
pub use tokens::{Difference, compare};
