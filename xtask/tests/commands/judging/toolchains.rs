//! A mark depends on the source alone. What is not the pupil's fault gives no mark.

use crate::{User, check, rows};
use std::process::Command;

const SAMPLE: &str = "--tests sample.in --time-limit 10";

/// The "Passed" and "First failure" cells of a source.
#[track_caller]
fn mark(user: &User, name: &str, code: &str) -> (String, String) {
    user.write(name, code);
    let _ = user.command(&format!("judge maxgcd {name} {SAMPLE} --csv marks.csv")).output();
    let row = rows(&user.read("marks.csv")).remove(1);
    (row[1].clone(), row[4].clone())
}

#[test]
#[ignore = "needs every compiler"]
fn sources_pass_under_the_toolchain_that_a_pupil_meant() {
    for (program, toolchain) in [
        ("match.py", "python3 3."),
        ("coding_line.py", "pypy3 3."),
        ("TwoMains.java", "java "),
        ("Guard.java", "java "),
        ("Resenje.java", "java "),
        ("uses_math.pas", "fpc 3."),
        ("five.go", "go 1."),
    ] {
        let user = User::new().having(program).with("LC_ALL", "C");
        // What lies in the current folder must not count.
        user.write("math.pas", "begin end.");
        user.write("Solution.class", "stale");
        user.expect(
            &format!("judge maxgcd {program} {SAMPLE}"),
            0,
            &[&format!("Toolchain: {toolchain}")],
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn each_cpp_standard_is_tried_and_one_that_the_judge_lacks_is_named() {
    let user = User::new().having("numbers.cpp");
    user.write("one.in", "1 1 1");
    let text = user.expect("judge divxor numbers.cpp --tests one.in", 0, &["-std=gnu++17"]);
    assert!(!text.contains("Petlja"));
    user.expect("judge maxgcd numbers.cpp --tests sample.in --csv /dev/null", 1, &["-std=gnu++17"]);
    user.write("new.cpp", "#include <cstdio>\nconsteval int one() { return 1; }\nint main() { printf(\"%d\", one()); }");
    user.expect("judge divxor new.cpp --tests one.in", 0, &["-std=gnu++20", "Petlja has no C++20"]);
}

#[test]
#[ignore = "needs pypy3 and python3"]
fn python_gets_the_better_interpreter_and_a_limit_of_its_own() {
    let user = User::new();
    let only_cpython = "import sys\nif hasattr(sys, 'pypy_version_info'): ";
    assert_eq!(mark(&user, "a.py", &format!("{only_cpython}1 / 0\nprint(5)")).0, "1");
    assert_eq!(
        mark(&user, "a.py", &format!("{only_cpython}import only_for_cpython\nprint(5)")).0,
        "1"
    );
    assert_eq!(mark(&user, "a.py", &format!("{only_cpython}print(6)\nprint(5)")).0, "0");
    assert_eq!(mark(&user, "a.py", "import __pypy__\n1 / 0").0, "0");

    user.write("a.py", "print(5)");
    let limits = "--time-limit py=7 --time-limit 3 --time-limit cpp=5";
    user.expect(&format!("judge maxgcd a.py --tests sample.in {limits}"), 0, &["of 7 s"]);
    user.expect(&format!("judge maxgcd --tests sample.in {limits} -- echo 5"), 0, &["of 3 s"]);
}

#[test]
#[ignore = "needs python3, with venv"]
fn an_interpreter_in_the_users_folder_finds_its_libraries() {
    let user = User::new();
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(user.path("env"))
        .status();
    assert!(made.unwrap().success());
    user.write(&format!("env/lib/{}/site-packages/five.py", user.list("env/lib")[0]), "VALUE = 5");
    let path = format!("{}:{}", user.path("env/bin").display(), std::env::var("PATH").unwrap());
    assert_eq!(mark(&user.with("PATH", &path), "a.py", "import five\nprint(five.VALUE)").0, "1");
}

#[test]
#[ignore = "needs every compiler"]
fn a_missing_library_gives_no_mark_and_a_slip_that_looks_like_one_gives_0() {
    let java =
        |import, call| format!("{import}\nclass A {{ static void main(String[] a) {{ {call} }} }}");
    let user = User::new();
    for (name, code, is_missing) in [
        ("a.cpp", "#include <atcoder/nothing>\nint main() {}", true),
        ("a.py", "import not_installed", true),
        ("a.py", "#!/usr/bin/env python2\nprint 5", true),
        ("a.py", "print 5", false),
        ("a.rs", "use proconio::input;\nfn main() {}", true),
        ("a.rs", "fn main() { proconio::input! { n: u8 } }", true),
        ("a.rs", "fn main() { io::stdin(); }", false),
        ("a.pas", "uses nothing; begin end.", true),
        ("a.go", "package main\nimport _ \"example.com/nothing\"\nfunc main() {}", true),
        ("a.java", &java("import org.nothing.*;", ""), true),
        ("a.java", &java("import java.utils.*;", ""), false),
        ("a.java", &java("", "system.out.println();"), false),
        ("a.cs", "using Nothing;\nclass A { static void Main() {} }", true),
        ("a.cs", "class A { static void Main() { Nothing x; } }", false),
    ] {
        let (passed, note) = mark(&user, name, code);
        let expected =
            if is_missing { ("", "not judged: it needs") } else { ("0", "does not compile") };
        assert!(passed == expected.0 && note.starts_with(expected.1), "{code}: {note}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_broken_toolchain_gives_no_mark_and_the_users_compiler_counts() {
    let five = "#include <stdio.h>\nint main() { printf(\"%d\", FIVE); }";
    for (name, variable, value, expected) in [
        ("a.cpp", "CXXFLAGS", "--no-such-option", "fails even on an empty program"),
        ("a.cpp", "CXX", "false", "fails even on an empty program"),
        ("a.cpp", "CXX", "absent++", "cannot find absent++"),
        ("a.cpp", "CXX", "g++ -DFIVE=5", ""),
        ("a.c", "CC", "gcc -DFIVE=5", ""),
        ("a.c", "CFLAGS", "-DFIVE=5 -nostartfiles", "fails even on an empty program"),
    ] {
        let (passed, note) = mark(&User::new().with(variable, value), name, five);
        assert!(passed == if expected.is_empty() { "1" } else { "" }, "{value}: {note}");
        assert!(note.contains(expected), "{value}: {note}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_memory_limit_needs_evidence() {
    let user = User::new().having("sometimes_crashes.c").having("deep.c");
    (0..60).for_each(|i| user.write(&format!("t/{i}.in"), "3 6 3 4 9"));
    let text = user.expect(
        "judge maxgcd sometimes_crashes.c --tests t --all --csv /dev/null",
        1,
        &["runtime error"],
    );
    assert!(!text.contains("memory limit"), "{text}");
    check(
        &mut user.in_a_shell("ulimit -s 262144", &format!("judge maxgcd deep.c {SAMPLE}")),
        0,
        &[],
    );

    let huge = "volatile char all[1L << 40];\nint main() { return all[5]; }";
    assert!(mark(&user, "a.c", huge).1.starts_with("memory limit"));
    let unchecked = "#include <stdlib.h>\nint main() { char *volatile p = malloc(1 << 30); *p = 0; return *p; }";
    assert!(mark(&user, "a.c", unchecked).1.starts_with("memory limit"));
}

#[test]
#[ignore = "needs gcc, and unshare from util-linux"]
fn a_full_scratch_disk_gives_no_mark() {
    let user = User::new();
    user.write("small/.keep", "");
    user.write("a.c", "#include <stdio.h>\nint main() { printf(\"%2000000d\", 5); }");
    for size in ["16k", "1m"] {
        let script =
            format!("mount -t tmpfs -o size={size} none small && TMPDIR=small exec \"$0\" \"$@\"");
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--mount", "sh", "-c", &script, crate::XTASK]);
        check(
            &mut user.complete(unshare, &format!("judge maxgcd a.c {SAMPLE}")),
            1,
            &["not judged", "TMPDIR"],
        );
    }
}

#[test]
fn much_standard_error_costs_nothing() {
    let user = User::new().having("misbehaving.rs").with("MODE", "chatter");
    user.expect(&format!("judge maxgcd misbehaving.rs {SAMPLE}"), 0, &["Passed: 1/1"]);
}
