use crate::{User, problems};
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
        assert_eq!(user.list(&format!("o/{name}")).len(), record.lines().count());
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
    let script = "trap '' XFSZ; ulimit -f 100; exec \"$0\" gen divxor --out o --seed 1";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(user.path("")).args(["-c", script, crate::XTASK]);
    crate::check(&mut shell, 1, &["cannot update"]);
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
