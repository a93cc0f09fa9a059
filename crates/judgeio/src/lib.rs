//! Reads and writes whitespace-separated unsigned integers, fast. It knows no problem.
//!
//! ```
//! let mut reader = judgeio::Reader::new("3\r\n10 20 30".as_bytes());
//! let [count] = reader.header()?;
//! let mut values = Vec::new();
//! reader.list(count as usize, |batch| {
//!     values.extend_from_slice(batch);
//!     Ok::<(), judgeio::ReadError>(())
//! })?;
//!
//! let mut out = Vec::new();
//! judgeio::write_line(&mut out, &values, |value| value + 1)?;
//! assert_eq!(out, b"11 21 31\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aligned;
#[cfg(feature = "cli")]
pub mod cli;
mod kernel;
mod lexer;
mod read_error;
mod reader;
mod slab;
mod writer;

pub use aligned::write_table;
pub use kernel::Kernel;
pub use read_error::{Position, ReadError};
pub use reader::Reader;
pub use writer::write_line;
