//! The verbs, through the real binary. The ignored tests need other tools than Rust's.

mod bundle;
mod generate;
mod installed;
mod validate;

#[cfg(target_os = "linux")]
mod judging {
    mod causes;
    mod class;
    mod endings;
    mod folders;
    mod grade;
    mod languages;
    mod own_tests;
    mod packages;
    mod solutions;
    mod stress;
    mod toolchains;
    mod verdicts;
}

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

const XTASK: &str = env!("CARGO_BIN_EXE_numjudge");
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

static MISBEHAVING: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/misbehaving", env!("CARGO_TARGET_TMPDIR"));
    let flags = ["-O", "--edition=2021", "tests/programs/misbehaving.rs", "-o", &program];
    assert!(Command::new("rustc").args(flags).status().unwrap().success());
    program
});

/// Someone who runs xtask in a folder of their own, which starts with maxgcd's `sample.in`.
struct User {
    folder: TempDir,
    environment: Vec<(&'static str, String)>,
}

impl User {
    fn new() -> Self {
        let user = Self { folder: tempfile::tempdir().unwrap(), environment: Vec::new() };
        user.write("sample.in", "3 6\n3 4 9\n");
        user
    }

    fn with(mut self, variable: &'static str, value: &str) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies in a file from `tests/programs`.
    fn having(self, program: &str) -> Self {
        fs::copy(Path::new(PROGRAMS).join(program), self.path(program)).unwrap();
        self
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    fn command(&self, arguments: &str) -> Command {
        self.complete(Command::new(XTASK), arguments)
    }

    /// The command, after the shell has run `before`.
    #[cfg(unix)]
    fn in_a_shell(&self, before: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{before}; exec \"$0\" \"$@\""), XTASK]);
        self.complete(shell, arguments)
    }

    #[cfg(unix)]
    fn set_mode(&self, name: &str, mode: u32) {
        let permissions = std::os::unix::fs::PermissionsExt::from_mode(mode);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    #[cfg(unix)]
    fn link(&self, name: &str, target: &str) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    /// `arguments` are split as by a shell, and BAD stands for the misbehaving program.
    fn complete(&self, mut command: Command, arguments: &str) -> Command {
        for word in shlex::split(arguments).unwrap() {
            command.arg(if word == "BAD" { &MISBEHAVING } else { &word });
        }
        command.current_dir(&self.folder).envs(self.environment.iter().cloned());
        command
    }

    /// Checks the exit status, and that each of `parts` was printed. Returns all that was.
    #[track_caller]
    fn expect(&self, arguments: &str, status: i32, parts: &[&str]) -> String {
        check(&mut self.command(arguments), status, parts)
    }
}

#[track_caller]
fn check(command: &mut Command, status: i32, parts: &[&str]) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let missing: Vec<_> = parts.iter().filter(|part| !text.contains(**part)).collect();
    let code = output.status.code();
    assert!(
        code == Some(status) && missing.is_empty(),
        "{command:?}: {code:?}, {missing:?}\n{text}"
    );
    text
}

/// The rest of the line that starts with `start`.
#[track_caller]
fn after<'a>(text: &'a str, start: &str) -> &'a str {
    text.lines().find_map(|line| line.strip_prefix(start)).unwrap()
}

#[cfg(target_os = "linux")]
fn rows(csv: &str) -> Vec<Vec<String>> {
    let csv = csv.strip_prefix('\u{FEFF}').unwrap().as_bytes();
    let records = csv::ReaderBuilder::new().has_headers(false).from_reader(csv).into_records();
    records.map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    xtask::zip(&files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect()).unwrap()
}

fn problems() -> impl Iterator<Item = &'static str> {
    xtask::PROBLEMS.iter().map(|problem| problem.rules().name)
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        "",
        "gen nosuch",
        "gen --add sample.in",
        "validate maxgcd",
        "judge maxgcd",
        "judge maxgcd a.cpp -- true",
        "judge nosuch a.cpp",
        "judge maxgcd a.cpp sample.in",
        "judge maxgcd a.cpp --time-limit kt=3",
        "grade .",
        "judge maxgcd --sanitize -- true",
        "judge maxgcd a.cpp --subtask 0",
        "stress maxgcd a.cpp --subtask 3",
        "stress maxgcd a.cpp b.cpp",
        "stress maxgcd a.cpp --seconds nan",
    ] {
        User::new().expect(arguments, 2, &[]);
    }
}
