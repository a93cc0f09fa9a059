//! Kattis packages in the legacy format.

use crate::{Folder, checked_score, score, test_names};
use grader::problem::{Checker, Convention, Role, TestResult};
use std::time::Duration;

fn package(settings: &str, tests: &[&str]) -> Folder {
    let empty = Folder::of(&[]).with("problem.yaml", settings);
    tests.iter().fold(empty, |folder, name| folder.with_tests(&[&format!("data/{name}")], "ans"))
}

const GROUPS: [&str; 5] = ["sample/1", "secret/g1/a", "secret/g1/b", "secret/g1/c", "secret/g2/a"];

#[test]
fn groups_score_as_their_settings_say() {
    let all_groups = "on_reject: continue\ngrader_flags: ignore_sample";
    for (data, g1, expected) in [
        ("", "", "2/5"),
        ("on_reject:\ngrader_flags:\nrange:\naccept_score:", "# nothing", "2/5"),
        ("on_reject: continue", "", "4/5"),
        (all_groups, "on_reject: break\naccept_score: 10", "11/31"),
        (all_groups, "grader_flags: min\naccept_score: 10", "1/11"),
        (all_groups, "grader_flags: min\nreject_score: 2", "2/2"),
        (all_groups, "grader_flags: max\naccept_score: 10", "11/11"),
        (all_groups, "grader_flags: avg\naccept_score: 10", "7.67/11"),
        (all_groups, "grader_flags: max sum\nreject_score: -1", "2/4"),
        ("", "on_reject: continue\ngrader_flags: always_accept", "4/5"),
        ("", "grader_flags: always_accept worst_error", "2/5"),
        ("", "grader_flags: first_error accept_if_any_accepted", "3/5"),
        ("grader_flags: always_accept", "grader_flags: sum", "2/5"),
        ("accept_score: 2.5", "", "5/12.5"),
    ] {
        let folder = package("type: scoring", &GROUPS)
            .with("data/testdata.yaml", data)
            .with("data/secret/g1/testdata.yaml", g1);
        assert_eq!(score(&folder.problem(), &["secret/g1/b"]), expected, "{data} with {g1}");
    }
}

#[test]
fn a_group_that_always_passes_does_so_with_no_test_accepted() {
    let flags = "grader_flags: always_accept accept_if_any_accepted";
    let folder = package("type: scoring", &GROUPS).with("data/secret/g1/testdata.yaml", flags);
    assert_eq!(score(&folder.problem(), &["secret/g1/a"]), "2/5");
}

#[test]
fn the_rest_of_a_group_is_left_out_only_where_it_cannot_matter() {
    let scored = "type: scoring\nvalidation: custom score";
    for (settings, g1, is_left_out) in [
        ("type: scoring", "grader_flags: min", true),
        ("type: scoring", "grader_flags: min accept_if_any_accepted", false),
        ("type: scoring", "grader_flags: min\nreject_score: 2", false),
        (scored, "grader_flags: min", false),
        ("", "", true),
    ] {
        let folder = package(settings, &GROUPS)
            .with("output_validators/v.py", "")
            .with("data/secret/g1/testdata.yaml", format!("on_reject: continue\n{g1}"));
        let result = |test| TestResult { accepted: test != 1, checker_points: None };
        let reached = folder.problem().scoring.tally(&result).reached;
        assert_eq!(!reached.contains(&2), is_left_out, "{settings} with {g1}");
    }
}

#[test]
fn the_least_of_several_groups_looks_past_one_that_fails() {
    let folder = package("type: scoring", &GROUPS[1..])
        .with("data/secret/testdata.yaml", "on_reject: continue\ngrader_flags: min")
        .with("data/secret/g1/testdata.yaml", "grader_flags: sum");
    assert_eq!(score(&folder.problem(), &["secret/g1/a"]), "1/1");
}

#[test]
fn the_folders_in_secret_are_the_subtasks() {
    let tests = ["sample/1", "secret/a/deep/1", "secret/b/1", "secret/.old/1"];
    let folder = package("type: scoring", &tests).with("data/secret/b/1.desc", "");
    let problem = folder.with("data/README", "").with("data/secret/notes", "").problem();
    let roles: Vec<Role> = problem.scoring.named_groups().iter().map(|group| group.role).collect();
    assert_eq!(roles, [Role::Samples, Role::Subtask(1), Role::Subtask(2)]);
    assert_eq!(test_names(&problem), tests[..3]);
}

#[test]
fn a_package_needs_secret_tests_and_no_samples() {
    package("type: scoring", &["sample/1"]).assert_refused("data/secret has no test");
    let folder = package("type: scoring", &["secret/1"]).with("data/sample/testdata.yaml", "");
    assert_eq!(score(&folder.problem(), &[]), "1/1");
}

#[test]
fn a_pass_fail_package_is_one_point_for_all_its_tests() {
    for settings in ["", "type:", "type: pass-fail"] {
        let problem = package(settings, &GROUPS).problem();
        let scores = [&[][..], &["sample/1"], &["secret/g2/a"]].map(|it| score(&problem, it));
        assert_eq!(scores, ["1/1", "0/1", "0/1"]);
    }
}

#[test]
fn a_pass_fail_package_that_forgives_a_failure_is_refused() {
    for flag in ["ignore_sample", "always_accept", "accept_if_any_accepted"] {
        let folder =
            package("", &GROUPS).with("data/testdata.yaml", format!("grader_flags: {flag}"));
        folder.assert_refused("only for type: scoring");
    }
}

#[test]
fn limits_are_the_packages_or_else_those_of_problemtools() {
    let limits = |folder: Folder| {
        let problem = folder.problem();
        (problem.time_limit, problem.memory_bytes, problem.output_bytes)
    };
    assert_eq!(limits(package("limits:", &["secret/a"])), (None, 1 << 30, Some(8 << 20)));
    let own =
        package("limits: {memory: 64, output: 2}", &["secret/a"]).with(".timelimit", "2.5\r\n");
    assert_eq!(limits(own), (Some(Duration::from_millis(2500)), 64 << 20, Some(2 << 20)));
}

#[test]
fn a_test_has_the_packages_flags_and_then_its_groups() {
    let problem = package("validator_flags: float_tolerance 0.1", &["secret/a/1", "secret/b/1"])
        .with("data/secret/b/testdata.yaml", "output_validator_flags: case_sensitive")
        .problem();
    assert!(matches!(problem.checker, Checker::KattisDefault));
    assert_eq!(problem.tests[0].flags, ["float_tolerance", "0.1"]);
    assert_eq!(problem.tests[1].flags, ["float_tolerance", "0.1", "case_sensitive"]);
}

#[test]
#[cfg(unix)]
fn linked_tests_are_one_unless_their_flags_differ() {
    let folder = package("type: scoring", &["sample/1"])
        .with_link("data/secret/g/1.in", "../../sample/1.in")
        .with_link("data/secret/g/1.ans", "../../sample/1.ans");
    assert_eq!(folder.problem().scoring.tests(), [0, 0]);
    let folder = folder.with("data/secret/testdata.yaml", "output_validator_flags: case_sensitive");
    assert_eq!(folder.problem().scoring.tests(), [0, 1]);
}

#[test]
#[cfg(unix)]
fn a_link_that_may_have_been_a_group_must_lead_to_one() {
    let with_link = |name, target| package("", &["secret/a"]).with_link(name, target);
    with_link("data/secret/g", "absent").assert_refused("data/secret/g is a broken link");
    with_link("data/secret/g", ".").assert_refused("lies too deep");
    for harmless in ["data/generator", "data/secret/a.png"] {
        assert_eq!(test_names(&with_link(harmless, "absent").problem()), ["secret/a"]);
    }
}

#[test]
fn a_validators_points_count_out_of_the_range() {
    for (validation, range, gives_points, most) in [
        ("custom", "0 10", false, "1"),
        ("custom score", "0 10", true, "10"),
        ("custom score", "-inf +inf", true, "?"),
    ] {
        let folder = package(&format!("type: scoring\nvalidation: {validation}"), &["secret/a"])
            .with("data/testdata.yaml", format!("range: {range}\noutput_validator_flags: own"))
            .with("output_validators/v/v.cpp", "")
            .with("output_validators/v/validate.h", "");
        let problem = folder.problem();
        let Checker::Program { source, convention } = &problem.checker else { panic!("none") };
        assert_eq!(*source, folder.path("output_validators/v/v.cpp"));
        assert_eq!(*convention, Convention::Kattis { gives_points });
        assert_eq!(checked_score(&problem, &[], Some(0.5)), format!("0.5/{most}"));
    }
}

#[test]
fn a_validator_must_be_one_source() {
    for (file, message) in [("build", "scripts"), ("run", "scripts"), ("more.cpp", "not 2")] {
        package("validation: custom", &["secret/a"])
            .with("output_validators/v/v.cpp", "")
            .with(&format!("output_validators/v/{file}"), "")
            .assert_refused(message);
    }
}

#[test]
fn a_package_that_we_cannot_score_is_refused_by_name() {
    let draft = "problem_format_version: 2023-07-draft\ncredits: x";
    for (file, text, message) in [
        ("problem.yaml", "validation: custom interactive", "an interactive problem"),
        ("problem.yaml", "validation: own", "validation: own is not implemented"),
        ("problem.yaml", draft, "its format is 2023-07-draft"),
        ("problem.yaml", "type: multi-pass", "type: multi-pass is not implemented"),
        ("problem.yaml", "type: [scoring]", "type must be one value"),
        ("problem.yaml", "scoring", "expected lines like"),
        ("problem.yaml", "grading: {objective: min}", "objective: min is not implemented"),
        ("problem.yaml", "limits: {time: 1}", "the setting time is not implemented"),
        ("problem.yaml", "limits: {memory: 0}", "expected megabytes"),
        ("problem.yaml", "validator_flags: any_order", "no flag any_order"),
        ("problem.yaml", "validator_flags: float_tolerance", "needs a number"),
        ("problem.yaml", "validation: custom", "no output_validators/"),
        (".timelimit", "", ".timelimit"),
        ("include/cpp/main.cpp", "", "function-call"),
        ("data/testdata.yaml", "grading: custom", "a grader of the package's own"),
        ("data/testdata.yaml", "grader_flags: median", "median is not implemented"),
        ("data/testdata.yaml", "on_reject: retry", "retry is not implemented"),
        ("data/testdata.yaml", "accept_score: inf", "accept_score must be a number"),
        ("data/testdata.yaml", "range: 100", "range must be two numbers"),
        ("data/secret/b.in", "", "the input data/secret/b.in has no answer"),
        ("data/secret/b.ans", "", "the answer data/secret/b.ans has no input"),
        ("data/secret/g/testdata.yaml", "", "data/secret/g has no test"),
    ] {
        package("type: scoring", &["secret/a"]).with(file, text).assert_refused(message);
    }
}
