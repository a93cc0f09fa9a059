//! A folder or a zip of tests, with or without `problem.toml`.

use crate::{Folder, assert_error, score, test_names, zipped};
use grader::problem::{Checker, Comparison, Convention, Data, Opened};
use std::fs::File;
use std::time::Duration;

fn one_test() -> Folder {
    Folder::of(&["1.in", "1.out"])
}

#[test]
fn without_settings_each_test_is_a_point_and_a_second_is_assumed() {
    for folder in [one_test(), one_test().with("problem.toml", "subtask = []")] {
        let problem = folder.with_tests(&["10", "2"], "ans").problem();
        assert_eq!(test_names(&problem), ["1", "2", "10"]);
        assert_eq!(score(&problem, &["2"]), "2/3");
        assert_eq!(problem.time_limit, Some(Duration::from_secs(1)));
        assert!(problem.time_is_assumed);
        assert_eq!(problem.memory_bytes, 256 << 20);
        assert!(matches!(problem.checker, Checker::Tokens(how) if how == Comparison::default()));
    }
}

#[test]
fn each_setting_is_taken() {
    let settings = "name = ' Sum '\nseconds = 0.5\nmegabytes = 1_024\ntolerance = 1e-6";
    let Opened { problem, skipped, .. } = one_test().with("Problem.TOML", settings).opened();
    assert_eq!((&*problem.name, problem.memory_bytes), ("Sum", 1 << 30));
    assert_eq!(problem.time_limit, Some(Duration::from_millis(500)));
    assert!(!problem.time_is_assumed && skipped.is_empty());
    let Checker::Tokens(how) = problem.checker else { panic!("a program") };
    assert_eq!([how.absolute_tolerance, how.relative_tolerance], [Some(1e-6); 2]);
}

#[test]
fn a_checker_is_called_as_testlibs_are_and_is_not_skipped() {
    let folder = Folder::of(&["1.in", "1.out", "files/check.cpp", "sum.cpp"])
        .with("problem.toml", r"checker = 'files\check.cpp'");
    let Opened { problem, skipped, .. } = folder.opened();
    let Checker::Program { source, convention } = problem.checker else { panic!("no program") };
    assert_eq!((source, convention), (folder.path("files/check.cpp"), Convention::Testlib));
    assert_eq!(skipped, ["sum.cpp"]);
}

#[test]
fn a_pattern_chooses_tests_by_path_and_the_rest_are_samples() {
    let mut folder = Folder::of(&["in/7", "out/7", "Test01/SUM.INP", "Test01/SUM.OUT"])
        .with_tests(&["1-a", "1-b", "small/1-c"], "out");
    for (patterns, chosen) in [
        ("'1-*'", &["1-a", "1-b"][..]),
        ("'1-b', '1-?'", &["1-a", "1-b"]),
        (r"'small\*'", &["small/1-c"]),
        ("'**/1-c', '7'", &["in/7", "small/1-c"]),
        ("'Test01'", &["Test01/SUM"]),
        ("'*'", &["1-a", "1-b", "Test01/SUM", "in/7"]),
    ] {
        let settings = format!("[[subtask]]\npoints = 2.5\ntests = [{patterns}]");
        folder = folder.with("problem.toml", settings);
        let problem = folder.problem();
        let names = test_names(&problem);
        let [samples, subtask] = [0, 1].map(|group| {
            let tests = problem.scoring.named_groups()[group].tests();
            tests.iter().map(|&test| names[test]).collect::<Vec<_>>()
        });
        assert_eq!(subtask, chosen, "{patterns}");
        assert_eq!(samples, Vec::from_iter(names.into_iter().filter(|it| !chosen.contains(it))));
    }
}

#[test]
fn an_input_gets_the_answer_that_is_named_most_like_it() {
    for (files, answer) in [
        (&["in/a.txt", "out/a.txt", "out/b/a.txt.md"][..], "out/a.txt"),
        (&["in/a.in", "in/a.out"], "in/a.out"),
        (&["in/a.in", "out/a.in"], "out/a.in"),
        (&["Inputs/a.dat", "Outputs/a.sol", "old/a.sol"], "Outputs/a.sol"),
        (&["a.in", "a.out", "A.ans"], "a.out"),
        (&["01", "01.a", "Makefile", "lib.a", "01.md"], "01.a"),
    ] {
        let folder = Folder::of(files);
        let problem = folder.problem();
        assert_eq!(problem.tests.len(), 1, "{files:?}");
        assert_eq!(problem.tests[0].answer.path(), Some(&*folder.path(answer)));
    }
}

#[test]
fn a_number_for_an_extension_is_part_of_a_tests_name() {
    let folder = Folder::of(&["in/t.1", "in/t.2", "out/t.1", "out/t.2"]);
    assert_eq!(test_names(&folder.problem()), ["in/t.1", "in/t.2"]);
}

#[test]
fn a_test_that_lost_a_file_borrows_none_from_its_namesake() {
    for (files, message) in [
        (&["in/t.1", "in/t.2", "out/t.1"][..], "the input in/t.2 has no answer"),
        (&["in/t.1", "out/t.2"], "the answer out/t.2 has no input"),
        (&["in/t.x", "out/t.x", "out/t.y"], "the answer out/t.y has no input"),
        (&["in/t.x", "in/t.y", "out/t.x"], "the inputs in/t.x and in/t.y have only one answer"),
        (&["1.in", "1.inp", "1.out"], "have only one answer"),
    ] {
        Folder::of(files).assert_refused(message);
    }
}

#[test]
fn a_test_may_have_two_answers_that_agree() {
    let folder = Folder::of(&["1.in"]).with("1.out", "1 2\n").with("1.ans", "1\r\n2");
    assert_eq!(test_names(&folder.problem()), ["1"]);
}

#[test]
fn a_backup_of_a_test_is_skipped() {
    let opened = Folder::of(&["1.in", "1.out", "1.out.bak", "2.in.bak"]).opened();
    assert_eq!(test_names(&opened.problem), ["1"]);
    assert_eq!(opened.skipped, ["1.out.bak", "2.in.bak"]);
}

#[test]
fn every_number_in_a_tests_name_sorts_by_its_value() {
    let names = ["2-9", "2-10", "2-100", "10-1", "a9", "a10"];
    assert_eq!(test_names(&Folder::of(&[]).with_tests(&names, "out").problem()), names);
}

#[test]
fn a_built_program_is_no_answer() {
    for start in [b"\x7FELF", b"\xCF\xFA\xED\xFE"] {
        assert_eq!(one_test().with("a.out", start).opened().skipped, ["a.out"]);
        one_test().with("a.out", start).with("a.in", "").assert_refused("a.in has no answer");
    }
}

#[test]
fn only_tests_named_as_themis_names_them_have_files_for_the_program() {
    for (input, answer, expected) in [
        ("a/SUM.INP", "a/SUM.OUT", Some(["SUM.INP", "SUM.out"])),
        ("a/SUM.INP.txt", "a/SUM.OUT.txt", Some(["SUM.INP", "SUM.out"])),
        ("TEST01/sum.in", "TEST01/sum.ans", Some(["sum.in", "sum.out"])),
        ("test/sum.in", "test/sum.out", None),
        ("tests/sum.in", "tests/sum.out", None),
    ] {
        let names = Folder::of(&[input, answer]).problem().tests.remove(0).file_names;
        assert_eq!(names.as_ref().map(|names| [&*names.input, &*names.output]), expected);
    }
}

#[test]
fn only_a_carriage_return_that_ends_a_line_is_dropped() {
    let folder = Folder::of(&[]).with("a", "1\r2\r\n3\r");
    assert_eq!(*Data::File(folder.path("a")).read().unwrap(), *b"1\r2\n3");
}

#[test]
fn a_problem_is_named_after_its_folder_or_zip() {
    let files: [(&str, &[u8]); 4] =
        [("a/b/1.in", b""), ("a/b/1.out", b""), ("a/.DS_Store", b""), ("__MACOSX/a/b/._1.in", b"")];
    let folder = Folder::of(&["sum.v2/1.in", "sum.v2/1.out"]).with("Sum.ZIP", zipped(&files));
    for (path, name) in [("sum.v2", "sum.v2"), ("Sum.ZIP", "Sum")] {
        let problem = Opened::new(&folder.path(path)).unwrap().problem;
        assert_eq!((&*problem.name, test_names(&problem)), (name, vec!["1"]));
    }
    assert_error(Opened::new(&folder.path("sum.v2/1.in")), "neither a folder nor a zip");
}

#[test]
fn tests_past_the_limits_are_refused_unread() {
    let with_sizes = |sizes: &[u64]| {
        let folder = Folder::of(&[]);
        for (i, &size) in sizes.iter().enumerate() {
            let name = format!("{}.{}", i / 2, ["in", "out"][i % 2]);
            File::create(folder.path(&name)).unwrap().set_len(size).unwrap();
        }
        folder
    };
    assert_eq!(with_sizes(&[1 << 30; 8]).problem().tests.len(), 4);
    with_sizes(&[(1 << 30) + 1, 0]).assert_refused("is over 1 GB");
    with_sizes(&[&[1 << 30; 8][..], &[0, 1]].concat()).assert_refused("have over 8 GB");
}

#[test]
fn a_folder_that_we_cannot_score_is_refused_by_name() {
    Folder::of(&["statement.pdf"]).assert_refused("it has no tests");
    for (file, message) in [
        ("2.in", "the input 2.in has no answer"),
        ("2.out", "the answer 2.out has no input"),
        ("1.ans", "either could be the answer"),
        ("init.yml", "a DMOJ package; give the zip of its tests"),
        ("problem.xml", "a Polygon package"),
        ("task.yaml", "a CMS task"),
        ("checker.cpp", "write checker = \"checker.cpp\""),
        ("Check.pas", "write checker = \"Check.pas\""),
        ("checker.java", "write checker = \"checker.java\""),
        ("files/check.cpp", "write checker = \"files/check.cpp\""),
        ("inner/problem.yaml", "it has inner/problem.yaml"),
        ("problem.toml.txt", "it has problem.toml.txt"),
    ] {
        one_test().with(file, "3").assert_refused(message);
    }
    let folder = one_test().with("checker.md", "").with("sum.cpp", "");
    assert_eq!(folder.opened().skipped, ["checker.md", "sum.cpp"]);
}

#[test]
fn settings_that_we_cannot_follow_are_refused_by_name() {
    for (settings, message) in [
        ("second = 1", "second: no such key"),
        ("seconds = 1,5", "line 1"),
        ("seconds = 0", "from 0.001"),
        ("megabytes = 0x10", "expected a number"),
        ("tolerance = inf", "expected a number"),
        ("name = ' '", "it is empty"),
        ("checker = 'absent.cpp'", "there is no file absent.cpp"),
        ("checker = '1.in'\ntolerance = 1", "not both"),
        ("[subtask]\npoints = 1\ntests = ['1']", "the line [[subtask]]"),
        ("[[subtask]]\ntests = ['1']", "no points"),
        ("[[subtask]]\npoints = 1\ntests = []", "number 1: it has no test"),
        ("[[subtask]]\npoints = 1\ntests = ['1', '2*']", "no test matches \"2*\""),
        ("[[subtask]]\npoints = -1\ntests = ['1']", "not negative"),
        ("[[subtask]]\npoints = 1\ntests = ['1']\nseconds = 2", "go above the first"),
    ] {
        one_test().with("problem.toml", settings).assert_refused(message);
    }
}
