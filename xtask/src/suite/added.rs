//! The tests that a setter has added. They stay in the generated folder until they are deleted
//! there, whatever the seed and the format.
//!
//! The folder's record has a remark `added HASH NAME` for each. The inputs are found again by
//! those hashes, among the files and in the zips that the record lists.

use super::own::strict_input;
use super::{MadeTest, OwnTests, Section};
use crate::problems::BuiltIn;
use anyhow::{Context, Result};
use grader::files::{Record, extension, hash, within, write_whole};
use grader::problem::{Opened, Place};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// How many tests were generated in each subtask by the release that wrote records in format 1.
/// Those after them were added.
const FORMAT_1_COUNTS: [(&str, &[usize]); 2] =
    [("maxgcd", &[51, 67]), ("divxor", &[16, 18, 20, 23, 41])];

#[derive(Default)]
pub struct Added {
    /// What the user calls each, and its input.
    inputs: Vec<(String, Vec<u8>)>,
    /// How many of those were added before this run.
    earlier: usize,
    /// For the new record.
    pub remarks: Vec<String>,
    /// One for each duplicate that was skipped.
    pub notes: Vec<String>,
    /// Holds a copy of each while the folder is rewritten, in case that is interrupted.
    spare: PathBuf,
}

impl Added {
    /// Those that were added to `folder` before, and then the `new` ones.
    pub fn gather(name: &str, folder: &Path, record: &Record, new: &OwnTests) -> Result<Self> {
        let spare = folder.with_file_name(format!(".{name}.added"));
        let mut inputs = match record.is_format_1 {
            true => in_format_1(name, folder, record)?,
            false => by_their_hashes(folder, record)?,
        };
        if spare.is_dir() {
            for path in within(&spare)? {
                inputs.push((
                    path.file_name().unwrap_or_default().display().to_string(),
                    fs::read(path)?,
                ));
            }
        }
        let earlier = inputs.len();
        for (test, _) in &new.tests {
            inputs.push((test.name.clone(), test.input.read()?.into()));
        }
        Ok(Self { inputs, earlier, spare, ..Self::default() })
    }

    /// Puts each at the end of the smallest subtask that it fits, with the solver's answer.
    pub fn join(&mut self, problem: &dyn BuiltIn, tests: &mut Vec<MadeTest>) -> Result<()> {
        let mut known = HashMap::new();
        let mut counts = HashMap::new();
        for test in tests.iter().filter(|_| !self.inputs.is_empty()) {
            known.insert(hash(&test.input), test.name.clone());
            *counts.entry(test.section).or_insert(0) += 1;
        }
        let mut recorded = HashSet::new();
        for (index, (given, text)) in self.inputs.iter().enumerate() {
            let (input, subtasks) =
                strict_input(problem.rules(), &text[..]).context(given.clone())?;
            let (key, stem) = (hash(&input), safe_stem(given));
            // One that this seed happens to generate must still be there under the next.
            if (index < self.earlier || !known.contains_key(&key)) && recorded.insert(key.clone()) {
                self.remarks.push(format!("added {key} {stem}"));
            }
            if let Some(twin) = known.get(&key) {
                // Giving the same file again is no news.
                if !twin.ends_with(&format!("-{stem}")) {
                    self.notes.push(format!("skipped {given}: it is the same as {twin}"));
                }
                continue;
            }
            let section = Section::Subtask(subtasks[0]);
            let number = counts.entry(section).or_insert(0);
            *number += 1;
            let name = format!("{}-{number:02}-{stem}", subtasks[0]);
            known.insert(key, name.clone());
            tests.push(MadeTest { section, name, answer: problem.solve(&input)?, input });
        }
        tests.sort_by_key(|test| test.section);
        Ok(())
    }

    /// Runs `update` on the folder, which may hold the only copies.
    pub fn protect<T>(&self, update: impl FnOnce() -> Result<T>) -> Result<T> {
        for (place, (given, input)) in self.inputs.iter().enumerate() {
            let folder = self.spare.join(format!("{place:06}-{}", &hash(input)[..8]));
            write_whole(&folder.join(format!("{}.in", safe_stem(given))), input)?;
        }
        let updated = update()?;
        if self.spare.exists() {
            fs::remove_dir_all(&self.spare)?;
        }
        Ok(updated)
    }
}

/// A file's name in the characters that every judge allows, and that need no quoting.
fn safe_stem(path: &str) -> String {
    let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    let stem: String = stem.chars().map(safe).take(100).collect();
    let stem = stem.trim_end_matches(['-', '_']);
    if stem.is_empty() { "added" } else { stem }.into()
}

fn by_their_hashes(folder: &Path, record: &Record) -> Result<Vec<(String, Vec<u8>)>> {
    let remarks = record.remarks.iter().filter_map(|remark| remark.strip_prefix("added "));
    let added: Vec<(&str, &str)> = remarks.filter_map(|remark| remark.split_once(' ')).collect();
    if added.is_empty() {
        return Ok(Vec::new());
    }
    let written = written_inputs(folder, record)?.into_iter();
    let mut by_hash: HashMap<String, Vec<u8>> =
        written.map(|(_, input)| (hash(&input), input)).collect();
    Ok(added
        .into_iter()
        .filter_map(|(key, name)| Some((name.into(), by_hash.remove(key)?)))
        .collect())
}

fn in_format_1(problem: &str, folder: &Path, record: &Record) -> Result<Vec<(String, Vec<u8>)>> {
    let counts = FORMAT_1_COUNTS.iter().find(|(name, _)| *name == problem).context("no counts")?.1;
    let mut added = Vec::new();
    if record.paths().any(|path| path == "testcases.zip") && folder.join("testcases.zip").exists() {
        // Petlja's tests have only numbers for names.
        let opened = Opened::new(folder)?;
        for (subtask, &generated) in opened.problem.scoring.subtasks().into_iter().zip(counts) {
            for &test in subtask.tests().iter().skip(generated) {
                added.push(("added".into(), opened.problem.tests[test].input.read()?.into()));
            }
        }
        return Ok(added);
    }
    for (stem, input) in written_inputs(folder, record)? {
        let is_added = |subtask: &str, number: &str| {
            Some(
                number.parse::<usize>().ok()?
                    > *counts.get(subtask.parse::<usize>().ok()?.checked_sub(1)?)?,
            )
        };
        if let [subtask, number, name] = stem.splitn(3, '-').collect::<Vec<_>>()[..]
            && is_added(subtask, number) == Some(true)
        {
            added.push((name.into(), input));
        }
    }
    Ok(added)
}

/// The stem and the bytes of each input that `gen` wrote and that is still there unchanged.
fn written_inputs(folder: &Path, record: &Record) -> Result<Vec<(String, Vec<u8>)>> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
    let mut inputs = Vec::new();
    for listed in record.paths() {
        let path = folder.join(listed);
        match extension(&path).as_str() {
            _ if !path.is_file() => {}
            "in" => {
                let input = fs::read(&path)?;
                inputs.extend(record.has(listed, &hash(&input)).then(|| (stem(&path), input)));
            }
            "zip" => {
                let unpacked = Place::open(&path)?;
                for file in within(&unpacked.folder)?.iter().filter(|file| extension(file) == "in")
                {
                    inputs.push((stem(file), fs::read(file)?));
                }
            }
            _ => {}
        }
    }
    Ok(inputs)
}
