//! `Likely cause`. Each program is a right one with a single fault put in.

use crate::User;

const MAXGCD: &str = "#include <cstdio>
#include <cmath>
#include <algorithm>
int above[300001], values[300000];
int main() {
    int n, top = 0; long long k, sum = 0;
    scanf(\"%d %lld\", &n, &k);
    for (int i = 0; i < n; i++) scanf(\"%d\", &values[i]);
    for (int i = 0; i < n; i++) sum += values[i], above[values[i] - 1]++, top = std::max(top, values[i]);
    for (int x = top - 1; x >= 0; x--) above[x] += above[x + 1];
    long long g = (k + sum) / n;
    for (; g < top; g--) {
        long long multiples = 0;
        for (int x = 0; x < top; x += g) multiples += above[x];
        if (g * multiples <= k + sum) break;
    }
    printf(\"%lld\\n\", g);
}";

const DIVXOR: &str = "n, k = map(int, input().split())
given = list(map(int, input().split()))
ascending = sorted(given)
cell = {d: d for d in given}
for p in ascending:
    if p > 1 and n % p == 0:
        while n % p == 0:
            n //= p
        for d in ascending:
            if d % p == 0:
                cell[d] ^= cell[d // p]
print(*[cell[d] for d in given])
";

/// Judges the right source in the `file`'s language, with `right` replaced by `wrong`.
#[track_caller]
fn check(file: &str, (right, wrong): (&str, &str), parts: &[&str]) {
    let (problem, source) =
        if file.ends_with(".py") { ("divxor", DIVXOR) } else { ("maxgcd", MAXGCD) };
    assert!(source.contains(right));
    let user = User::new();
    user.write(file, source.replacen(right, wrong, 1));
    user.expect(&format!("judge {problem} {file}"), 1, parts);
}

#[test]
#[ignore = "needs g++"]
fn the_checks_name_the_line() {
    check(
        "a.cpp",
        ("long long k, sum = 0;", "int sum = 0; long long k;"),
        &["cause: overflow: ", "At a.cpp:9: "],
    );
    check("a.cpp", ("values[300000]", "values[100000]"), &["cause: index: ", "At a.cpp:8: "]);
    check(
        "a.cpp",
        ("g = (k + sum) / n", "g = (int) floor((k + sum) / n)"),
        &["cause: overflow: ", "At a.cpp:11: "],
    );
}

#[test]
#[ignore = "needs g++"]
fn the_size_of_the_failing_numbers_tells_overflow_from_precision() {
    let narrow = ("long long g = (k", "k = (int) k; long long g = (k");
    check(
        "a.cpp",
        narrow,
        &["cause: overflow: ", "It also fails on a shrunk input.\nInput:\n  2 "],
    );
    check(
        "a.cpp",
        ("long long g = (k", "k = (double) k; long long g = (k"),
        &["cause: precision: "],
    );
    let capped = ("\\n\", g)", "\\n\", std::min(g, 1000000000LL))");
    check("a.cpp", capped, &["cause: logic: Your answer never passes a fixed number"]);
}

#[test]
#[ignore = "needs g++"]
fn a_slip_is_named_with_its_section_and_an_objection() {
    let parts = [
        "cause: logic: You reject a g that costs exactly k",
        "30 points: try every gcd",
        "is affordable too",
    ];
    check("a.cpp", ("<= k + sum", "< k + sum"), &parts);
}

#[test]
#[ignore = "needs g++"]
fn reading_a_file_and_declaring_too_much_are_named() {
    check(
        "a.cpp",
        ("int n, top", "freopen(\"GCD\" \".INP\", \"r\", stdin); int n = 0, top"),
        &["cause: format: it uses a file"],
    );
    check("a.cpp", ("above[300001]", "above[300000001]"), &["cause: memory: ", "It needs 11"]);
}

#[test]
#[ignore = "needs python3"]
fn python_faults_are_named() {
    for (change, parts) in [
        (("for d in given])", "for d in ascending])"), ["cause: order: ", "another order"]),
        (("sorted(given)", "given"), ["cause: order: ", "sorted input"]),
        (("print(*", "print("), ["cause: format: ", "more than the answer"]),
        (("n, k =", "input(); n, k ="), ["cause: format: ", "number of test cases"]),
        (("cell[d // p]", "cell[d / p]"), ["cause: precision: ", "floating-point"]),
        (("cell[d // p]", "cell[d * p]"), ["cause: index: ", "At a.py:11: "]),
        (("^=", "+="), ["cause: logic: ", "but its divisors XOR to"]),
    ] {
        check("a.py", change, &parts);
    }
}

/// A problem whose answer is its input, with tests on both sides of 2^31.
fn echo_problem() -> User {
    let user = User::new();
    for (name, numbers) in (1..).zip(["3 1 2", "5 4", "70000 9", "5000000000 1", "7000000001 2"]) {
        user.write(&format!("echo/{name}.in"), format!("{numbers}\n"));
        user.write(&format!("echo/{name}.out"), format!("{numbers}\n"));
    }
    user
}

#[test]
fn a_problem_on_disk_gets_the_causes_that_need_no_knowledge_of_it() {
    for (script, cause) in [
        ("for x in $(cat); do echo $((x % 4294967296)); done", "overflow: "),
        ("tr ' ' '\\n' | sort -n", "order: "),
        ("echo Answer:; cat", "format: it prints more"),
        ("echo 0; cat", "format: it prints more"),
        ("tr -d ' '", "format: its spaces"),
        ("for x in $(cat); do echo $x.0; done", "format: it prints a decimal point"),
        ("for x in $(cat); do echo $x.5; done", "precision: "),
    ] {
        let user = echo_problem();
        user.write("script", script);
        user.expect("judge echo -- sh script", 1, &[&format!("\nLikely cause: {cause}")]);
    }
}

#[test]
fn a_slow_program_is_timed() {
    let judge = |mode, seconds, words| {
        let arguments = format!("judge maxgcd --tests sample.in --time-limit {seconds} -- BAD");
        User::new().with("MODE", mode).expect(&arguments, 1, &["Likely cause: slow: ", words]);
    };
    judge("slow", "0.5", "It needs 1.0");
    judge("loop", "0.25", "It needs over 0.75 s");
}

#[test]
fn without_evidence_or_in_a_table_no_cause_is_named() {
    for arguments in [
        "echo -- echo 1",
        "echo -- false",
        "maxgcd -- echo 77",
        "echo --csv /dev/null -- sed s/^/x=/",
    ] {
        let text = echo_problem().expect(&format!("judge {arguments}"), 1, &["Score: 0/"]);
        assert!(!text.contains("Likely cause"), "{text}");
    }
}
