//! The grader through its public API. No test here runs a program, so all are quick.

mod kattis;
mod layouts;
mod petlja;
mod plain;
mod scoring;
mod zips;

#[cfg(unix)]
mod pupils;
#[cfg(unix)]
mod rows;

use grader::problem::{Opened, Problem, TestResult};
use grader::text::out_of;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).with_file_name("")).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
}

const FILE: u32 = 0o100_644;

/// An uncompressed zip with exactly these names.
fn zip(members: &[(&[u8], u32, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for &(name, mode, bytes) in members {
        let file = archive.new_file(rawzip::path::EntryPath::verbatim(name));
        let (mut entry, config) = file.unix_permissions(mode).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip(&files.iter().map(|&(name, bytes)| (name.as_bytes(), FILE, bytes)).collect::<Vec<_>>())
}

/// A scratch folder, which is read as a problem or as a class.
struct Folder(TempDir);

impl Folder {
    /// Each file holds its own name.
    fn of(names: &[&str]) -> Self {
        let empty = Self(tempfile::tempdir().unwrap());
        names.iter().fold(empty, |folder, name| folder.with(name, name))
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        write(self.0.path(), name, bytes);
        self
    }

    /// An input for each of the `names`, and an answer with that `extension`.
    fn with_tests(self, names: &[&str], extension: &str) -> Self {
        names.iter().fold(self, |folder, name| {
            folder.with(&format!("{name}.in"), "").with(&format!("{name}.{extension}"), "")
        })
    }

    #[cfg(unix)]
    fn with_link(self, name: &str, target: &str) -> Self {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    fn opened(&self) -> Opened {
        Opened::new(self.0.path()).unwrap()
    }

    #[track_caller]
    fn problem(&self) -> Problem {
        self.opened().problem
    }

    #[track_caller]
    fn assert_refused(&self, message: &str) {
        assert_error(Opened::new(self.0.path()), message);
    }
}

#[track_caller]
fn assert_error<T>(result: anyhow::Result<T>, message: &str) {
    let error = result.err().map(|error| format!("{error:#}"));
    assert!(error.as_ref().is_some_and(|error| error.contains(message)), "{message}: {error:?}");
}

fn test_names(problem: &Problem) -> Vec<&str> {
    problem.tests.iter().map(|test| &*test.name).collect()
}

/// Such as "30/100", for a program that fails the tests of those names.
fn score(problem: &Problem, failing: &[&str]) -> String {
    checked_score(problem, failing, None)
}

/// The same, where a checker gives each test those points.
fn checked_score(problem: &Problem, failing: &[&str], checker_points: Option<f64>) -> String {
    let names = test_names(problem);
    assert!(failing.iter().all(|name| names.contains(name)), "{failing:?} among {names:?}");
    let result =
        |test: usize| TestResult { accepted: !failing.contains(&names[test]), checker_points };
    out_of(problem.scoring.tally(&result).points, problem.scoring.most)
}
