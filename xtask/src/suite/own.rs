//! Reads a user's tests as the solvers would, and rewrites them in the strict form.

use super::{Group, Origin, Test};
use crate::problems::{BuiltIn, Input, Rules, line};
use anyhow::{Context, Result, anyhow, bail, ensure};
use grader::files::{extension, within};
use judgeio::cli::decoded;
use judgeio::{ReadError, Reader};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Far more than any answer takes.
const MOST_ANSWER_BYTES: u64 = 32 << 20;

#[derive(Default)]
pub struct OwnTests {
    /// Each is in the smallest subtask that it fits.
    pub tests: Vec<Test>,
    /// Every file that was read, answers included.
    pub files: Vec<PathBuf>,
    /// The answer files that the solver disagrees with.
    pub disputed: Vec<PathBuf>,
}

impl OwnTests {
    /// Each of `paths` is an input, or a folder with inputs at any depth.
    pub fn read(problem: &dyn BuiltIn, paths: &[PathBuf]) -> Result<Self> {
        let mut own = Self::default();
        let mut neighbours = Neighbours::default();
        for path in paths {
            for input in inputs_at(path)? {
                let answer = neighbours.answer_beside(&input);
                own.add(problem, &input, answer).with_context(|| input.display().to_string())?;
            }
        }
        Ok(own)
    }

    fn add(&mut self, problem: &dyn BuiltIn, path: &Path, beside: Option<PathBuf>) -> Result<()> {
        let rules = problem.rules();
        let input = read_input(rules, path)?.text();
        // A fault's place would be in the rewritten text, which the user never sees.
        let subtasks = (rules.validate)(&input).map_err(|fault| anyhow!(fault.message))?;
        let mut answer = problem.solve(&input)?;
        if let Some(beside) = beside {
            let shown = beside.display();
            let given = read_answer(&beside).with_context(|| format!("cannot read {shown}"))?;
            if given != answer {
                self.disputed.push(beside.clone());
            }
            answer = given;
            self.files.push(beside);
        }
        self.files.push(path.into());
        self.tests.push(Test {
            group: Group::Subtask(subtasks[0]),
            name: path.display().to_string(),
            origin: Origin::File(path.into()),
            input,
            answer,
        });
        Ok(())
    }
}

fn inputs_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut inputs = within(path)?;
    inputs.retain(|file| matches!(extension(file).as_str(), "in" | "inp"));
    ensure!(!inputs.is_empty(), "{} has no .in or .inp file", path.display());
    Ok(inputs)
}

fn read_input(rules: &Rules, path: &Path) -> Result<Input> {
    let mut reader = Reader::new(decoded(File::open(path)?));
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
    Ok(Input { header: header.into(), values })
}

/// Its tokens on one line.
fn read_answer(path: &Path) -> Result<Vec<u8>> {
    let text = std::io::read_to_string(decoded(File::open(path)?).take(MOST_ANSWER_BYTES))?;
    let tokens: Vec<&str> = text.split_whitespace().collect();
    Ok((tokens.join(" ") + "\n").into())
}

/// The files of each folder met so far, by their paths in lower case.
#[derive(Default)]
struct Neighbours(HashMap<PathBuf, HashMap<String, PathBuf>>);

impl Neighbours {
    /// The `.out` or `.ans` with the name of `input`, in the same letter case or else in any.
    fn answer_beside(&mut self, input: &Path) -> Option<PathBuf> {
        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        let folder = input.parent()?;
        let files = self.0.entry(folder.into()).or_insert_with(|| {
            // An empty path cannot be listed, and "." can.
            let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
            let paths = entries.map(|entry| input.with_file_name(entry.file_name()));
            paths.map(|path| (lower(&path), path)).collect()
        });
        let exact = ["out", "ans"].map(|extension| input.with_extension(extension));
        let in_any_case = exact.iter().filter_map(|path| files.get(&lower(path)));
        exact.iter().chain(in_any_case).find(|path| *path != input && path.is_file()).cloned()
    }
}
