//! Tools see only a copy of the user's source. This puts the real name back in what they say, and
//! finds the line that they mean.

use crate::text::cut;
use nanoserde::{DeBin, SerBin};
use std::fmt;
use std::path::PathBuf;

const MOST_CODE_CHARACTERS: usize = 200;

pub struct Names {
    /// What the user calls the source.
    pub original: String,
    /// The folder of the original, where its headers are.
    pub beside: PathBuf,
    pub copy: PathBuf,
    pub text: String,
}

/// A line of a source.
#[derive(Clone, SerBin, DeBin)]
pub struct Line {
    pub file: String,
    /// Counted from 1.
    pub number: usize,
    pub code: String,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "At {}:{}: {}", self.file, self.number, self.code)
    }
}

impl Names {
    pub fn restore(&self, printed: &str) -> String {
        let text = self.shorten(printed).replace(&self.short(), &self.original);
        let folder = self.original.trim_end_matches(|c| c != '/');
        match self.beside.parent() {
            Some(_) => text.replace(&*self.beside.to_string_lossy(), folder),
            None => text,
        }
    }

    /// The innermost line of the source that a compiler's message or a crash report names.
    pub fn line_at_fault(&self, printed: &str) -> Option<Line> {
        let report = self.shorten(printed);
        let short = self.short();
        let number = |line: &str| {
            let (before, after) = line.split_once(&short)?;
            let digits = match before.strip_suffix(" of ") {
                // Free Pascal writes "line 4 of a.pas".
                Some(before) => before.rsplit(' ').next(),
                None => {
                    let after = [":", "(", "\", line "].iter().find_map(|s| after.strip_prefix(s));
                    after?.split(|c: char| !c.is_ascii_digit()).next()
                }
            };
            digits?.parse::<usize>().ok()
        };
        let mut numbers = report.lines().filter_map(number);
        let is_reversed = report.contains("most recent call last");
        let number = if is_reversed { numbers.next_back() } else { numbers.next() }?;
        let code = self.text.lines().nth(number.checked_sub(1)?)?.trim();
        let code = cut(code, MOST_CODE_CHARACTERS);
        Some(Line { file: self.original.clone(), number, code })
    }

    /// Tools print the copy's whole path, a relative one, or only its name.
    fn shorten(&self, printed: &str) -> String {
        let short = self.short();
        let text = printed.replace(&*self.copy.to_string_lossy(), &short);
        let last_part = format!("/{short}");
        let without_folders = |word| match str::find(word, &last_part) {
            Some(slash) => &word[slash + 1..],
            None => word,
        };
        text.split_inclusive(char::is_whitespace).map(without_folders).collect()
    }

    fn short(&self) -> String {
        self.copy.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
