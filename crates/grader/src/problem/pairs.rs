//! Finds inputs and their answers by their names, in any letter case.
//!
//! | Input | Answer |
//! | --- | --- |
//! | `a.in` or `a.inp`, also with `.txt` after that | `a.out` or `a.ans`, likewise |
//! | `in/a` or `input/a`, with any extension | `out/a` or `output/a`, with any extension |
//! | `01` | `01.a` |

use super::{Data, FileNames, Test};
use crate::files::{Entry, entries, extension, walk};
use crate::text::{file_name, name_of, tokens};
use anyhow::{Context, Result, bail, ensure};
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How a built program starts on Linux and on macOS. g++ calls one `a.out`.
const PROGRAM_STARTS: [[u8; 4]; 2] = [*b"\x7FELF", *b"\xCF\xFA\xED\xFE"];

pub struct Pair {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Found {
    pub pairs: Vec<Pair>,
    /// The other files.
    pub others: Vec<PathBuf>,
}

/// Pairs up files. It lists each folder once.
#[derive(Default)]
pub struct Finder(HashMap<PathBuf, HashMap<Key, Vec<PathBuf>>>);

/// What an input and its answer have in common: their name, less what tells them apart.
type Key = String;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Answer,
}

impl Finder {
    /// The tests at any depth, with `2` before `10`.
    pub fn in_folder(&mut self, folder: &Path) -> Result<Found> {
        let mut found = Found::default();
        for entry in walk(folder, &|_| false)? {
            match entry {
                Entry::File(path) if is_input(&path) => found.pairs.push(self.pair(&path)?),
                Entry::File(path) | Entry::Skipped(path) => found.others.push(path),
                Entry::Unreadable(path, why) => bail!("cannot read {}: {why}", path.display()),
            }
        }
        let answers: HashSet<&PathBuf> = found.pairs.iter().flat_map(|pair| &pair.answer).collect();
        found.others.retain(|path| !answers.contains(path));
        found.pairs.sort_by_cached_key(|pair| in_natural_order(&name_of(&pair.input)));
        Ok(found)
    }

    /// `input`, whatever it is called, and its answer.
    pub fn pair(&mut self, input: &Path) -> Result<Pair> {
        let folder = input.parent().unwrap_or(input);
        let mut places = vec![folder.to_owned()];
        if side_of_folder(input) == Some(Side::Input) {
            let siblings = entries(&folder.with_file_name("."))?;
            let has_answers =
                |path: &&PathBuf| side_of_folder(&path.join("a")) == Some(Side::Answer);
            let names = siblings.iter().filter(has_answers).filter_map(|path| path.file_name());
            places.extend(names.map(|name| folder.with_file_name(name)));
        }
        let mut answers = Vec::new();
        for place in places {
            answers.extend(self.answers_in(&place).get(&key(input)).into_iter().flatten().cloned());
        }
        answers.retain(|answer| answer != input && !is_program(answer));
        // Of `a.out` and `A.out`, or of `out/a.x` and `out/a.y`, take the one named like the input.
        for part in [Path::file_name, Path::file_stem] {
            if answers.iter().any(|answer| part(answer) == part(input)) {
                answers.retain(|answer| part(answer) == part(input));
            }
        }
        for pair in answers.windows(2) {
            let [one, other] = [0, 1].map(|i| Data::File(pair[i].clone()));
            let agree = tokens(&one.read()?).eq(tokens(&other.read()?));
            let [one, other] = [0, 1].map(|i| pair[i].display());
            ensure!(agree, "{one} and {other} differ, and either could be the answer; remove one");
        }
        Ok(Pair { input: input.into(), answer: answers.pop() })
    }

    fn answers_in(&mut self, folder: &Path) -> &HashMap<Key, Vec<PathBuf>> {
        self.0.entry(folder.into()).or_insert_with(|| {
            let mut answers: HashMap<Key, Vec<PathBuf>> = HashMap::new();
            // An empty path cannot be listed, and "." can.
            for entry in entries(&folder.join(".")).unwrap_or_default() {
                let path = folder.join(entry.file_name().unwrap_or_default());
                if side(&path) == Some(Side::Answer) && path.is_file() {
                    answers.entry(key(&path)).or_default().push(path);
                }
            }
            answers
        })
    }
}

impl Found {
    /// The tests, named by their paths from `folder`. Each must have both its files.
    pub fn tests(&self, folder: &Path) -> Result<Vec<Test>> {
        ensure!(!self.pairs.is_empty(), "it has no tests, such as 1.in with 1.out");
        let shown = |path: &Path| name_of(path.strip_prefix(folder).unwrap_or(path));
        // A test may have both a `.out` and a `.ans`.
        let place = |path: &PathBuf| path.with_file_name(key(path));
        let paired: HashSet<_> =
            self.pairs.iter().flat_map(|pair| &pair.answer).map(place).collect();
        let is_spare = |path: &PathBuf| {
            matches!(extension(&without_txt(path)).as_str(), "out" | "ans")
                && paired.contains(&place(path))
        };
        let is_alone = |path: &&PathBuf| is_answer(path) && !is_spare(path);
        if let Some(answer) = self.others.iter().find(is_alone) {
            bail!("the answer {} has no input", shown(answer));
        }
        let mut inputs = HashMap::new();
        for Pair { input, answer } in &self.pairs {
            if let Some(other) = answer.as_ref().and_then(|answer| inputs.insert(answer, input)) {
                bail!("the inputs {} and {} have only one answer", shown(other), shown(input));
            }
        }
        let test = |pair: &Pair| {
            let test = pair.test(shown(&without_extension(&pair.input)));
            test.with_context(|| format!("the input {} has no answer", shown(&pair.input)))
        };
        self.pairs.iter().map(test).collect()
    }
}

impl Pair {
    /// `None` without an answer.
    pub fn test(&self, name: String) -> Option<Test> {
        let test =
            Test::new(name, Data::File(self.input.clone()), Data::File(self.answer.clone()?));
        Some(Test { file_names: self.file_names(), ..test })
    }

    /// Themis calls its inputs `.inp`, or keeps them in `Test01` and so on.
    pub fn file_names(&self) -> Option<FileNames> {
        let folder = file_name(self.input.parent()?).to_lowercase();
        let is_numbered = folder.strip_prefix("test").is_some_and(is_number);
        let input = without_txt(&self.input);
        (extension(&input) == "inp" || is_numbered).then(|| FileNames {
            input: file_name(&input),
            output: file_name(&input.with_extension("out")),
        })
    }
}

pub fn is_input(path: &Path) -> bool {
    side(path) == Some(Side::Input)
}

pub fn is_answer(path: &Path) -> bool {
    side(path) == Some(Side::Answer) && path.is_file() && !is_program(path)
}

fn side(path: &Path) -> Option<Side> {
    let is_numbered = is_number(&name_of(path.file_stem()?));
    match (extension(&without_txt(path)).as_str(), side_of_folder(path)) {
        // Both folders may hold files of one name, whatever that is.
        (_, Some(Side::Answer)) => Some(Side::Answer),
        ("in" | "inp", _) => Some(Side::Input),
        ("out" | "ans", _) => Some(Side::Answer),
        (_, Some(Side::Input)) => Some(Side::Input),
        ("", None) if is_numbered => Some(Side::Input),
        ("a", None) if is_numbered => Some(Side::Answer),
        _ => None,
    }
}

fn side_of_folder(path: &Path) -> Option<Side> {
    match name_of(path.parent()?.file_name()?).to_lowercase().as_str() {
        "in" | "input" | "inputs" => Some(Side::Input),
        "out" | "output" | "outputs" => Some(Side::Answer),
        _ => None,
    }
}

fn key(path: &Path) -> Key {
    let name = file_name(&without_extension(path)).to_lowercase();
    match side_of_folder(path) {
        // As in input/input01.txt and output/output01.txt.
        Some(_) => name.replace("output", "input"),
        None => name,
    }
}

/// In `in/sum.1`, the ending is the test's number.
fn without_extension(path: &Path) -> PathBuf {
    if is_number(&extension(path)) { path.into() } else { without_txt(path).with_extension("") }
}

/// Notepad saves `1.in` as `1.in.txt`.
fn without_txt(path: &Path) -> PathBuf {
    let shorter = path.with_extension("");
    let is_added = matches!(extension(&shorter).as_str(), "in" | "inp" | "out" | "ans");
    if is_added && extension(path) == "txt" { shorter } else { path.into() }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && PROGRAM_STARTS.contains(&start)
}

/// A key that sorts runs of digits by their value.
pub fn in_natural_order(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 20usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
