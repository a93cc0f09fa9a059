//! The input format, defined one byte at a time.
//!
//! Everything unusual comes here: Unicode spaces, a number cut in two by the end of a read, and
//! every fault. Plain text takes the faster way in `slab`.

use crate::{Position, ReadError};

pub(crate) struct Lexer {
    /// Where the next character stands.
    at: Position,
    after_cr: bool,
    /// The number being read, and where it starts.
    number: Option<(u64, Position)>,
    /// The first bytes of a character that has more to come.
    partial: Vec<u8>,
}

impl Lexer {
    pub(crate) fn new() -> Self {
        let at = Position { line: 1, column: 1 };
        Self { at, after_cr: false, number: None, partial: Vec::new() }
    }

    /// Whether no number or character is half read.
    pub(crate) fn is_idle(&self) -> bool {
        self.number.is_none() && self.partial.is_empty()
    }

    /// Takes one byte, and returns the number that it ends.
    pub(crate) fn push(&mut self, byte: u8) -> Result<Option<u64>, ReadError> {
        if byte.is_ascii() && self.partial.is_empty() {
            return self.push_char(char::from(byte));
        }
        self.partial.push(byte);
        match std::str::from_utf8(&self.partial).map(|text| text.chars().next()) {
            Ok(Some(c)) => {
                self.partial.clear();
                self.push_char(c)
            }
            Err(error) if error.error_len().is_none() => Ok(None),
            _ => Err(ReadError::NotUtf8(self.at, self.partial[0])),
        }
    }

    fn push_char(&mut self, c: char) -> Result<Option<u64>, ReadError> {
        let at = self.at;
        self.at = match c {
            '\n' if self.after_cr => at,
            '\n' | '\r' => Position { line: at.line + 1, column: 1 },
            _ => Position { column: at.column + 1, ..at },
        };
        self.after_cr = c == '\r';
        if let Some(digit) = c.to_digit(10) {
            let (value, start) = self.number.unwrap_or((0, at));
            let value = value.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
            self.number = Some((value.ok_or(ReadError::Overflow(start))?, start));
            Ok(None)
        } else if c.is_whitespace() {
            Ok(self.number.take().map(|(value, _)| value))
        } else {
            Err(ReadError::Stray(at, c))
        }
    }

    /// Moves past ASCII `text` that was parsed elsewhere and has `breaks` line breaks of its own.
    pub(crate) fn skip(&mut self, text: &[u8], breaks: u64) {
        if breaks == 0 {
            self.at.column += text.len() as u64;
        } else {
            let last_line = text.iter().rev().take_while(|byte| !matches!(byte, b'\r' | b'\n'));
            self.at.column = last_line.count() as u64 + 1;
            self.at.line += breaks;
            if self.after_cr && text[0] == b'\n' {
                // That line feed ends a CRLF, which has been counted already.
                self.at.line -= 1;
            }
        }
        self.after_cr = text.ends_with(b"\r");
    }
}
