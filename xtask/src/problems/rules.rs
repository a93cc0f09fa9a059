//! What a statement promises, and the strict reading that holds a test to it.
//!
//! This file and each `statement.rs` are also a Kattis package's validator, so they use only std
//! and the workspace's crates, in edition 2021.

use std::fmt;
use std::ops::RangeInclusive;

/// A problem's statement, as far as tools need it.
pub struct Rules {
    /// The name of the problem, its crate and its folder.
    pub name: &'static str,
    /// Its title for people.
    pub title: &'static str,
    /// Where it comes from.
    pub source: &'static str,
    /// The terms on which its authors offer it.
    pub licence: Licence,
    /// The time limit.
    pub seconds: u64,
    /// The memory limit.
    pub megabytes: u64,
    /// Each sample's input and output.
    pub samples: &'static [(&'static str, &'static str)],
    /// The points of subtask 1, 2, …
    pub points: &'static [u32],
    /// Which number of the first line is the length of the list, counting from 0.
    pub count_place: usize,
    /// The subtasks whose limits an input meets, or its first fault.
    pub validate: fn(&[u8]) -> Result<Vec<usize>, Fault>,
}

impl Rules {
    pub fn total_points(&self) -> u32 {
        self.points.iter().sum()
    }

    pub fn fits(&self, input: &[u8], subtask: usize) -> bool {
        (self.validate)(input).is_ok_and(|subtasks| subtasks.contains(&subtask))
    }
}

pub enum Licence {
    Unknown,
    CcBy { rights_owner: &'static str },
}

/// Why an input is not legal, and where.
#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    /// `None` if the line as a whole is at fault.
    pub column: Option<usize>,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, message } = self;
        match column {
            Some(column) => write!(f, "line {line}, column {column}: {message}"),
            None => write!(f, "line {line}: {message}"),
        }
    }
}

impl std::error::Error for Fault {}

/// Reads exactly one spelling: single spaces, LF after each line, no leading zeros.
pub struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    /// A number called `name` within `limits`, and then the byte `after`.
    pub fn number(
        &mut self,
        name: &str,
        limits: RangeInclusive<u64>,
        after: u8,
    ) -> Result<u64, Fault> {
        let rest = &self.text[self.at..];
        let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
        match digits {
            [] => return Err(self.expected(name)),
            [b'0', _, ..] => return Err(self.fault(format!("{name} has a leading zero"))),
            _ => {}
        }
        let append =
            |value: u64, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
        let value = digits.iter().try_fold(0, append).filter(|value| limits.contains(value));
        let Some(value) = value else {
            let (least, most) = limits.into_inner();
            return Err(self.fault(format!("{name} must be between {least} and {most}")));
        };
        self.at += digits.len();
        if self.text.get(self.at) != Some(&after) {
            return Err(self.expected(describe(&[after]).as_str()));
        }
        self.at += 1;
        Ok(value)
    }

    /// The last line: `count` numbers, each called `name` and within `limits`.
    pub fn last_line(
        mut self,
        count: u64,
        name: &str,
        limits: RangeInclusive<u64>,
    ) -> Result<Vec<u64>, Fault> {
        let mut values = Vec::new();
        for i in 1..=count {
            let value = self.number(name, limits.clone(), if i < count { b' ' } else { b'\n' });
            values.push(value.map_err(|fault| Fault {
                message: format!("{} (value {i} of {count})", fault.message),
                ..fault
            })?);
        }
        if self.at < self.text.len() {
            return Err(self.expected(&describe(&[])));
        }
        Ok(values)
    }

    fn expected(&self, what: &str) -> Fault {
        self.fault(format!("expected {what}, found {}", describe(&self.text[self.at..])))
    }

    fn fault(&self, message: String) -> Fault {
        let lines = || self.text[..self.at].rsplit(|&byte| byte == b'\n');
        let column = lines().next().map_or(0, <[u8]>::len) + 1;
        Fault { line: lines().count(), column: Some(column), message }
    }
}

/// What `text` starts with.
fn describe(text: &[u8]) -> String {
    match text {
        [] => "the end of the file".into(),
        [b' ', ..] => "a space".into(),
        [b'\n', ..] => "a line feed".into(),
        [b'\r', ..] => "a carriage return (save with LF line ends)".into(),
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            "a byte-order mark (save as plain ASCII)".into()
        }
        [byte, ..] => format!("'{}'", byte.escape_ascii()),
    }
}
