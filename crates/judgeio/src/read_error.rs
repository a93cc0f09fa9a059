//! What can go wrong in reading, and where.

use std::{fmt, io};

/// A place in the input. Both numbers count from 1; CR, LF and CRLF each end a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The character within the line.
    pub column: u64,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why the input could not be read. It displays as one line.
#[derive(Debug)]
pub enum ReadError {
    /// The source failed.
    Io(io::Error),
    /// A character that is neither an ASCII digit nor white space.
    Stray(Position, char),
    /// Bytes that are not UTF-8, starting with this one.
    NotUtf8(Position, u8),
    /// The number that starts here does not fit in 64 bits.
    Overflow(Position),
    /// The input ends before a header or inside it.
    ShortHeader {
        /// How many numbers the header should have.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// The input ends inside the list.
    TooFew {
        /// How many values the list should have.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// The input goes on after the list.
    TooMany {
        /// How many values the list should have.
        expected: usize,
        /// The first number after them.
        extra: u64,
    },
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => write!(f, "cannot read the input: {error}"),
            Self::Stray(at, found) => {
                let hint = match found {
                    '+' | '-' | '\u{2212}' => "numbers take no sign",
                    '.' => "numbers are whole, with no decimal point or separator",
                    ',' => "put spaces between numbers, and no comma in or after one",
                    '\0' => "save the file as UTF-8, or as UTF-16 with a byte-order mark",
                    _ => "only the digits 0-9 and white space are allowed",
                };
                write!(f, "{at}: unexpected {found:?}; {hint}")
            }
            Self::NotUtf8(at, byte) => {
                write!(f, "{at}: unexpected byte {byte:#04X}; save the file as UTF-8")
            }
            Self::Overflow(at) => write!(f, "{at}: number too large; it overflows 64 bits"),
            Self::ShortHeader { expected, found: 0 } => {
                write!(f, "the input has ended, but {expected} numbers should come next")
            }
            Self::ShortHeader { expected, found } => {
                write!(
                    f,
                    "too few numbers: the input ends after {found} of the {expected} in the header"
                )
            }
            Self::TooFew { expected, found } => {
                write!(f, "too few numbers: the input ends after {found} of the {expected} values")
            }
            Self::TooMany { expected, extra } => {
                write!(f, "too many numbers: {extra} follows the last of the {expected} values")
            }
        }
    }
}

impl std::error::Error for ReadError {}
