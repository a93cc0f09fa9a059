use crate::{User, rows};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;

#[test]
fn each_source_gets_a_row_whatever_happens_to_the_others() {
    let user = User::new();
    let partial = include_bytes!("../../programs/misbehaving.rs");
    user.write("class/Đặng, Ђорђе/sol.rs", [b"\xEF\xBB\xBF// \xF0\xE8\n", &partial[..]].concat());
    user.write("class/notes.txt", "");
    user.write("class/.git/hidden.rs", "");
    user.write("=broken.rs", "fn main() { nonsense }");
    let judge = "judge maxgcd =broken.rs class --csv marks.csv";
    user.expect(
        judge,
        1,
        &[
            "class/Đặng, Ђорђе/sol.rs  30  ",
            "skipped as no source: 2\n  class/.git\n  class/notes.txt",
        ],
    );

    let [titles, broken, partial] = &rows(&user.read("marks.csv"))[..] else { panic!() };
    assert_eq!(titles[..4], ["File", "Subtask 1", "Subtask 2", "Total"]);
    assert_eq!(
        titles[4..],
        ["Time (ms)", "Memory (MB)", "First failure", "Toolchain", "Borderline"]
    );
    assert_eq!(broken[..6], ["'=broken.rs", "0", "0", "0", "", ""]);
    assert!(broken[6].starts_with("does not compile: error[E0425]"));
    assert_eq!(partial[..4], ["class/Đặng, Ђорђе/sol.rs", "30", "0", "30"]);
    assert!(partial[6].starts_with("wrong answer on 2-01"));

    user.expect("judge maxgcd class --csv marks.csv --subtask 1 --all", 0, &["1-01-"]);
    assert_eq!(rows(&user.read("marks.csv"))[1][1], "30");
    user.write("marks.csv", "with the coach's remarks");
    user.expect(judge, 1, &["marks.csv exists"]);
    user.expect("judge maxgcd . --csv =broken.rs --force", 1, &["an input of this command"]);
    user.expect("judge maxgcd . --tests . --csv sample.in --force", 1, &["an input of this"]);
}

#[test]
fn a_missing_compiler_gives_no_mark() {
    let user = User::new().with("PATH", "");
    user.write("class/a.cs", "");
    user.expect("judge maxgcd class --csv marks.csv", 1, &["not judged: cannot find mcs"]);
    assert_eq!(rows(&user.read("marks.csv"))[1][..4], ["class/a.cs", "", "", ""]);
    user.write("none/notes.txt", "");
    user.expect("judge maxgcd none", 1, &["found no source"]);
}

#[test]
fn one_solution_keeps_its_report_beside_the_csv() {
    let user = User::new();
    user.expect("judge maxgcd --tests sample.in --csv marks.csv -- echo 5", 0, &["Passed: 1/1"]);
    assert_eq!(rows(&user.read("marks.csv"))[1][..2], ["echo 5", "1"]);
}

#[test]
fn nothing_in_a_class_is_dropped_unseen() {
    let user = User::new().with("PATH", "");
    for file in ["a/sol.cpp.txt", "b/sol.zip", "c/sol.kt", "d/env/pyvenv.cfg", "d/env/lib/x.py"] {
        user.write(&format!("class/{file}"), "");
    }
    user.write("elsewhere/sol.c", "");
    user.link("class/e", "../elsewhere");
    user.link("elsewhere/back", "../class");
    user.link("class/f", "nowhere");
    for name in [b"\xE8.c", b"\xE9.c"] {
        std::fs::write(user.path("class").join(OsStr::from_bytes(name)), "").unwrap();
    }
    user.expect("judge maxgcd class --csv marks.csv", 1, &["class/d/env\n", "class/e/back\n"]);
    let expected = [
        ("a/sol.cpp.txt", "ends in .txt"),
        ("b/sol.zip", "an archive"),
        ("c/sol.kt", "no language for .kt"),
        ("e/sol.c", "cannot find gcc"),
        ("f", "cannot be read"),
        ("%E8.c", "cannot find gcc"),
        ("%E9.c", "cannot find gcc"),
    ];
    let rows = rows(&user.read("marks.csv"));
    assert_eq!(rows.len(), 1 + expected.len());
    for (row, (name, why)) in rows[1..].iter().zip(expected) {
        assert!(
            row[0] == format!("class/{name}") && row[3].is_empty() && row[6].contains(why),
            "{row:?}"
        );
    }
}

#[test]
fn a_csv_keeps_its_mode_gets_its_receipt_and_is_checked_first() {
    let user = User::new();
    user.write("class/a.kt", "");
    user.expect("judge maxgcd class --csv first.csv", 1, &[]);
    user.write("marks.csv", user.read("first.csv"));
    user.set_mode("marks.csv", 0o600);
    user.expect("judge maxgcd class --csv marks.csv --force", 1, &["a.kt"]);
    user.write("class/b.kt", "");
    user.expect("judge maxgcd class --csv marks.csv", 1, &["b.kt"]);
    assert_eq!(rows(&user.read("marks.csv")).len(), 3);
    assert_eq!(user.path("marks.csv").metadata().unwrap().mode() & 0o777, 0o600);

    user.expect(
        "judge maxgcd --csv /proc/marks.csv -- touch ran",
        1,
        &["cannot write /proc/marks.csv"],
    );
    assert!(!user.path("ran").exists());
}
