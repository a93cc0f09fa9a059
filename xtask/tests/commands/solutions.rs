//! judge and stress on real child processes.

use crate::{XTASK, expect};
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/misbehaving", env!("CARGO_TARGET_TMPDIR"));
    let flags = ["-O", "--edition=2021", "tests/commands/misbehaving.rs", "-o", &program];
    assert!(Command::new("rustc").args(flags).status().unwrap().success());
    program
});

#[track_caller]
fn judge(mode: &str, time_limit: &str, parts: &[&str]) -> String {
    let args = ["judge", "maxgcd", "--time-limit", time_limit, "--", &PROGRAM, mode];
    expect(tempfile::tempdir().unwrap().path(), &args, 1, parts)
}

#[test]
fn subtasks_score_all_or_nothing() {
    let text = judge("", "30", &["Subtask 1: 30/30", "Score: 30/100", "got the end of the output"]);
    assert!(!text.contains('\x1B'), "no colour in a pipe");
    let saved = text.rsplit("Input saved to ").next().unwrap().trim();
    assert!(fs::read_to_string(saved).unwrap().starts_with("300000 "));
}

#[test]
fn a_program_that_never_reads_shows_only_its_own_memory() {
    let text = judge("deaf", "30", &["Score: 0/100", "Token 1: expected 10, got 5."]);
    let peaks = text.lines().filter_map(|line| line.strip_suffix(" MB")?.rsplit(' ').next());
    let peaks: Vec<f64> = peaks.map(|peak| peak.parse().unwrap()).collect();
    assert!(peaks.len() > 50 && peaks.iter().all(|peak| (0.1..8.0).contains(peak)), "{peaks:?}");
}

#[test]
fn misbehaviour_gets_its_verdict() {
    judge("loop", "0.3", &["First failure: 0-01-sample, time limit"]);
    judge("sleep", "0.01", &["First failure: 0-01-sample, time limit", "Score: 0/100"]);
    judge("flood", "30", &["0-01-sample, runtime error", "32 MB of output"]);
    judge("binary", "30", &["0-01-sample, wrong answer", r"expected 5, got \xff\x1b[2J."]);
    judge("abort", "30", &["0-01-sample, runtime error", "SIGABRT", "last words"]);
    judge("greedy", "30", &["0-01-sample, memory limit"]);
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "{what}");
}

fn all_gone(dir: &Path) -> bool {
    let pids = fs::read_to_string(dir.join("pids")).unwrap();
    pids.split(' ').all(|pid| !Path::new("/proc").join(pid).exists())
}

#[test]
fn children_do_not_outlive_a_time_out() {
    let dir = tempfile::tempdir().unwrap();
    expect(dir.path(), &["judge", "maxgcd", "--", &PROGRAM, "parent"], 1, &["time limit"]);
    assert!(all_gone(dir.path()));
}

#[test]
fn children_and_scratch_files_do_not_outlive_ctrl_c() {
    let (dir, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut command = Command::new(XTASK);
    command.args(["judge", "maxgcd", "--time-limit", "100", "--", &PROGRAM, "parent"]);
    command.current_dir(&dir).env("TMPDIR", scratch.path()).stdout(Stdio::null());
    let mut xtask = command.process_group(0).spawn().unwrap();
    eventually("the program starts", || dir.path().join("pids").exists());
    let group = nix::unistd::Pid::from_raw(xtask.id() as i32);
    nix::sys::signal::killpg(group, nix::sys::signal::SIGINT).unwrap();
    assert!(!xtask.wait().unwrap().success());
    eventually("its processes end", || all_gone(dir.path()));
    eventually("the scratch folder goes", || fs::read_dir(&scratch).unwrap().count() == 0);
}

#[test]
fn odd_paths_compile_and_full_marks_exit_with_0() {
    let dir = tempfile::tempdir().unwrap();
    let source = "./-it's \"$(my) sol\".rs";
    expect(dir.path(), &["bundle", "divxor", "--out", source], 0, &[]);
    expect(dir.path(), &["judge", "divxor", source, "--time-limit", "30"], 0, &["Score: 100/100"]);
    expect(dir.path(), &["stress", "divxor", source, "--seconds", "0.3"], 0, &["No failure in"]);
}

#[test]
fn what_cannot_run_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    for name in ["bad.rs", "sol.java", "sol.cpp"] {
        fs::write(dir.join(name), "fn main() { nonsense }").unwrap();
    }
    expect(dir, &["judge", "maxgcd", "no.cpp"], 1, &["cannot open no.cpp"]);
    expect(dir, &["judge", "maxgcd", "bad.rs"], 1, &["`nonsense`", "bad.rs does not compile"]);
    expect(dir, &["judge", "maxgcd", "sol.java"], 1, &["put -- before it"]);
    expect(dir, &["stress", "maxgcd", "--", "./absent"], 1, &["cannot run ./absent"]);
    let mut command = Command::new(XTASK);
    let output =
        command.current_dir(dir).env("PATH", dir).args(["judge", "maxgcd", "sol.cpp"]).output();
    assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("cannot run g++"));
}

#[test]
fn stress_shrinks_a_mistake_that_needs_a_large_budget() {
    let dir = tempfile::tempdir().unwrap();
    let options = ["--seed", "1", "--seconds", "100", "--out", "new/found.in", "--", &PROGRAM];
    let args = [&["stress", "maxgcd"][..], &options].concat();
    expect(dir.path(), &args, 1, &["seed 1", "Expected:\n  2147483649\nGot:\n  1\n"]);
    assert_eq!(fs::read_to_string(dir.path().join("new/found.in")).unwrap(), "2 4294967296\n1 1\n");
}
