//! Tells the sources in a folder from other work, and from files that are no work at all.

use crate::files::{Entry, extension, walk};
use crate::language::Language;
use crate::problem::pairs::{is_answer, is_input};
use anyhow::Result;
use std::path::{Path, PathBuf};

const ARCHIVES: &str = "7z bz2 gz jar rar tar tgz xz zip";
/// Any other extension may be that of a language.
const NO_SOURCES: &str = "\
    a bak bat bin bmp cbp cfg class cmake config cs~ csproj csv d dat depend dev dll doc docx exe \
    filters gch gif h heic hh hpp htm html ico idb ilk iml inc ini jpeg jpg json layout lnk lock log \
    lpi lps md mod o obj odt out pdb pdf png ppt pptx ppu pyc rtf sln so sum svg tex tlog tmp toml \
    tsv txt user vcxproj win xls xlsx xml yaml yml";
/// Folders that tools fill, by their own name or by a file in them.
const TOOLS_FOLDERS: &str = "CMakeFiles __pycache__ node_modules site-packages venv";
const TOOLS_MARKS: &str = "CACHEDIR.TAG conda-meta project.assets.json pyvenv.cfg";

pub struct Handed {
    pub path: PathBuf,
    pub nature: Nature,
}

#[derive(Clone, PartialEq)]
pub enum Nature {
    Source,
    /// It may well be a solution, and this is why it cannot be judged.
    Unusable(String),
    Other,
}

/// The file at `root`, or all that is in that folder. A tool's folder counts as one file.
pub fn handed_in(root: &Path) -> Result<Vec<Handed>> {
    let handed = |entry| match entry {
        Entry::File(path) => Handed { nature: Nature::of(&path), path },
        Entry::Skipped(path) => Handed { path, nature: Nature::Other },
        Entry::Unreadable(path, why) => {
            Handed { path, nature: Nature::Unusable(format!("it cannot be read: {why}")) }
        }
    };
    Ok(walk(root, &is_a_tools)?.into_iter().map(handed).collect())
}

impl Nature {
    fn of(file: &Path) -> Self {
        let ending = extension(file);
        let is_among = |list: &str| list.split_whitespace().any(|known| known == ending);
        let is_a_test = is_input(file) || is_answer(file);
        if Language::of(file).is_some() {
            Self::Source
        } else if is_among(ARCHIVES) {
            Self::Unusable("it is an archive; unpack it".into())
        } else if Language::of(&file.with_extension("")).is_some()
            && is_among("doc docx pdf rtf txt")
        {
            Self::Unusable(format!("its name ends in .{ending}; save it as a source without that"))
        } else if ending.is_empty() || ending.ends_with('~') || is_among(NO_SOURCES) || is_a_test {
            Self::Other
        } else {
            Self::Unusable(format!("we have no language for .{ending}; judge it as -- COMMAND"))
        }
    }
}

pub(super) fn is_a_tools(folder: &Path) -> bool {
    let has_the_name = TOOLS_FOLDERS.split_whitespace().any(|name| folder.ends_with(name));
    let has_a_mark = || TOOLS_MARKS.split_whitespace().any(|mark| folder.join(mark).exists());
    folder.is_dir() && (has_the_name || has_a_mark())
}
