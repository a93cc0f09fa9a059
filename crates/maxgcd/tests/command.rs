//! The binary, and through it the command line that both solvers share.

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::process::Stdio;

const BINARY: &str = env!("CARGO_BIN_EXE_maxgcd");

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    Command::new(BINARY).args(args).write_stdin(input).assert()
}

#[test]
fn input_as_people_save_it() {
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{FEFF}3 6\r\n3\u{A0}4 9\r\n".encode_utf16().flat_map(order).collect()
    };
    let texts = ["3 6\n3 4 9\n", "\u{FEFF}3 6\r3\t4\u{A0}009", "\n3\n6\n\n3 \n4\n9\n\n"];
    for input in
        texts.map(Vec::from).into_iter().chain([u16::to_le_bytes, u16::to_be_bytes].map(utf16))
    {
        run(&[], input).success().stdout("5\n").stderr("");
    }
}

#[test]
fn bad_input_gets_one_line_and_no_answer() {
    let cases = [
        ("0 1", "n is 0, but must be between 1 and 10000000"),
        ("99999999999 1", "n is 99999999999, but must be between 1 and 10000000"),
        (
            "1 1000000000000000001 1",
            "k is 1000000000000000001, but must be at most 1000000000000000000",
        ),
        ("2 1\n5 0", "value 2 is 0, but must be between 1 and 1000000000"),
        (
            "2 1\n4294967301 4294967301\n",
            "value 1 is 4294967301, but must be between 1 and 1000000000",
        ),
        (
            "1 1\n9223372036854775808\n",
            "value 1 is 9223372036854775808, but must be between 1 and 1000000000",
        ),
        ("10000000 1\n5", "too few numbers: the input ends after 1 of the 10000000 values"),
        ("1 1\n5 6", "too many numbers: 6 follows the last of the 1 values"),
        ("1 1\n-5", "line 2, column 1: unexpected '-'; numbers take no sign"),
    ];
    for (input, message) in cases {
        for args in [&[][..], &["--explain"]] {
            run(args, input).code(1).stdout("").stderr(format!("maxgcd: {message}\n"));
        }
    }
}

#[test]
fn explains() {
    run(&["--explain"], "3 7\n3 4 9\n").success().stdout(
        "gcd before: 1
gcd after: 5
Operations used: 4 of 7

Let T(g) add up a/g, rounded up, for every value a. The values sum to 16.
Raising them to multiples of g costs g*T(g) - 16, so g*T(g) may be at most 23.
T is at least 3, so no g above 23/3 fits. T never shrinks as g falls,
so when g costs too much, so does everything below it and above 23/T(g).

g  T(g)  cost  jump to
7     4    12        5
5     4     4        5

The last g is the first to cost at most 7, so no larger gcd fits.

Each value rises to the next multiple of 5.

value  raise  becomes
    3      2        5
    4      1        5
    9      1       10
",
    );
}

#[test]
fn arguments() {
    let file = format!("{}/an input.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "3 4\n30 10 20\n").unwrap();
    run(&[&file], "").success().stdout("10\n");
    run(&["-"], "1 1 1").success().stdout("2\n");
    run(&["--version"], "").success().stdout(format!("maxgcd {}\n", env!("CARGO_PKG_VERSION")));
    let help = run(&["--help"], "").success().get_output().stdout.clone();
    assert!(String::from_utf8(help).unwrap().contains("Usage: maxgcd [--explain] [FILE]"));
    run(&["no such file"], "").code(1).stdout("");
    run(&["--fast"], "").code(2).stdout("");
    run(&[&file, &file], "").code(2).stdout("");
}

/// The status and standard error of a run whose standard output is `out`.
fn run_into(out: impl Into<Stdio>) -> (Option<i32>, String) {
    let mut command = std::process::Command::new(BINARY);
    let command = command.stdin(Stdio::piped()).stdout(out).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), b"1 1 1").unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_quietly() {
    assert_eq!(run_into(Stdio::piped()), (Some(0), String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let (status, message) = run_into(std::fs::File::create("/dev/full").unwrap());
    assert_eq!(status, Some(1));
    assert!(message.starts_with("maxgcd: cannot write the output"), "{message}");
}
