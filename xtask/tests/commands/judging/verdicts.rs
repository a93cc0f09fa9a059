//! Each way to fail, and what may look like one.

use crate::{User, XTASK, after, check};
use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command};

#[track_caller]
fn judge(mode: &str, options: &str, status: i32, parts: &[&str]) -> String {
    // With a CSV, it does not go on to look for the cause.
    let arguments = format!("judge maxgcd {options} --csv /dev/null -- BAD");
    User::new().with("MODE", mode).expect(&arguments, status, parts)
}

#[test]
fn subtasks_score_all_or_nothing() {
    let parts =
        ["Subtask 1: 30/30\n", "Subtask 2: 0/70  (wrong", "Score: 30/100\n", "first line: 300000 "];
    let text = judge("", "--time-limit 30", 1, &parts);
    assert!(!text.contains('\x1B'), "no colour in a pipe");
    let input = fs::read(after(&text, "Input saved to ")).unwrap();
    let answer = fs::read(after(&text, "Answer saved to ")).unwrap();
    assert_eq!(answer, xtask::PROBLEMS[0].solve(&input).unwrap());

    let rerun = after(&text, "Rerun it: cargo xtask ");
    User::new().expect(rerun, 1, &["Passed: 0/1", "of 30 s", "got the end of the output"]);
}

#[test]
fn one_subtask_has_its_own_line_and_no_score() {
    let text = judge("abort", "--subtask 1", 0, &["Subtask 1: 30/30"]);
    assert!(!text.contains("Score") && !text.contains("Subtask 2"));
}

#[test]
fn a_failed_sample_stands_beside_the_score() {
    judge("binary", "", 1, &["Score: 30/100  (a sample failed: wrong answer on 0-01-sample)"]);
}

#[test]
fn a_program_that_never_reads_shows_only_its_own_memory() {
    let text = judge("deaf", "--all", 1, &["Score: 0/100", "Token 1: expected 10, got 5."]);
    let peaks = text.lines().filter_map(|line| line.strip_suffix(" MB")?.rsplit(' ').next());
    let peaks: Vec<f64> = peaks.map(|peak| peak.parse().unwrap()).collect();
    assert!(peaks.len() > 50 && peaks.iter().all(|peak| (0.1..8.0).contains(peak)), "{peaks:?}");
}

#[test]
fn misbehaviour_gets_its_verdict() {
    let fails = |mode, seconds, parts: &[&str]| {
        judge(mode, &format!("--tests sample.in --time-limit {seconds}"), 1, parts);
    };
    for mode in ["loop", "loop in a thread", "loop in a child"] {
        fails(mode, "0.2", &["time limit", "more than 200ms of CPU time"]);
    }
    fails("sleep", "0.05", &["time limit", "slept or waited for more than 150ms"]);
    fails("flood", "30", &["runtime error", "32 MB of output"]);
    fails("binary", "30", &["wrong answer", r"expected 5, got \xff\x1b[2J."]);
    fails(
        "abort",
        "30",
        &["runtime error", "SIGABRT", "got this far", "first words", "last words"],
    );
    fails("greedy", "30", &["memory limit", "more than 256 MB"]);
}

#[test]
fn waiting_is_not_cpu_time() {
    judge("doze", "--tests sample.in --time-limit 0.3", 0, &["Passed: 1/1"]);
}

#[test]
fn a_program_past_a_limit_is_stopped_before_it_prints() {
    for (mode, seconds, verdict) in [
        ("slow", "0.15", "time limit"),
        ("hoard", "30", "memory limit"),
        ("hoard with a child", "30", "memory limit"),
    ] {
        let text = judge(mode, &format!("--tests sample.in --time-limit {seconds}"), 1, &[verdict]);
        assert!(!text.contains("It printed"), "{text}");
    }
}

#[test]
#[ignore = "needs setsid and taskset, from util-linux"]
fn a_busy_processor_changes_no_verdict() {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let core = after(&status, "Cpus_allowed_list:\t").split(['-', ',']).next().unwrap();
    let user = User::new().with("MODE", "work in a thread");
    let on_the_core =
        |arguments: &str| user.complete(Command::new("taskset"), &format!("-c {core} {arguments}"));
    // Linux shares a core among sessions, so each rival needs its own.
    let rival = |_| on_the_core("setsid BAD").env("MODE", "hog").spawn().unwrap();
    let rivals: Vec<Child> = (0..8).map(rival).collect();
    let xtask = shlex::try_quote(XTASK).unwrap();
    let judge = format!("{xtask} judge maxgcd --tests sample.in --time-limit 0.3 -- BAD");
    let output = on_the_core(&judge).output();
    for mut rival in rivals {
        rival.kill().unwrap();
        rival.wait().unwrap();
    }
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(printed.contains("Passed: 1/1"), "{printed}");
}

#[test]
fn a_result_near_the_limit_is_borderline_on_either_side() {
    for (seconds, status, is_borderline) in
        [(0.5, 1, false), (0.75, 1, true), (1.4, 0, true), (2.5, 0, false)]
    {
        let text = judge("slow", &format!("--tests sample.in --time-limit {seconds}"), status, &[]);
        assert_eq!(text.contains("borderline"), is_borderline, "{text}");
    }
}

#[test]
fn a_near_miss_gets_a_second_run_and_a_wide_one_does_not() {
    judge("slow once", "--tests sample.in --time-limit 0.9", 0, &["Passed: 1/1"]);
    judge("slow", "--tests sample.in --time-limit 0.9", 1, &["time limit"]);
    judge("slow once", "--tests sample.in --time-limit 0.6", 1, &["time limit"]);
}

#[test]
fn a_lost_subtask_is_skipped_unless_all_are_asked_for() {
    let runs = |options| {
        let user = User::new();
        let judge = format!("judge divxor {options} --csv /dev/null -- sh -c 'echo >>runs'");
        user.expect(&judge, 1, &["Subtask 5: 0/40  (wrong answer on 5-01-"]);
        user.read("runs").len()
    };
    let tests = include_str!("../../../src/problems/divxor/tests.sha256").matches(".in\n").count();
    assert_eq!(runs("--all"), tests);
    assert!(runs("") <= 2 + 5 * std::thread::available_parallelism().unwrap().get());
}

#[test]
fn other_line_breaks_are_accepted_with_a_note() {
    let user = User::new();
    user.write("two.in", "2 2\n1 2\n");
    user.expect(
        r"judge divxor --tests two.in -- printf '1\n3\n'",
        0,
        &["some judges are stricter"],
    );
    assert!(!user.expect("judge divxor --tests two.in -- echo 1 3", 0, &[]).contains("stricter"));
}

#[test]
fn a_native_source_has_a_judges_address_space_and_stack() {
    let judge = |mode, status, parts: &[&str]| {
        let user = User::new().having("misbehaving.rs").with("MODE", mode);
        user.expect("judge maxgcd misbehaving.rs --tests sample.in --time-limit 30", status, parts);
    };
    judge("reserve", 1, &["memory limit", "It needs 102", "320 MB of address space"]);
    judge("abort", 1, &["runtime error"]);
    judge("recurse", 0, &[]);
}

#[test]
fn a_shells_own_limits_cost_no_points() {
    for (limit, mode, status, words) in [
        ("-s 262144", "recurse", 0, "Passed: 1/1"),
        ("-s 262144", "threads", 0, "Passed: 1/1"),
        ("-s 100000; ulimit -Ss 8192", "recurse a little", 0, "Passed: 1/1"),
        ("-s 20000", "recurse", 1, "not judged: this shell's ulimit -s"),
        ("-f 20000", "flood", 1, "not judged: this shell's ulimit -f"),
    ] {
        let user = User::new().having("misbehaving.rs").with("MODE", mode);
        let judge = "judge maxgcd misbehaving.rs --tests sample.in --time-limit 30";
        check(&mut user.in_a_shell(&format!("ulimit {limit}"), judge), status, &[words]);
    }
}

#[test]
fn a_source_is_confined_and_a_command_is_not() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let user = User::new().having("misbehaving.rs").with("MODE", "trespass");
    let folder = user.path("").display().to_string();
    let user =
        user.with("FOLDER", &folder).with("LISTENER", &listener.local_addr().unwrap().to_string());
    user.write("precious", "mine");

    let text = user.expect("judge maxgcd misbehaving.rs --tests sample.in --csv /dev/null", 1, &[]);
    assert!(!user.path("notes").exists());
    if text.contains("without the Landlock") {
        assert!(text.contains(" connect."), "{text}");
    } else {
        assert!(text.contains("worked: scratch stdin stdout."), "{text}");
        assert_eq!(user.read("precious"), "mine");
    }
    let everything = "worked: scratch stdin stdout read list create overwrite delete connect.";
    user.expect("judge maxgcd --tests sample.in --csv /dev/null -- BAD", 1, &[everything]);
    assert!(user.path("notes").exists());
}

#[test]
fn odd_paths_compile_and_full_marks_exit_with_0() {
    let user = User::new();
    let source = shlex::try_quote("./-it's \"$(my) {source}\".RS").unwrap();
    user.expect(&format!("bundle divxor --out {source}"), 0, &[]);
    user.expect(&format!("judge divxor {source} --time-limit 30"), 0, &["Score: 100/100\n"]);
}

#[test]
fn a_compilers_warnings_are_passed_on() {
    let user = User::new();
    user.write("a.rs", "fn main() { let unused = 1; print!(\"5\") }");
    user.expect("judge maxgcd a.rs --tests sample.in", 0, &["unused variable", "--> a.rs:1"]);
}

#[test]
fn what_cannot_run_is_named() {
    let user = User::new();
    for name in ["bad.rs", "sol.kt", "sol.pas"] {
        user.write(name, "fn main() { nonsense }");
    }
    user.expect("judge maxgcd no.cpp", 1, &["cannot open no.cpp"]);
    user.expect(
        "judge maxgcd bad.rs",
        1,
        &["`nonsense`", "--> bad.rs:1", "bad.rs does not compile"],
    );
    user.expect("judge maxgcd sol.kt", 1, &["put -- before it"]);
    user.expect("judge maxgcd -- ./absent", 1, &["cannot run ./absent"]);
    user.with("PATH", "").expect(
        "judge maxgcd sol.pas",
        1,
        &["cannot find fpc", "install fp-compiler"],
    );
}
