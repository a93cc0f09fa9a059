//! How results add up to points, in groups that are made by hand.

use crate::{score, test_names};
use grader::problem::{Combine, Data, Group, Item, Passes, Problem, Role, Stake, Test, TestResult};

fn failing(tests: &[usize]) -> impl Fn(usize) -> TestResult {
    |test| TestResult { accepted: !tests.contains(&test), checker_points: None }
}

fn test(name: &str) -> Test {
    Test::new(name, Data::from(Vec::new()), Data::from(Vec::new()))
}

/// Test 0 is a sample, and test 2 is in both subtasks.
fn two_subtasks() -> Group {
    Group::all_or_nothing(&[0], &[(30.0, vec![1, 2]), (70.0, vec![2, 3, 4])])
}

#[test]
fn a_subtask_is_lost_and_left_at_its_first_failure() {
    for (failed, points, reached) in [
        (&[][..], [30.0, 70.0], &[0, 1, 2, 2, 3, 4][..]),
        (&[0], [30.0, 70.0], &[0, 1, 2, 2, 3, 4]),
        (&[1], [0.0, 70.0], &[0, 1, 2, 3, 4]),
        (&[2], [0.0, 0.0], &[0, 1, 2, 2]),
        (&[3, 4], [30.0, 0.0], &[0, 1, 2, 2, 3]),
    ] {
        let tally = two_subtasks().tally(&failing(failed));
        let by_subtask: Vec<_> = tally.subtasks.iter().map(|(n, part)| (*n, part.points)).collect();
        assert_eq!(by_subtask, [(1, points[0]), (2, points[1])], "{failed:?}");
        assert_eq!((tally.points, &tally.reached[..]), (points[0] + points[1], reached));
    }
}

#[test]
fn a_checkers_points_are_a_fraction_of_the_stake_and_only_if_it_accepts() {
    let group = Group::sum_of(vec![Item::Test(Stake::new(0, 30.0))]);
    let points = |accepted| group.tally(&|_| TestResult { accepted, checker_points: Some(0.25) });
    assert_eq!([points(true).points, points(false).points], [7.5, 0.0]);
}

#[test]
fn an_empty_group_gives_nothing() {
    for combine in [Combine::Sum, Combine::Mean, Combine::Least, Combine::Most] {
        assert_eq!(Group { combine, ..Group::point_each(0) }.points_if_all_pass(), 0.0);
    }
}

#[test]
fn a_group_that_fails_stops_the_one_above() {
    for (passes, goes_on) in [
        (Passes::IfAllDo, [true, false, false]),
        (Passes::IfAnyDoes, [true, true, false]),
        (Passes::Always, [true, true, true]),
    ] {
        let first = Item::Group(Group { passes, ..Group::point_each(2) });
        let items = vec![first, Item::Test(Stake::new(2, 1.0))];
        let whole = Group { stops_at_failure: true, ..Group::sum_of(items) };
        let reaches_the_last = |failed| whole.tally(&failing(failed)).reached.contains(&2);
        assert_eq!([&[][..], &[0], &[0, 1]].map(reaches_the_last), goes_on, "{passes:?}");
    }
}

#[test]
fn subtasks_are_found_at_any_depth() {
    let whole = Group::sum_of(vec![Item::Group(two_subtasks())]);
    let roles = |groups: Vec<&Group>| groups.iter().map(|group| group.role).collect::<Vec<_>>();
    assert_eq!(roles(whole.named_groups()), [Role::Samples, Role::Subtask(1), Role::Subtask(2)]);
    assert_eq!(roles(whole.subtasks()), [Role::Subtask(1), Role::Subtask(2)]);
    assert_eq!(whole.tally(&failing(&[])).subtasks.len(), 2);
    assert_eq!(whole.tests(), [0, 1, 2, 2, 3, 4]);
    assert!(whole.can_stop());
    assert!(!Group::sum_of(vec![Item::Group(Group::point_each(2))]).can_stop());
}

#[test]
fn one_subtask_can_be_judged_alone() {
    let tests = ["a", "b", "c", "d", "e"].map(test).into();
    let mut problem = Problem::new("", None, tests, two_subtasks());
    assert_eq!(score(&problem, &["b"]), "70/100");
    problem.keep_subtask(2);
    assert_eq!([score(&problem, &["b"]), score(&problem, &["e"])], ["70/70", "0/70"]);

    let unlimited = Group { role: Role::Subtask(1), most: None, ..Group::point_each(1) };
    problem.scoring = Group::sum_of(vec![Item::Group(unlimited)]);
    problem.keep_subtask(1);
    assert_eq!(score(&problem, &[]), "1/?");
}

#[test]
fn a_users_own_tests_are_a_point_each_and_are_checked_like_the_problems() {
    let flagged = Test { flags: vec!["case_sensitive".into()], ..test("theirs") };
    let mut problem = Problem::new("", None, vec![flagged; 5], two_subtasks());
    problem.replace_tests(vec![test("a"), test("b")]);
    assert_eq!(test_names(&problem), ["a", "b"]);
    assert_eq!(score(&problem, &["a"]), "1/2");
    assert_eq!(problem.tests[1].flags, ["case_sensitive"]);
}
