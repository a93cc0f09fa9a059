//! What is particular to this binary. maxgcd's tests cover the shared command line.

use assert_cmd::assert::Assert;
use assert_cmd::Command;

fn run(args: &[&str], input: &str) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_divxor")).args(args).write_stdin(input).assert()
}

#[test]
fn answers_on_one_line() {
    run(&[], "12 6\n12 1 3 6 2 4  \n").success().stdout("14 1 2 6 3 7\n");
}

#[test]
fn bad_input_gets_one_line_and_no_answer() {
    let cases = [
        ("0 1\n1", "n is 0, but must be at least 1"),
        ("6 0", "k is 0, but must be between 1 and 184320"),
        ("6 184321", "k is 184321, but must be between 1 and 184320"),
        ("6 184320 1", "too few numbers: the input ends after 1 of the 184320 values"),
        ("6 4\n1 2 2 6", "value 3 is 2, a repeated divisor"),
        ("6 4\n1 2 4 6", "value 3 is 4, which does not divide n"),
        ("15 2\n1 15", "the divisor 3 is missing"),
        ("1022117 2\n1 1022117", "1022117 divides n and is not prime, but its factors are missing"),
    ];
    for (input, message) in cases {
        run(&[], input).code(1).stdout("").stderr(format!("divxor: {message}\n"));
    }
}

#[test]
fn explains() {
    let out = run(&["--explain"], "18 6\n18 1 2 3 6 9\n").success().get_output().stdout.clone();
    let out = String::from_utf8(out).unwrap();
    assert!(out.starts_with("n = 18 = 2 * 3^2\nDivisors: 6\n"), "{out}");
    assert!(out.contains("XOR of its divisors\n     18                   29\n"), "{out}");
}
