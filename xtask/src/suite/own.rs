//! Finds a user's tests, reads them as the solvers would, and rewrites them in the strict form.

use crate::problems::{BuiltIn, Input, Rules, line};
use anyhow::{Context, Result, anyhow, bail, ensure};
use grader::files::{extension, read_text, scratch_folder};
use grader::problem::pairs::{Finder, Pair, is_answer};
use grader::problem::{Data, Place, Test};
use grader::text::name_of;
use judgeio::cli::decoded;
use judgeio::{ReadError, Reader};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use tempfile::TempDir;

/// Longer texts wait on the disk, so that memory does not grow with the sum of the tests.
const MOST_BYTES_IN_MEMORY: usize = 1 << 10;

/// The tests at some paths, each of which is an input, or a folder or a zip of tests.
#[derive(Default)]
pub struct Listed {
    /// Each with the name that the user knows it by.
    pub pairs: Vec<(String, Pair)>,
    /// The names of the other files.
    pub skipped: Vec<String>,
    places: Vec<Place>,
}

impl Listed {
    pub fn at(paths: &[PathBuf]) -> Result<Self> {
        let mut listed = Self::default();
        let mut finder = Finder::default();
        let mut maybe_answers = Vec::new();
        for path in paths {
            if path.is_dir() || extension(path) == "zip" {
                listed.add_folder(Place::open(path)?, &mut finder)?;
            } else if is_answer(path) {
                maybe_answers.push(path);
            } else {
                listed.pairs.push((name_of(path), finder.pair(path)?));
            }
        }
        // `t/*` names the answers too. But an input may have any name.
        let answers: HashSet<_> =
            listed.pairs.iter().flat_map(|(_, pair)| pair.answer.clone()).collect();
        for path in maybe_answers.into_iter().filter(|path| !answers.contains(*path)) {
            listed.pairs.push((name_of(path), finder.pair(path)?));
        }
        Ok(listed)
    }

    fn add_folder(&mut self, place: Place, finder: &mut Finder) -> Result<()> {
        let found = finder.in_folder(&place.folder)?;
        let shown = place.path.display();
        ensure!(!found.pairs.is_empty(), "{shown} has no tests, such as 1.in or 1.inp");
        let name = |path: &PathBuf| {
            name_of(place.path.join(path.strip_prefix(&place.folder).unwrap_or(path)))
        };
        self.skipped.extend(found.others.iter().map(name));
        self.pairs.extend(found.pairs.into_iter().map(|pair| (name(&pair.input), pair)));
        self.places.push(place);
        Ok(())
    }

    /// Every file that is read.
    pub fn files(&self) -> Vec<PathBuf> {
        let pairs = self.pairs.iter().flat_map(|(_, pair)| pair.answer.iter().chain([&pair.input]));
        pairs.chain(self.places.iter().map(|place| &place.path)).cloned().collect()
    }
}

/// A user's tests for a problem of ours.
#[derive(Default)]
pub struct OwnTests {
    /// Each with the subtasks that it fits.
    pub tests: Vec<(Test, Vec<usize>)>,
    /// The answer files that the solver disagrees with.
    pub disputed: Vec<PathBuf>,
    rewritten: Option<TempDir>,
}

impl OwnTests {
    pub fn read(problem: &dyn BuiltIn, listed: &Listed) -> Result<Self> {
        let mut own = Self::default();
        for (name, pair) in &listed.pairs {
            own.add(problem, name, pair).with_context(|| name.clone())?;
        }
        Ok(own)
    }

    fn add(&mut self, problem: &dyn BuiltIn, name: &str, pair: &Pair) -> Result<()> {
        let (input, subtasks) = strict_input(problem.rules(), File::open(&pair.input)?)?;
        let mut answer = problem.solve(&input)?;
        if let Some(beside) = &pair.answer {
            let text = String::from_utf8_lossy(&read_text(beside)?).into_owned();
            let given = text.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
            if given.as_bytes() != answer {
                self.disputed.push(beside.clone());
            }
            answer = given.into();
        }
        let test = Test::new(name, self.hold(input, "in")?, self.hold(answer, "out")?);
        self.tests.push((Test { file_names: pair.file_names(), ..test }, subtasks));
        Ok(())
    }

    fn hold(&mut self, text: Vec<u8>, extension: &str) -> Result<Data> {
        if text.len() <= MOST_BYTES_IN_MEMORY {
            return Ok(text.into());
        }
        let folder = self.rewritten.take().map_or_else(scratch_folder, Ok)?;
        let path = folder.path().join(format!("{}.{extension}", self.tests.len()));
        self.rewritten = Some(folder);
        fs::write(&path, text).context("cannot write to the scratch folder")?;
        Ok(Data::File(path))
    }
}

/// An input in the strict form, and the subtasks that it fits.
pub(super) fn strict_input(rules: &Rules, text: impl Read) -> Result<(Vec<u8>, Vec<usize>)> {
    let mut reader = Reader::new(decoded(text));
    let header: [u64; 2] = reader.header()?;
    // Refuse a list that is too long before reading it.
    if let Err(fault) = (rules.validate)(&line(&header))
        && fault.line == 1
    {
        bail!(fault.message);
    }
    let mut values = Vec::new();
    reader.list(header[rules.count_place] as usize, |batch| {
        values.extend_from_slice(batch);
        Ok::<(), ReadError>(())
    })?;
    let input = Input { header: header.into(), values }.text();
    // A fault's place would be in the rewritten text, which the user never sees.
    let subtasks = (rules.validate)(&input).map_err(|fault| anyhow!(fault.message))?;
    Ok((input, subtasks))
}
