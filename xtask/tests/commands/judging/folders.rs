//! A coach's own problem, as a folder or a zip of tests. The problem is to add two numbers.

use crate::{User, after, zipped};

pub const SUM: &str = "-- sh -c 'read a b; echo $((a + b))'";
/// Wrong where the first number is 9.
pub const NEARLY: &str = "--csv /dev/null -- sh -c 'read a b; echo $((a + b + a / 9))'";

impl User {
    /// Writes a test whose first number is `a`.
    pub fn sum_test(&self, input: &str, answer: &str, a: u32) {
        self.write(input, format!("{a} 1\n"));
        self.write(answer, format!("{}\n", a + 1));
    }

    fn sum_tests(&self, tests: &[(&str, u32)]) {
        for (name, a) in tests {
            self.sum_test(&format!("sum/{name}.in"), &format!("sum/{name}.out"), *a);
        }
    }
}

#[test]
fn each_test_is_a_point_and_the_time_limit_is_said_to_be_assumed() {
    let user = User::new();
    user.sum_tests(&[("1", 1), ("2", 9), ("10", 9)]);
    user.write("sum/3.txt", "");
    let parts =
        ["1 s is assumed", "Passed: 1/3\nScore: 1/3\n", "First failure: 2,", "as no tests: 3.txt"];
    let text = user.expect(&format!("judge sum {NEARLY}"), 1, &parts);
    user.expect(after(&text, "Rerun it: cargo xtask "), 1, &["Passed: 0/1"]);
    assert!(
        !user
            .expect(&format!("judge sum --time-limit 2 {SUM}"), 0, &["Score: 3/3"])
            .contains("assumed")
    );
}

#[test]
fn subtasks_share_tests_which_run_once_and_the_rest_are_samples() {
    let user = User::new();
    user.sum_tests(&[("example", 9), ("small/a", 1), ("small/b", 2), ("2-a", 9), ("2-b", 3)]);
    let subtasks = "[[subtask]]\r\npoints = 12.5\r\ntests = ['small/*']\r\n\
                    [[subtask]]\r\npoints = 70\r\ntests = ['2-*', 'small/*']\r\n";
    user.write("sum/problem.toml", format!("\u{FEFF}seconds = 2\r\n{subtasks}"));
    let parts = [
        "Subtask 1: 12.5/12.5\n",
        "Subtask 2: 0/70  (wrong answer on 2-a)",
        "Score: 12.5/82.5  (a sample",
        "of 2 s",
    ];
    user.expect(&format!("judge sum {NEARLY}"), 1, &parts);
    user.expect(&format!("judge sum --subtask 1 {NEARLY}"), 0, &["Subtask 1: 12.5/12.5"]);
    user.expect(
        "judge sum -- sh -c 'echo >>runs; read a b; echo $((a + b))'",
        0,
        &["Score: 82.5/82.5"],
    );
    assert_eq!(user.read("runs").len(), 5);
}

#[test]
fn a_zip_saved_on_windows_gives_the_same_marks() {
    let user = User::new();
    let utf16: Vec<u8> = "\u{FEFF}9 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&str, &[u8]); 5] = [
        ("SUM/Test01/SUM.INP", b"\xEF\xBB\xBF1 1\r\n"),
        ("SUM/Test01/SUM.OUT", b"\xEF\xBB\xBF2\r\n"),
        ("SUM/Test02/sum.inp", &utf16),
        ("SUM/Test02/SUM.out", b"10"),
        ("SUM/problem.toml", b"[[subtask]]\npoints = 5\ntests = ['Test01']\n[[subtask]]\npoints = 6\ntests = ['Test02/sum']"),
    ];
    user.write("tests.zip", zipped(&files));
    user.expect(&format!("judge tests.zip {SUM}"), 0, &["Score: 11/11"]);
    let text = user.expect(&format!("judge tests.zip {NEARLY}"), 1, &["Score: 5/11"]);
    assert_eq!(user.read(after(&text, "Input saved to ")), "9 1\n");
}

#[test]
fn a_themis_program_may_use_files_in_its_own_spelling() {
    let user = User::new();
    user.sum_test("SUM/Test01/SUM.INP", "SUM/Test01/SUM.OUT", 4);
    let answer = user.path("SUM/Test01/SUM.OUT");
    let read = "let text = std::fs::read_to_string(concat!(\"Sum\", \".inp\")).unwrap();\
                let sum: u8 = text.split_whitespace().map(|n| n.parse::<u8>().unwrap()).sum();";
    for (body, status) in [
        (
            format!(
                "{read} println!(\"debug\"); std::fs::write(\"sUm.Out\", sum.to_string()).unwrap();"
            ),
            0,
        ),
        (format!("{read} println!(\"{{sum}}\");"), 0),
        (format!("{read} std::fs::write(\"other.out\", sum.to_string()).unwrap();"), 1),
        (format!("std::os::unix::fs::symlink({answer:?}, \"SUM.OUT\").unwrap();"), 1),
    ] {
        user.write("a.rs", format!("fn main() {{ {body} }}"));
        user.expect("judge SUM a.rs --csv /dev/null", status, &["Score: "]);
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    let user = User::new();
    user.write("real/1.in", "");
    user.write("real/1.ans", "0 1000");
    user.write("real/problem.toml", "tolerance = 1e-3");
    user.expect("judge real -- echo 0.0009 1000.9", 0, &[]);
    user.expect("judge real -- echo 0.0011 1000", 1, &["Score: 0/1"]);
}

/// A checker in Rust. `body` sees the texts of its first three arguments as `a`, `b` and `c`.
pub fn checker(body: &str) -> String {
    format!(
        "#![allow(unused)] use std::process::exit; fn main() {{\
         let args: Vec<String> = std::env::args().skip(1).collect();\
         let [a, b, c] = [0, 1, 2].map(|i| std::fs::read_to_string(&args[i]).unwrap_or_default());\
         {body} }}"
    )
}

#[test]
fn a_testlib_checker_decides_and_its_own_failure_gives_no_mark() {
    let user = User::new();
    user.write("sum/1.in", "1 1\r\n");
    user.write("sum/1.out", "2\n");
    user.write("sum/problem.toml", "checker = 'check.rs'");
    let body = r#"assert_eq!((&*a, &*c), ("1 1\n", "2\n")); eprintln!("my comment");
        match b.trim() { "abort" => std::process::abort(), "write" => exit(std::fs::write(&args[2], "").is_ok() as i32), b => exit(b.parse().unwrap()) }"#;
    user.write("sum/check.rs", checker(body));
    for (printed, status, words) in [
        ("0", 0, "Score: 1/1"),
        ("1", 1, "The checker says: my comment"),
        ("2", 1, "Score: 0/1"),
        ("3", 1, "not judged: the checker failed on 1"),
        ("abort", 1, "not judged: the checker failed on 1"),
        ("panic", 1, "it crashed"),
    ] {
        user.expect(&format!("judge sum --csv /dev/null -- echo {printed}"), status, &[words]);
    }
    if grader::can_confine() {
        user.expect("judge sum -- echo write", 0, &[]);
    }
    user.write("sum/check.rs", "nonsense");
    user.expect("judge sum -- echo 0", 1, &["not judged: the checker cannot be built"]);
}

#[test]
fn what_cannot_be_scored_is_refused_before_any_program_runs() {
    let user = User::new();
    user.sum_tests(&[("1", 1)]);
    user.write("sum/2.in", "");
    user.expect("judge sum -- touch ran", 1, &["the input 2.in has no answer"]);
    assert!(!user.path("ran").exists());
}

#[test]
fn a_bare_name_is_ours_and_our_own_output_scores_alike() {
    let user = User::new();
    user.sum_test("maxgcd/1.in", "maxgcd/1.out", 1);
    user.expect(&format!("judge ./maxgcd {SUM}"), 0, &["Score: 1/1"]);
    let scores = |problem: &str| {
        let text = user.expect(
            &format!("judge {problem} --time-limit 30 --csv /dev/null -- BAD"),
            1,
            &["Score: 30/100"],
        );
        let lines = text.lines().filter(|line| line.starts_with("Subtask"));
        lines.map(|line| line.split("  ").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for format in ["plain", "kattis", "petlja"] {
        user.expect(&format!("gen maxgcd --format {format} --out {format}"), 0, &[]);
        assert_eq!(scores(&format!("{format}/maxgcd")), scores("maxgcd"));
    }
}
