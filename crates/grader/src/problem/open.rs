//! Opens a folder or a zip, and finds out which layout it has.

use super::{Problem, kattis, petlja, plain};
use crate::files::zip::{self, Allowance};
use crate::files::{entries, extension, scratch_folder};
use crate::language::Language;
use crate::text::name_of;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const MOST_TESTS: usize = 50_000;
const MOST_GIGABYTES: u64 = 8;
/// An answer is compared in memory.
const MOST_GIGABYTES_IN_A_FILE: u64 = 1;
const MOST_ZIPPED_FILES: usize = 200_000;

/// Files that mark a layout which we do not read, each with what to do.
const REFUSED: [(&str, &str); 3] = [
    ("init.yml", "a DMOJ package; give the zip of its tests"),
    ("problem.xml", "a Polygon package; give its folder of tests, and put a problem.toml in it"),
    ("task.yaml", "a CMS task; give a folder of its tests, and put a problem.toml in it"),
];

/// A folder to read: the user's own, or a zip of theirs unpacked.
pub struct Place {
    pub folder: PathBuf,
    /// What the user gave.
    pub path: PathBuf,
    unpacked: Vec<TempDir>,
}

/// A problem that was read from the disk. Its files are there for as long as its `place` is.
pub struct Opened {
    pub problem: Problem,
    pub place: Place,
    /// The names of files that might have been meant as tests, and are none.
    pub skipped: Vec<String>,
}

impl Place {
    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        let mut place = Self { folder: path.into(), path: path.into(), unpacked: Vec::new() };
        if !path.metadata().with_context(|| format!("cannot open {shown}"))?.is_dir() {
            ensure!(extension(path) == "zip", "{shown} is neither a folder nor a zip");
            place.folder = place.unpack(path).with_context(|| format!("cannot open {shown}"))?;
        }
        Ok(place)
    }

    /// Returns the folder with the zip's files.
    pub(super) fn unpack(&mut self, zip: &Path) -> Result<PathBuf> {
        let unpacked = scratch_folder()?;
        zip::unpack(zip, unpacked.path(), &mut Allowance::new(MOST_ZIPPED_FILES, MOST_GIGABYTES))?;
        let mut folder = unpacked.path().to_owned();
        self.unpacked.push(unpacked);
        // Zipping a folder puts that folder in the zip.
        while let [only] = &entries(&folder)?[..]
            && only.is_dir()
        {
            folder = only.clone();
        }
        Ok(folder)
    }

    pub fn is_zip(&self) -> bool {
        self.folder != self.path
    }

    /// The file or folder at its top with that name, in any letter case.
    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        let has_the_name =
            |path: &PathBuf| path.file_name().is_some_and(|n| n.eq_ignore_ascii_case(name));
        entries(&self.folder).ok()?.into_iter().find(has_the_name)
    }

    pub(super) fn name(&self) -> String {
        // "." has no name of its own.
        let whole = self.path.canonicalize().unwrap_or_default();
        let name = if self.is_zip() { self.path.file_stem() } else { self.path.file_name() };
        name_of(name.or(whole.file_name()).unwrap_or_default())
    }
}

impl Opened {
    /// Refuses whatever could not be scored as its own judge would score it.
    pub fn new(path: &Path) -> Result<Self> {
        let mut place = Place::open(path)?;
        let mut skipped = Vec::new();
        let problem = read(&mut place, &mut skipped).with_context(|| path.display().to_string())?;
        Ok(Self { problem, place, skipped })
    }
}

/// Whether it is a source that is named as checkers are. To ignore one would fail right answers.
pub(super) fn is_checker(path: &Path) -> bool {
    let stem = name_of(path.file_stem().unwrap_or_default()).to_lowercase();
    Language::of(path).is_some() && (stem == "checker" || stem == "check")
}

fn read(place: &mut Place, skipped: &mut Vec<String>) -> Result<Problem> {
    let problem = if let Some(settings) = place.find("problem.yaml") {
        kattis::read(place, &settings)?
    } else if let Some(scoring) = place.find("scoring.yaml") {
        petlja::read(place, &scoring, skipped)?
    } else if let Some((file, what)) = REFUSED.iter().find(|(file, _)| place.find(file).is_some()) {
        bail!("it has {file}, so it is {what}")
    } else {
        plain::read(place, skipped)?
    };

    ensure!(problem.tests.len() <= MOST_TESTS, "it has over {MOST_TESTS} tests");
    let mut total = 0;
    for test in &problem.tests {
        let sizes = [test.input.size(), test.answer.size()];
        let fits = sizes.iter().all(|&size| size <= MOST_GIGABYTES_IN_A_FILE << 30);
        ensure!(fits, "a file of the test {} is over {MOST_GIGABYTES_IN_A_FILE} GB", test.name);
        total += sizes.iter().sum::<u64>();
    }
    ensure!(total <= MOST_GIGABYTES << 30, "its tests have over {MOST_GIGABYTES} GB");
    Ok(problem)
}
