use crate::{User, problems, zipped};
use std::fs;
use std::path::Path;

#[test]
fn the_default_seed_gives_the_committed_hashes() {
    let user = User::new();
    // Coming from another seed and format, it must leave nothing stale.
    user.expect("gen divxor --out o --format kattis", 0, &[]);
    user.expect("gen maxgcd --out o --seed 7", 0, &[]);
    user.expect("gen --out o", 0, &["subtask 2", "70 points"]);
    for name in problems() {
        let record = user.read(&format!("o/.{name}.generated"));
        let committed = Path::new("src/problems").join(name).join("tests.sha256");
        assert_eq!(
            record,
            fs::read_to_string(committed).unwrap(),
            "docs/tests.md says how to update"
        );
        assert_eq!(user.list(&format!("o/{name}")).len(), record.lines().skip(1).count());
    }
}

#[test]
fn packages_repeat_and_respect_edits() {
    for (format, file, text) in [
        ("dmoj", "init.yml", "- points: 0\n  score_type: min\n  batched:\n  - {in: 0-01-"),
        ("kattis", "data/secret/group5/testdata.yaml", "accept_score: 40\n"),
        (
            "petlja",
            "scoring.yaml",
            "{id: 1, score: 0, testcases: [1, 2]}\n- {id: 2, score: 10, testcases: [3,",
        ),
    ] {
        let user = User::new();
        let generate = |out| format!("gen divxor --format {format} --out {out}");
        user.expect(&generate("a"), 0, &[]);
        user.expect(&generate("b"), 0, &[]);
        assert_eq!(user.read("a/.divxor.generated"), user.read("b/.divxor.generated"));

        let path = format!("a/divxor/{file}");
        assert!(user.read(&path).contains(text));
        user.write(&path, "mine");
        user.expect(&generate("a"), 1, &[file, "was edited"]);
        assert_eq!(user.read(&path), "mine");
    }
}

#[test]
fn a_refusal_for_one_problem_changes_neither() {
    let user = User::new();
    user.write("o/divxor/0-01-sample.in", "mine");
    user.expect("gen --out o", 1, &["nothing was changed", ".divxor.generated"]);
    assert_eq!(user.list("o"), ["divxor"]);
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_tests_and_nothing_unfinished() {
    let user = User::new();
    user.expect("gen divxor --out o", 0, &[]);
    let before = user.list("o/divxor");
    // A limit on the size of files fails a write as a full disk does.
    let mut limited = user.in_a_shell("trap '' XFSZ; ulimit -f 100", "gen divxor --out o --seed 1");
    crate::check(&mut limited, 1, &["cannot update"]);
    assert_eq!(user.list("o"), [".divxor.generated", "divxor"]);
    assert_eq!(user.list("o/divxor"), before);
}

#[test]
fn a_setters_tests_join_the_smallest_subtask_that_they_fit() {
    let user = User::new();
    user.write("own/deep/Mine \"1\".INP", "\u{FEFF}1009  2\r\n01009\r\n1 ");
    user.write("own/deep/mine \"1\".out", "7 7");
    user.write("own/twin.in", "1009 2 1009 1");
    user.write("own/like a sample.in", "12 6\n12 1 3 6 2 4  \n");
    let notes = ["skipped own/twin.in", "same as 0-02-sample", "\".out disagrees"];
    user.expect("gen divxor --add own --out o", 0, &notes);
    let files = user.list("o/divxor");
    let last = files.iter().rfind(|file| file.starts_with("2-")).unwrap();
    let stem = last.strip_suffix(".out").unwrap();
    assert!(stem.ends_with("-Mine__1"), "{stem}");
    assert_eq!(user.read(&format!("o/divxor/{stem}.in")), "1009 2\n1009 1\n");
    assert_eq!(user.read(&format!("o/divxor/{stem}.out")), "1008 1\n");

    let again = format!("gen divxor --add o/divxor/{stem}.in --out o --format dmoj");
    user.expect(&again, 1, &["is an input of this command"]);
    user.expect("gen divxor --add own --out o --format kattis", 0, &[]);
    assert_eq!(user.read(&format!("o/divxor/data/secret/group2/{stem}.ans")), "1008 1\n");

    user.write("own/z.in", "15 2\n1 15\n");
    user.expect("gen divxor --add own --out new", 1, &["z.in: the divisor 3 is missing"]);
    assert!(!user.path("new").exists());
}

#[test]
fn an_added_test_stays_in_every_format_until_it_is_deleted() {
    let user = User::new();
    user.write("own.zip", zipped(&[("trap.in", b"1009 2 1009 1"), ("other.in", b"1013 2 1 1013")]));
    user.expect("gen divxor --add own.zip --out o", 0, &["added by you: 2"]);
    fs::remove_file(user.path("own.zip")).unwrap();
    for options in ["--seed 3", "--format petlja", "--format kattis", "--format dmoj", ""] {
        user.expect(&format!("gen divxor --out o {options}"), 0, &["added by you: 2"]);
    }
    let added = || user.list("o/divxor").into_iter().filter(|file| file.contains("-trap."));
    let input = format!("o/divxor/{}", added().next().unwrap());
    assert_eq!(user.read(&input), "1009 2\n1009 1\n");
    assert_eq!(user.list("o"), [".divxor.generated", "divxor"]);

    fs::remove_file(user.path(&input)).unwrap();
    user.expect("gen divxor --out o", 0, &["added by you: 1"]);
    assert_eq!(added().count(), 0);
}

#[test]
fn an_added_test_outlives_a_seed_that_generates_it_too() {
    let user = User::new();
    user.expect("gen divxor --out o", 0, &[]);
    user.expect("gen divxor --out other --seed 7", 0, &[]);
    let differs = |file: &String| {
        user.read(&format!("o/divxor/{file}")) != user.read(&format!("other/divxor/{file}"))
    };
    let random =
        user.list("o/divxor").into_iter().rfind(|file| file.ends_with(".in") && differs(file));
    user.expect(&format!("gen divxor --out o --add other/divxor/{}", random.unwrap()), 0, &[]);
    user.expect("gen divxor --out o --seed 7", 0, &["it is the same as"]);
    user.expect("gen divxor --out o", 0, &["added by you: 1", "divxor: 100 tests"]);
}

#[test]
fn a_test_added_under_a_record_in_format_1_stays() {
    const ADDED: &[u8] = b"1009 2\n1009 1\n";
    const OLD: &[u8] = b"1013 2\n1 1013\n";
    // That release generated 16 tests in subtask 1, and 18 in subtask 2.
    let names: Vec<_> =
        (1..=35).flat_map(|i| [format!("{i:03}.in"), format!("{i:03}.out")]).collect();
    let input = |name: &str| if name == "035.in" { ADDED } else { OLD };
    let numbered: Vec<_> = names.iter().map(|name| (&**name, input(name))).collect();
    let groups = [1..17, 17..36]
        .map(|tests| format!("- {{score: 1, testcases: {:?}}}\n", Vec::from_iter(tests)));
    let scoring = format!("type: subtask\ngroups:\n{}", groups.concat());
    let named = [("2-18-old.in", OLD), ("2-19-mine.in", ADDED)];
    for files in [
        named.to_vec(),
        vec![("data/secret/group2/2-18-old.in", OLD), ("data/secret/group2/2-19-mine.in", ADDED)],
        vec![("data.zip", &zipped(&named))],
        vec![("testcases.zip", &zipped(&numbered)), ("scoring.yaml", scoring.as_bytes())],
    ] {
        let user = User::new();
        let mut record = String::new();
        for (path, bytes) in files {
            user.write(&format!("o/divxor/{path}"), bytes);
            record += &format!("{}  {path}\n", grader::files::hash(bytes));
        }
        user.write("o/.divxor.generated", record);
        user.expect("gen divxor --out o", 0, &["added by you: 1"]);
        let last = user
            .list("o/divxor")
            .into_iter()
            .rfind(|it| it.starts_with("2-") && it.ends_with(".in"));
        assert_eq!(user.read(&format!("o/divxor/{}", last.unwrap())).as_bytes(), ADDED);
    }
}

#[test]
fn a_petlja_package_says_when_it_has_too_many_tests() {
    let user = User::new();
    user.expect("gen maxgcd --format petlja --out o", 0, &["over 99 tests"]);
}
