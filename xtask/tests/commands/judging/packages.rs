//! Kattis packages and Petlja tasks, for the problem of adding two numbers.

use super::folders::{NEARLY, SUM, checker};
use crate::User;

fn kattis(settings: &str, tests: &[(&str, u32)]) -> User {
    let user = User::new();
    user.write("p/problem.yaml", settings);
    user.write("p/.timelimit", "5\n");
    for (name, a) in tests {
        user.sum_test(&format!("p/data/{name}.in"), &format!("p/data/{name}.ans"), *a);
    }
    user
}

#[test]
fn a_kattis_group_scores_alike_whether_or_not_all_its_tests_run() {
    let tests = [("secret/g1/a", 1), ("secret/g1/b", 9), ("secret/g1/c", 1), ("secret/g2/a", 1)];
    let user = kattis("type: scoring", &tests);
    user.write("p/data/testdata.yaml", "on_reject: continue");
    user.write("p/data/secret/g1/testdata.yaml", "on_reject: break\naccept_score: 10");
    for all in ["", "--all"] {
        user.expect(&format!("judge p {all} {NEARLY}"), 1, &["Score: 11/31\n"]);
    }
}

#[test]
fn a_linked_kattis_test_runs_once_and_counts_twice() {
    let user = kattis("type: scoring", &[("secret/g1/a", 1), ("secret/g2/b", 1)]);
    user.link("p/data/secret/g2/a.in", "../g1/a.in");
    user.link("p/data/secret/g2/a.ans", "../g1/a.ans");
    user.expect("judge p -- sh -c 'echo >>runs; echo 2'", 0, &["Subtask 2: 2/2", "Score: 3/3"]);
    assert_eq!(user.read("runs").len(), 2);
}

#[test]
fn a_pass_fail_package_is_one_point_and_needs_a_time_limit() {
    let user = kattis("name: Sum", &[("sample/1", 1), ("secret/a", 9)]);
    user.expect(&format!("judge p {SUM}"), 0, &["Passed: 2/2\nScore: 1/1", "of 5 s"]);
    user.expect(&format!("judge p {NEARLY}"), 1, &["Score: 0/1"]);
    std::fs::remove_file(user.path("p/.timelimit")).unwrap();
    user.expect(&format!("judge p {SUM}"), 1, &["give one with --time-limit"]);
    user.expect(&format!("judge p --time-limit 2 {SUM}"), 0, &[]);
}

#[test]
fn kattis_flags_reach_the_default_validator() {
    let user = kattis(
        "type: scoring\nvalidator_flags: float_tolerance 0.1",
        &[("secret/g1/a", 1), ("secret/g2/a", 1)],
    );
    user.write("p/data/secret/g2/testdata.yaml", "output_validator_flags: float_tolerance 0");
    user.expect("judge p -- echo 2.05", 1, &["Subtask 1: 1/1", "Subtask 2: 0/1"]);
}

#[test]
fn a_kattis_validator_may_give_points() {
    let user = kattis(
        "type: scoring\nvalidation: custom score\nvalidator_flags: x y",
        &[("secret/g1/a", 1)],
    );
    user.write("p/data/testdata.yaml", "range: 0 10");
    let body = r#"assert_eq!((&*a, &*b, &*args[3..].concat()), ("1 1\n", "2\n", "xy"));
        let output = std::io::read_to_string(std::io::stdin()).unwrap();
        let write = |name, text: &str| std::fs::write(format!("{}{name}", args[2]), text).unwrap();
        match output.trim() {
            "wrong" => { write("judgemessage.txt", "no good"); exit(43) }
            "silent" => exit(42),
            "zero" => exit(0),
            points => { write("score.txt", points); exit(42) }
        }"#;
    user.write("p/output_validators/v/v.rs", checker(body));
    for (printed, status, words) in [
        ("10", 0, "Score: 10/10"),
        ("2.345", 1, "Subtask 1: 2.35/10  (the checker gave only part"),
        ("wrong", 1, "The checker says: no good"),
        ("silent", 1, "not judged"),
        ("zero", 1, "not judged"),
    ] {
        user.expect(&format!("judge p --csv /dev/null -- echo {printed}"), status, &[words]);
    }
}

fn petlja(scoring: &str) -> User {
    let user = User::new();
    user.write("p/scoring.yaml", scoring);
    user.write("p/statement.md", "\u{FEFF}---\r\ntimelimit: 2.5\r\nmemlimit: 64\r\n---\r\nText");
    for (number, a) in (1..).zip([1, 2, 9, 3]) {
        user.sum_test(
            &format!("p/testcases/0{number}.in"),
            &format!("p/testcases/0{number}.out"),
            a,
        );
    }
    user
}

const BY_TEST: &str = "type: testcase\nscore_total: 100\nscore_overrides: [{name: 1, score: 10}]\n";
const BY_SUBTASK: &str = "type: subtask\nscore_total: 100\npublic: [1]\ngroups:\n\
    - {id: 1, score: 0, testcases: [1]}\n- {id: 2, score: 40, testcases: [2, 4]}\n\
    - {id: 3, score: 60, testcases: [2, 3]}\n";

#[test]
fn a_petlja_task_scores_by_test_or_by_subtask() {
    petlja(BY_TEST).expect(&format!("judge p {NEARLY}"), 1, &["Score: 70/100", "of 2.5 s"]);
    petlja(BY_SUBTASK).expect(
        &format!("judge p {NEARLY}"),
        1,
        &["Subtask 1: 40/40", "Score: 40/100"],
    );
    petlja(BY_TEST).with("MODE", "hoard half").expect(
        "judge p --csv /dev/null -- BAD",
        1,
        &["more than 64 MB"],
    );
}

#[test]
#[ignore = "needs g++"]
fn a_petlja_checker_gives_points_out_of_the_divisor() {
    // It gives 5 for the answer, and 2 for one more.
    let checker = "#include <fstream>\n#include <cstdio>\nint main(int, char **path) { int got, answer, a;\
        std::ifstream(path[1]) >> got; std::ifstream(path[2]) >> answer; std::ifstream(path[3]) >> a;\
        puts(got == answer ? \"5\" : \"2\"); return answer != a + 1 || got < answer; }";
    for (scoring, words) in [
        (format!("{BY_TEST}divisor: 5"), "Score: 82/100"),
        (format!("{BY_SUBTASK}divisor: 5"), "Score: 64/100"),
        ("type: testcase\nscore_total: null".into(), "Score: 17/20"),
        (BY_TEST.into(), "do not fit the divisor"),
    ] {
        let user = petlja(&scoring);
        user.write("p/checker.cpp", checker);
        user.expect(&format!("judge p {NEARLY}"), 1, &[words]);
        user.expect("judge p --csv /dev/null -- echo 0", 1, &["Score: 0/"]);
    }
}
