//! The verbs, through the real binary.

mod bundle;
mod generate;
#[cfg(target_os = "linux")]
mod solutions;
mod validate;

use assert_cmd::Command;
use std::path::Path;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

/// The exit status, and all that xtask printed, when run in `dir`.
fn xtask(dir: &Path, args: &[&str]) -> (i32, String) {
    let output = Command::new(XTASK).current_dir(dir).args(args).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// Checks the exit status, and that each of `parts` was printed. Returns all that was.
#[track_caller]
fn expect(dir: &Path, args: &[&str], status: i32, parts: &[&str]) -> String {
    let (code, text) = xtask(dir, args);
    assert!(
        code == status && parts.iter().all(|part| text.contains(part)),
        "{args:?}: {code}\n{text}"
    );
    text
}

fn problems() -> impl Iterator<Item = &'static str> {
    xtask::PROBLEMS.iter().map(|problem| problem.rules().name)
}

#[test]
fn bad_usage_exits_with_2() {
    let usages: [&[&str]; 6] = [
        &[],
        &["gen", "nosuch"],
        &["validate", "maxgcd"],
        &["judge", "maxgcd"],
        &["judge", "maxgcd", "a.cpp", "--", "true"],
        &["stress", "maxgcd", "a.cpp", "--seconds", "nan"],
    ];
    for args in usages {
        expect(Path::new("."), args, 2, &[]);
    }
}
