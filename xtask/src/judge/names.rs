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
        let number = |after_name: &str| {
            let digits = after_name.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next();
            digits?.parse::<usize>().ok()
        };
        let number = report.split(&short).skip(1).find_map(number)?;
        let source = fs::read_to_string(&self.copy).ok()?;
        let code: String =
            source.lines().nth(number.checked_sub(1)?)?.trim().chars().take(200).collect();
        Some(printable(&format!("At {}:{number}: {code}", self.original.display())))
    }

    /// Some tools print the copy's whole path, and some only its name.
    fn shorten(&self, printed: &[u8]) -> String {
        String::from_utf8_lossy(printed).replace(&*self.copy.to_string_lossy(), &self.short())
    }

    fn short(&self) -> String {
        self.copy.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
