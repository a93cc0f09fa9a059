//! `grade`, on two small problems: adding two numbers, and doubling one.

use crate::{User, rows, zipped};

/// A source that prints `formula` of the numbers `a` and `b`.
fn source(formula: &str) -> String {
    format!(
        "fn main() {{\n\
         let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
         let numbers: Vec<i32> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();\n\
         let (a, _b) = (numbers[0], numbers[1]);\n\
         println!(\"{{}}\", {formula});\n}}\n"
    )
}

/// A coach with a cache of their own.
fn coach() -> User {
    let user = User::new().with("CARGO_MANIFEST_DIR", "");
    let cache = user.path("cache").display().to_string();
    for (name, a) in [("1", 1), ("2", 9)] {
        user.sum_test(&format!("sum/{name}.in"), &format!("sum/{name}.out"), a);
    }
    user.write("twice/1.in", "4 0");
    user.write("twice/1.out", "8");
    user.write("twice/problem.toml", "seconds = 5\n[[subtask]]\npoints = 10\ntests = ['1']");
    user.with("XDG_CACHE_HOME", &cache)
}

#[track_caller]
fn assert_marks(user: &User, expected: &[(&str, &str)]) {
    let rows = rows(&user.read("marks/marks.csv"));
    assert_eq!(rows.len(), 1 + expected.len(), "{rows:#?}");
    for (row, (cells, notes)) in rows[1..].iter().zip(expected) {
        let (found, cells_found) = row.split_last().unwrap();
        assert_eq!(cells_found.join(","), *cells, "{found}");
        assert!(found.contains(notes) && found.is_empty() == notes.is_empty(), "{row:?}");
    }
}

#[test]
fn a_download_from_moodle_becomes_a_sheet_of_pupils_by_problems() {
    let user = coach();
    let (sum, twice, nearly) = (source("a + _b"), source("2 * a"), source("2"));
    let inner = zipped(&[("work/Twice/main.rs", twice.as_bytes())]);
    let spaced = sum.replace('\n', "\r\n\t");
    let files: [(&str, &[u8]); 10] = [
        ("Đặng An_1_assignsubmission_file/SUM.rs", sum.as_bytes()),
        ("Đặng An_1_assignsubmission_file/sum_old.rs", nearly.as_bytes()),
        ("Đặng An_1_assignsubmission_file/more.zip", &inner),
        ("Ђорђе_2_assignsubmission_file_/sum.rs", spaced.as_bytes()),
        ("Ђорђе_3_assignsubmission_file/sum.rs", b"nonsense"),
        ("Ђорђе_3_assignsubmission_file/twice.cpp.txt", b""),
        ("Mai_4_assignsubmission_file/main.rs", b"fn main() {}"),
        ("Mira_5_assignsubmission_file/sum.txt", b""),
        ("Nam_6_assignsubmission_file/sum.zip", b"cut short"),
        ("readme.txt", b""),
    ];
    user.write("class.zip", zipped(&files));
    user.expect(
        "grade class.zip sum twice --out marks",
        1,
        &["Pupil  ", "nobody's work: readme.txt"],
    );
    assert_eq!(rows(&user.read("marks/marks.csv"))[0], ["Pupil", "sum", "twice", "Total", "Notes"]);
    assert_marks(
        &user,
        &[
            ("Mai,,,", "main.rs is not judged: its path does not name one problem"),
            ("Mira,,,", "skipped as no source: sum.txt"),
            ("Nam,,,", "sum.zip is not judged: it is no zip"),
            (
                "Đặng An,2,10,12",
                "sum: SUM.rs counts, as the best of 2 sources; SUM.rs is the same as a source of Ђорђе (2)",
            ),
            ("Ђорђе (2),2,,2", "sum.rs is the same as a source of Đặng An"),
            ("Ђорђе (3),0,,", "twice.cpp.txt is not judged"),
        ],
    );
    assert!(!user.read("marks/pupils/Ђорђе (2).html").contains("Đặng"));
}

#[test]
fn loose_files_and_zips_are_grouped_by_pupil() {
    let user = coach();
    user.write("class/An/notes.md", "");
    user.write("class/an_sum.rs", source("a + _b"));
    user.write("class/TWICE-an.rs", source("a + a"));
    user.write("class/an_first try.rs", "fn main() {}");
    user.write("class/Binh.zip", zipped(&[("sum.rs", source("2").as_bytes())]));
    user.expect("grade class sum twice --out class/../marks", 0, &[]);
    assert_marks(&user, &[("An,2,10,12", "an_first try.rs is not judged"), ("Binh,1,,1", "")]);

    let wrapped = [("7b/an.rs", source("a + _b")), ("7b/binh/x.rs", source("0"))];
    user.write(
        "download.zip",
        zipped(&wrapped.each_ref().map(|(name, text)| (*name, text.as_bytes()))),
    );
    user.expect("grade download.zip sum --out marks", 1, &["holds the marks of other pupils"]);
    user.expect("grade download.zip sum --out marks --force", 0, &[]);
    assert_marks(&user, &[("an,2,2", ""), ("binh,0,0", "")]);
    assert_eq!(user.list("marks/pupils"), ["an.html", "binh.html"]);
}

#[test]
fn a_page_has_the_cause_and_the_line_and_keeps_all_text_as_text() {
    let user = coach();
    let attack = "<script>alert(1)</script>";
    let code = source(&format!("a + numbers[a as usize] /* {attack} */"))
        .replace("let (a", &format!("eprintln!(\"{attack}\"); let (a"));
    user.write("class/<b>&x/a.rs", &code);
    user.expect("grade class sum --out marks", 0, &[]);
    let page = user.read("marks/pupils/_b_&x.html");
    for part in [
        "Likely cause: index",
        "<li class=\"marked\">println!",
        "<pre>9 1</pre>",
        "&lt;script&gt;",
        "&lt;b&gt;&amp;x",
    ] {
        assert!(page.contains(part), "{part}\n{page}");
    }
    assert!(
        !page.contains("<script") && !page.contains("/tmp") && !page.contains("/rustc/"),
        "{page}"
    );
    assert!(user.read("marks/index.html").contains("href=\"pupils/_b_%26x.html\""));

    user.write("marks/marks.csv", "with the coach's remarks");
    user.expect("grade class sum --out marks", 1, &["marks.csv was edited"]);
    user.expect("grade class sum --out marks --force", 0, &[]);
}

#[test]
fn a_source_cannot_read_answers_classmates_the_cache_or_the_marks() {
    let user = coach();
    user.write("class/An/a.rs", source("a + _b"));
    user.expect("grade class sum --out marks", 0, &[]);
    let result = format!("cache/numjudge/results/{}", user.list("cache/numjudge/results")[0]);
    let paths =
        ["sum/1.out", "class/An/a.rs", "marks/marks.csv", &result].map(|path| user.path(path));
    let spy = source(&format!(
        "if {paths:?}.iter().any(|path| std::fs::read(path).is_ok()) {{ 0 }} else {{ a + _b }}"
    ));
    user.write("class/Eve/a.rs", spy);
    user.write("class/Mal/a.rs", format!("include!({:?});", paths[1]));
    user.expect("grade class sum --out marks", 0, &[]);
    if grader::can_confine() {
        assert_marks(&user, &[("An,2,2", ""), ("Eve,2,2", ""), ("Mal,0,0", "does not compile")]);
        user.expect("judge sum class/Eve/a.rs", 0, &[]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_mark_is_kept_until_anything_that_it_depends_on_changes() {
    let user = coach();
    let log = user.path("builds");
    user.write(
        "cc",
        format!("#!/bin/sh\ncase \"$*\" in *submission*) echo >>{log:?};; esac\nexec gcc \"$@\""),
    );
    user.set_mode("cc", 0o755);
    let mut user = user.with("CC", "./cc");
    user.write("builds", "");
    user.write(
        "class/An/a.c",
        "#include <stdio.h>\n#include \"a.h\"\nint main() { printf(\"%d\", VALUE); }",
    );
    user.write("class/An/a.h", "#define VALUE 2");
    let grade = |user: &User, options: &str, total: &str| {
        let before = user.read("builds").len();
        let printed = user.command(&format!("grade class sum {options}")).output().unwrap().stdout;
        let printed = String::from_utf8(printed).unwrap();
        assert_eq!(
            crate::after(&printed, "An").split_whitespace().nth(1),
            Some(total),
            "{printed}"
        );
        user.read("builds").len() > before
    };
    assert!(grade(&user, "--out marks", "1"));
    assert!(!grade(&user, "--out marks", "1"));

    user.write("class/An/a.h", "#define VALUE 3");
    assert!(grade(&user, "", "0"));
    user.write("sum/1.out", "3");
    assert!(grade(&user, "", "1"));
    user.write("sum/problem.toml", "tolerance = 100");
    assert!(grade(&user, "", "2"));
    assert!(grade(&user, "--time-limit 2", "2"));
    user = user.with("CFLAGS", "-O1");
    assert!(grade(&user, "", "2"));
    for result in user.list("cache/numjudge/results") {
        let path = format!("cache/numjudge/results/{result}");
        user.write(&path, [std::fs::read(user.path(&path)).unwrap(), vec![0]].concat());
    }
    assert!(grade(&user, "", "2"));
    assert!(!grade(&user, "", "2"));

    let subtask = |points| format!("[[subtask]]\npoints = {points}\ntests = ['1']");
    for (file, text, total) in [
        ("sum/1.in", "2 1", "2"),
        ("sum/problem.toml", "tolerance = 100\nseconds = 2", "2"),
        ("sum/problem.toml", "tolerance = 100\nmegabytes = 99", "2"),
        ("sum/problem.toml", &subtask(5), "5"),
        ("sum/problem.toml", &subtask(6), "6"),
        ("class/An/a.c", "#include \"a.h\"\nint main() {}", "0"),
    ] {
        user.write(file, text);
        assert!(grade(&user, "", total), "{file}: {text}");
    }
    user.write("sum/problem.toml", format!("checker = 'check.c'\n{}", subtask(7)));
    user.write("sum/verdict.h", "#define STATUS 0");
    for (file, text, total) in [
        ("sum/check.c", "int main() { return 1; }", "0"),
        ("sum/check.c", "#include \"verdict.h\"\nint main() { return STATUS; }", "7"),
        ("sum/verdict.h", "#define STATUS 1", "0"),
    ] {
        user.write(file, text);
        assert!(grade(&user, "", total), "{file}: {text}");
    }

    std::fs::remove_file(user.path("class/An/a.h")).unwrap();
    assert!(grade(&user, "", "is") && grade(&user, "", "is"), "it is not judged, each time anew");
}

#[test]
#[ignore = "needs gcc"]
fn a_source_that_is_replaced_while_it_is_judged_leaves_no_mark_to_the_new_one() {
    let user = coach().with("CC", "./cc");
    let printing = |number| format!("#include <stdio.h>\nint main() {{ puts(\"{number}\"); }}");
    user.write("class/an.c", printing(0));
    user.write("new.c", printing(2));
    let replace = format!("cat {:?} >{:?}", user.path("new.c"), user.path("class/an.c"));
    user.write(
        "cc",
        format!("#!/bin/sh\ncase \"$*\" in *submission*) {replace};; esac\nexec gcc \"$@\""),
    );
    user.set_mode("cc", 0o755);
    user.expect("grade class sum", 0, &["an     0    0\n"]);
    user.expect("grade class sum", 0, &["an     1    1\n"]);
}

#[test]
#[ignore = "needs pypy3 and python3"]
fn a_second_interpreter_never_lowers_a_mark() {
    let user = coach();
    // PyPy passes the first test and crashes on the second. CPython fails both.
    let code = "import sys\nprint(2 // (input() == '1 1') if 'PyPy' in sys.version else 0)";
    user.write("class/an.py", code);
    user.expect("grade class sum", 0, &["an     1    1\n"]);
}

#[test]
fn a_borderline_time_out_is_flagged_and_never_kept() {
    let user = coach().with("MODE", "slow");
    user.write("slow/1.in", "3 6 3 4 9");
    user.write("slow/1.out", "5");
    user.write("class/an.rs", include_bytes!("../../programs/misbehaving.rs"));
    user.expect(
        "grade class slow --time-limit 0.75",
        0,
        &["an     0     0      an.rs is borderline: 1.0"],
    );
    user.with("MODE", "").expect("grade class slow --time-limit 0.75", 0, &["an     1     1\n"]);
}

#[test]
fn what_cannot_be_graded_is_refused() {
    let user = coach();
    let nested = (0..4).fold(Vec::new(), |inner, _| zipped(&[("a.zip", &inner)]));
    user.write("deep/An.zip", nested);
    user.expect("grade deep sum", 1, &["lies in 3 other zips"]);
    user.expect("grade deep sum ./sum", 1, &["two problems are called sum"]);
}
