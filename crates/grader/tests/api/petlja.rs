//! Tasks of Petlja's archive.

use crate::{Folder, checked_score, score, test_names, zipped};
use grader::problem::{Checker, Comparison, Convention};
use std::time::Duration;

const BY_TEST: &str = "type: testcase\nscore_total: 100\nscore_overrides: [{name: 1, score: 10}]\n";
const BY_SUBTASK: &str = "type: subtask\nscore_total: 100\npublic: [1]\ngroups:\n\
    - {id: 1, score: 0, testcases: [1]}\n- {id: 2, score: 40, testcases: [2, 4]}\n\
    - {id: 3, score: 60, testcases: [2, 3]}\n";

fn task(scoring: &str) -> Folder {
    let tests = ["testcases/01", "testcases/02", "testcases/03", "testcases/04"];
    Folder::of(&[]).with("scoring.yaml", scoring).with_tests(&tests, "out")
}

#[test]
fn a_task_scores_by_test_or_by_subtask() {
    for (scoring, without_each) in [
        (BY_TEST, [90, 70, 70, 70]),
        ("type: testcase\nscore_total: 100\nscore_overrides:\ngroups:", [75; 4]),
        (
            "type: testcase\nscore_total: 100\nscore_overrides: [{name: 1, score: 100}]",
            [0, 100, 100, 100],
        ),
        (BY_SUBTASK, [100, 0, 40, 60]),
    ] {
        let problem = task(scoring).problem();
        let scores = ["01", "02", "03", "04"].map(|test| score(&problem, &[test]));
        assert_eq!(scores, without_each.map(|points| format!("{points}/100")), "{scoring}");
    }
}

#[test]
fn a_group_that_is_worth_nothing_holds_the_samples() {
    let problem = task(BY_SUBTASK).problem();
    let tests: Vec<_> = problem.scoring.named_groups().iter().map(|group| group.tests()).collect();
    assert_eq!(tests, [&[0][..], &[1, 3], &[1, 2]]);
}

#[test]
fn tests_go_by_their_own_numbers_or_else_by_their_order() {
    let scoring = "type: subtask\ngroups: [{score: 5, testcases: [2]}]";
    for (names, second) in [(["2", "3"], "2"), (["0", "1"], "1"), (["a", "b"], "b")] {
        let paths = names.map(|name| format!("testcases/{name}"));
        let folder = Folder::of(&[]).with("scoring.yaml", scoring);
        let problem = folder.with_tests(&[&paths[0], &paths[1]], "out").problem();
        assert_eq!(score(&problem, &[second]), "0/5", "{names:?}");
    }
}

#[test]
fn the_tests_may_be_zipped() {
    let tests = zipped(&[("t/1.in", b""), ("t/1.out", b""), ("t/notes.md", b"")]);
    let opened =
        Folder::of(&[]).with("scoring.yaml", BY_TEST).with("testcases.zip", tests).opened();
    assert_eq!(test_names(&opened.problem), ["1"]);
    assert_eq!(opened.skipped, ["notes.md"]);
}

#[test]
fn the_limits_are_in_the_statements_header() {
    let header = "\u{FEFF}---\r\ntimelimit: 2.5\r\nmemlimit: 64\r\n---\r\nText\r\n---\r\n";
    for (statement, time, megabytes) in [
        (header, Some(Duration::from_millis(2500)), 64),
        ("---\ntimelimit:\nmemlimit:\n---\n", None, 256),
        ("Text", None, 256),
    ] {
        let problem = task(BY_TEST).with("statement.md", statement).problem();
        assert_eq!((problem.time_limit, problem.memory_bytes), (time, megabytes << 20));
        assert_eq!(problem.site.unwrap().name, "Petlja");
    }
}

#[test]
fn without_a_checker_numbers_are_compared_to_the_written_decimals() {
    let Checker::Tokens(how) = task(BY_TEST).problem().checker else { panic!("a program") };
    assert_eq!(how, Comparison { to_written_decimals: true, ..Comparison::default() });
}

#[test]
fn a_checkers_points_count_out_of_the_divisor() {
    for (scoring, most, expected) in [
        (format!("{BY_TEST}divisor: 5"), Some(5.0), "40/100"),
        (format!("{BY_SUBTASK}divisor: 8"), Some(8.0), "25/100"),
        ("type: testcase\nscore_total: null".into(), None, "8/?"),
    ] {
        let problem = task(&scoring).with("checker.cpp", "").problem();
        let Checker::Program { convention, .. } = problem.checker else { panic!("no program") };
        assert_eq!(convention, Convention::Petlja { most });
        assert_eq!(checked_score(&problem, &[], Some(2.0)), expected);
    }
}

#[test]
fn a_task_that_we_cannot_score_is_refused_by_name() {
    task(BY_TEST).with("grader/cpp/main.cpp", "").assert_refused("function-call");
    task(BY_TEST).with("checker.py", "").assert_refused("its checker must be checker.cpp");
    let no_limits = "---\ntimelimit: 0\nmemlimit: 0\n---\n";
    task(BY_TEST).with("statement.md", no_limits).assert_refused("output-only");
    Folder::of(&[]).with("scoring.yaml", BY_TEST).assert_refused("neither testcases/ nor");
    for (scoring, message) in [
        ("", "type must be subtask or testcase"),
        ("type: testcase\nscore_total: null", "needs checker.cpp"),
        ("type: testcase\nbonus: 1", "the setting bonus is not implemented"),
        ("type: testcase\nscore_total: 1\ndivisor: 0", "divisor must be above 0"),
        ("type: testcase\ngroups: [{score: 1, testcases: [1]}]", "takes no groups"),
        ("type: testcase\nscore_overrides: [{name: 1, score: }]", "an override has no score"),
        ("type: testcase\nscore_total: 1\nscore_overrides: [{name: 1, score: 2}]", "exceed"),
        ("type: subtask\nscore_overrides: [{name: 1, score: 1}]", "take no score_overrides"),
        ("type: subtask\ngroups: [{score: 1, testcases: [5]}]", "there is no test 5"),
        ("type: subtask\ngroups: [{score: 1, testcases: []}]", "group 1 has no test"),
        ("type: subtask\ngroups: [{score: 1, testcases: 1-4}]", "testcases must be a list"),
        ("type: subtask\ngroups: [{testcases: [1]}]", "group 1 has no score"),
        ("type: subtask\ngroups: [{score: 0, testcases: [1]}]", "no group is worth any points"),
    ] {
        task(scoring).assert_refused(message);
    }
}
