//! Real programs in the judges' languages.

use crate::{User, after};

/// Judges a file of `tests/programs`.
#[track_caller]
fn judge(program: &str, options: &str, status: i32, parts: &[&str]) -> User {
    let user = User::new().having(program);
    user.expect(&format!("judge maxgcd {program} {options}"), status, parts);
    user
}

const SAMPLE: &str = "--tests sample.in --time-limit 10";

#[test]
#[ignore = "needs every compiler"]
fn each_language_solves_a_subtask() {
    for program in ["Zadatak.PAS", "sharp.cs", "Main.java", "subtask1_only.py"] {
        judge(program, "--subtask 1 --time-limit 10", 0, &["Subtask 1: 30/30"]);
    }
}

#[test]
#[ignore = "needs every compiler"]
fn sources_compile_however_they_were_saved() {
    let java = "package a.b; class A {} public class Other { public static void main(String[] a) {\
                System.out.print(5); } }";
    for (name, comment, code) in [
        ("a.C", "//", "#include <stdio.h>\nint main() { puts(\"5\"); }"),
        ("a.CPP", "//", "#include <cstdio>\nint main() { puts(\"5\"); }"),
        ("random.PY", "#", "import random\nprint(random.randint(5, 5))"),
        ("bài 1.java", "//", java),
        ("a.pas", "//", "begin write(5) end."),
        ("a.cs", "//", "class A { static void Main() { System.Console.Write(5); } }"),
    ] {
        let user = User::new();
        let windows = format!("\u{FEFF}{comment} đ\n{code}\n").replace('\n', "\r\n");
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        user.write(&format!("class/mark/{name}"), windows);
        user.write(&format!("class/utf16/{name}"), utf16);
        let legacy = [comment.as_bytes(), b" \xF0\xE8\x9A\n", code.as_bytes()].concat();
        user.write(&format!("class/legacy/{name}"), legacy);
        user.expect(&format!("judge maxgcd class {SAMPLE}"), 0, &[]);

        user.write(&format!("bad/{name}"), "\n) (\n");
        let text = user.expect(&format!("judge maxgcd bad {SAMPLE}"), 1, &[]);
        let error = after(&text, "bad/").split_once("does not compile: ").unwrap().1;
        assert!(error.starts_with(&format!("bad/{name}")), "{text}");
    }
}

#[test]
#[ignore = "needs every compiler"]
fn sanitize_names_the_line_of_an_overflow() {
    for (name, code) in [
        ("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", getchar() * (1 << 30)); }"),
        ("a.rs", "fn main() {\nprint!(\"{}\", std::hint::black_box(i32::MAX) + 1) }"),
        ("a.pas", "var i: longint; begin read(i);\ni := i * 1000000000;\nwrite(i) end."),
        ("a.cs", "class A { static int Main() {\nreturn int.MaxValue + System.Console.Read(); } }"),
    ] {
        let user = User::new();
        user.write(name, code);
        let line = format!("At {name}:2: ");
        let text = user.expect(&format!("judge maxgcd {name} --sanitize {SAMPLE}"), 1, &[&line]);
        assert!(!text.contains(&format!("/{name}")), "{text}");
    }
}

#[test]
#[ignore = "needs pypy3"]
fn python_runs_under_pypy() {
    let user = User::new();
    user.write("a.py", "import __pypy__\nprint(5)");
    user.expect(&format!("judge maxgcd a.py {SAMPLE}"), 0, &[]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_users_flags_and_headers_count() {
    for (name, variable) in [("own/a.c", "CFLAGS"), ("own/a.cpp", "CXXFLAGS")] {
        let user = User::new().with(variable, "-I 'my lib' -DONE=1");
        user.write("my lib/two.h", "#define TWO 2");
        user.write("own/beside.h", "#include <stdio.h>\n#include <two.h>");
        user.write(name, "#include \"beside.h\"\nint main() { printf(\"%d\", ONE + TWO * TWO); }");
        user.expect(&format!("judge maxgcd {name} {SAMPLE}"), 0, &[]);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_precompiled_header_is_never_stale() {
    let user = User::new().with("CXXFLAGS", "-isystem include");
    user.write("a.cpp", "#include <bits/stdc++.h>\nint main() { printf(\"%d\", ANSWER); }");
    for (answer, status) in [("5", 0), ("66", 1)] {
        user.write("include/bits/stdc++.h", format!("#include <cstdio>\n#define ANSWER {answer}"));
        let mut judge = user.command(&format!("judge maxgcd a.cpp {SAMPLE}"));
        judge.env_remove("CARGO_MANIFEST_DIR").env("XDG_CACHE_HOME", user.path("cache"));
        crate::check(&mut judge, status, &["Passed"]);
        let [version] = &user.list("cache/numjudge/cache/C++20")[..] else { panic!() };
        assert!(
            user.path(&format!("cache/numjudge/cache/C++20/{version}/bits/stdc++.h.gch")).exists()
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn the_precompiled_header_changes_no_verdict() {
    let user = User::new();
    let all = "#include <bits/stdc++.h>\n";
    let main = "int main() { std::vector<int> v(1); v.reserve(9); v[1] = 0; std::cout << 5; }";
    for (name, start) in [
        ("twice", all),
        ("late", "#include <iostream>\nint early;\n"),
        ("pragma", "#pragma GCC optimize(\"O3\")\n"),
    ] {
        user.write(&format!("class/{name}.cpp"), format!("{start}{all}{main}"));
    }
    user.expect(&format!("judge maxgcd class {SAMPLE}"), 0, &[]);
    user.write("checked.cpp", format!("#define _GLIBCXX_ASSERTIONS\n{all}{main}"));
    user.expect(&format!("judge maxgcd checked.cpp {SAMPLE}"), 1, &["runtime error"]);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_runs_away_is_stopped() {
    let user = User::new();
    user.write("a.cpp", "#include \"/dev/zero\"");
    user.expect("judge maxgcd a.cpp", 1, &["the compiler was stopped after", "does not compile"]);
}

#[test]
#[ignore = "needs g++ and java"]
fn memory_is_counted_as_judges_count_it() {
    judge("huge_array.cpp", "", 1, &["Score: 0/100", "memory limit", "address space"]);
    judge("shares_memory.cpp", SAMPLE, 0, &[]);
    let user = judge("threads.cpp", SAMPLE, 0, &[]);
    user.write(
        "a.java",
        "class A { public static void main(String[] a) { var x = new long[1 << 26]; } }",
    );
    user.expect(&format!("judge maxgcd a.java {SAMPLE}"), 1, &["memory limit"]);
    let peak = user.having("FullHeap.java").expect(
        &format!("judge maxgcd FullHeap.java {SAMPLE}"),
        0,
        &[],
    );
    assert!(after(&peak, "Peak memory: ").trim_end_matches(" MB").parse::<f64>().unwrap() > 256.0);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_failure_comes_with_its_clue() {
    judge("fails_a_sample.cpp", "", 1, &["Score: 100/100  (a sample failed"]);
    judge("prints_then_crashes.c", "", 1, &["SIGSEGV", "reached step one"]);
    judge("array_too_small.cpp", "", 1, &["Score: 30/100", "Its first line: 300000 "]);
    judge("array_too_small.cpp", "--sanitize", 1, &["Score: 30/100", "At array_too_small.cpp:5: "]);
    let user = judge("reads_files.cpp", SAMPLE, 1, &["wrote the file MAXGCD.OUT instead"]);
    assert_eq!(user.list(""), ["reads_files.cpp", "sample.in"]);
    let user = User::new().having("one_a_line.cpp");
    user.expect("judge divxor one_a_line.cpp", 0, &["Score: 100/100", "stricter"]);
}

#[test]
#[ignore = "needs g++, java and python3"]
fn subtasks_and_slow_starters_get_their_due() {
    judge("never_adds_ten.cpp", "", 1, &["Score: 0/100"]);
    for (program, options, status) in [
        ("never_adds_ten.cpp", "--subtask 1 --seconds 100", 1),
        ("subtask1_only.py", "--subtask 1 --seconds 2", 0),
        ("Main.java", "--seconds 100 --time-limit 10", 1),
    ] {
        let stress = format!("stress maxgcd {program} --seed 1 --out found.in {options}");
        User::new().having(program).expect(&stress, status, &["seed 1"]);
    }
}
