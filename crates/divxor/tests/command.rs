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
        (" \n", "the input is empty; it should start with 2 numbers"),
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
    run(&["--explain"], "12 6\n12 1 3 6 2 4\n").success().stdout(
        "n = 12 = 2^2 * 3
Divisors: 6
Each divisor d has a cell, which starts as d. The pass for a prime p takes
the multiples of p in ascending order, and XORs the cell of d/p into the cell
of d. After the last pass, each cell has taken in each of its divisors once.

divisor  after 2  after 3
      1        1        1
      2        3        3
      3        3        2
      4        7        7
      6        5        6
     12        9       14

divisor  XOR of its divisors
     12                   14
      1                    1
      3                    2
      6                    6
      2                    3
      4                    7
",
    );
}
