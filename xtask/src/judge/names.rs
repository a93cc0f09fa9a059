//! Tools see only a copy of the user's source. This puts the real name back in what they say.

use super::text::printable;
use std::fs;
use std::path::PathBuf;

pub struct Names {
    pub original: PathBuf,
    pub copy: PathBuf,
}

impl Names {
    pub fn restore(&self, printed: &[u8]) -> String {
        self.shorten(printed).replace(&self.short(), &self.original.to_string_lossy())
    }

    /// A sentence with the first line of the source that a crash report names.
    pub fn line_at_fault(&self, printed: &[u8]) -> Option<String> {
        let report = self.shorten(printed);
        let short = self.short();
        let number = |line: &str| {
            let (before, after) = line.split_once(&short)?;
            // Free Pascal writes "line 4 of a.pas" where the others write "a.c:4".
            let digits = match before.strip_suffix(" of ") {
                Some(before) => before.rsplit(' ').next(),
                None => after.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next(),
            };
            digits?.parse::<usize>().ok()
        };
        let number = report.lines().find_map(number)?;
        let source = fs::read_to_string(&self.copy).ok()?;
        let code: String =
            source.lines().nth(number.checked_sub(1)?)?.trim().chars().take(200).collect();
        Some(printable(&format!("At {}:{number}: {code}", self.original.display())))
    }

    /// Tools print the copy's whole path, a relative one, or only its name.
    fn shorten(&self, printed: &[u8]) -> String {
        let short = self.short();
        let text = String::from_utf8_lossy(printed).replace(&*self.copy.to_string_lossy(), &short);
        let without_folders = |word: &str| match word.find(&format!("/{short}")) {
            Some(slash) => word[slash + 1..].to_owned(),
            None => word.to_owned(),
        };
        text.split_inclusive(char::is_whitespace).map(without_folders).collect()
    }

    fn short(&self) -> String {
        self.copy.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
