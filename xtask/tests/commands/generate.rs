use crate::{expect, problems};
use std::fs;
use std::path::Path;

#[test]
fn the_default_seed_gives_the_committed_hashes() {
    let dir = tempfile::tempdir().unwrap();
    // Coming from another seed and format, it must leave nothing stale.
    expect(dir.path(), &["gen", "divxor", "--out", "o", "--format", "kattis"], 0, &[]);
    expect(dir.path(), &["gen", "maxgcd", "--out", "o", "--seed", "7"], 0, &[]);
    expect(dir.path(), &["gen", "--out", "o"], 0, &["subtask 2", "70 points"]);
    for name in problems() {
        let record = fs::read_to_string(dir.path().join(format!("o/.{name}.generated"))).unwrap();
        let committed = Path::new("src/problems").join(name).join("tests.sha256");
        assert_eq!(
            record,
            fs::read_to_string(committed).unwrap(),
            "docs/tests.md says how to update"
        );
        let files = fs::read_dir(dir.path().join("o").join(name)).unwrap().count();
        assert_eq!(files, record.lines().count(), "{name}");
    }
}

#[test]
fn packages_repeat_and_respect_edits() {
    for (format, file, text) in [
        ("dmoj", "init.yml", "- points: 40\n  score_type: min\n  batched:\n  - {in: 5-01-"),
        ("kattis", "data/secret/group5/testdata.yaml", "accept_score: 40\n"),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let records = ["a", "b"].map(|out| {
            expect(dir.path(), &["gen", "divxor", "--format", format, "--out", out], 0, &[]);
            fs::read(dir.path().join(out).join(".divxor.generated")).unwrap()
        });
        assert_eq!(records[0], records[1]);

        let path = dir.path().join("a/divxor").join(file);
        assert!(fs::read_to_string(&path).unwrap().contains(text));
        fs::write(&path, "mine").unwrap();
        expect(dir.path(), &["gen", "divxor", "--format", format, "--out", "a"], 1, &[file]);
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }
}
