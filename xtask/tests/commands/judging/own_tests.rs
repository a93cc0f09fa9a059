//! `judge --tests`.

use crate::User;

#[test]
fn files_are_read_as_people_save_them() {
    let user = User::new();
    let utf16: Vec<u8> = "\u{FEFF}3 6\r\n3 4 9".encode_utf16().flat_map(u16::to_le_bytes).collect();
    user.write("t/TEST01/MAXGCD.INP", utf16);
    user.write("t/TEST01/maxgcd.Out", "\u{FEFF}5 \r\n");
    user.write("t/b.in", "3 6 \n3 4 9  \n\n");
    user.write("t/notes.txt", "no test");
    user.write("t/._b.in", "\0\u{5}");
    let strict = r#"-- sh -c 'cmp - sample.in && echo 5'"#;
    let text = user.expect(&format!("judge maxgcd --tests t --tests sample.in {strict}"), 0, &[]);
    assert!(text.starts_with("Passed: 3/3\n") && !text.contains("Score"), "{text}");
}

#[test]
fn the_answer_beside_an_input_counts_and_a_disagreement_is_noted() {
    let user = User::new();
    user.write("SAMPLE.ANS", "6");
    user.write("z.in", "3 6 3 4 9");
    let parts = ["SAMPLE.ANS disagrees", "Passed: 1/2", "expected 6, got 5", "--tests sample.in"];
    user.expect("judge maxgcd --tests sample.in --tests z.in -- echo 5", 1, &parts);
}

#[test]
fn a_subtask_picks_the_tests_that_fit_it() {
    let user = User::new();
    user.write("large.in", "2 5 1 1");
    user.expect("judge maxgcd --tests . --subtask 1 -- echo 5", 0, &["Passed: 1/1"]);
    user.expect("judge maxgcd --tests . --subtask 2 -- echo 5", 1, &["Passed: 1/2"]);
    user.expect("judge maxgcd --tests large.in --subtask 1 -- echo 5", 1, &["none of the tests"]);
}

#[test]
fn a_bad_input_is_refused_by_name() {
    let user = User::new();
    for (text, message) in [
        ("9999999999 1 1", "bad.in: n must be between 2 and 300000"),
        ("2 1 1 300001", "bad.in: a value must be between 1 and 300000 (value 2 of 2)"),
        ("2 1 1", "bad.in: too few numbers"),
        ("2 1\n1,5", "bad.in: line 2, column 2"),
    ] {
        user.write("bad.in", text);
        user.expect("judge maxgcd --tests bad.in -- true", 1, &[message]);
    }
    user.write("empty/notes.txt", "");
    user.expect("judge maxgcd --tests empty -- true", 1, &["empty has no tests"]);
    user.expect("judge maxgcd --tests absent -- true", 1, &["absent: "]);
}

#[test]
fn every_test_that_a_shell_or_a_link_gives_counts() {
    let user = User::new();
    user.write("a.rs", "fn main() { println!(\"5\") }");
    user.write("t/1/a.in", "3 6 3 4 9");
    user.write("t/2/a.in", "2 5 1 1");
    user.write("t/2/a.out", "3");
    user.link("all/linked", "../t");
    user.link("t/loop", "..");
    for arguments in [
        "--tests t/1/a.in t/2/a.in a.rs",
        "a.rs --tests t/1/a.in t/2/a.in t/2/a.out",
        "--tests t/1 t/2 -- echo 5",
        "--tests t -- echo 5",
    ] {
        user.expect(&format!("judge maxgcd --csv /dev/null {arguments}"), 1, &["Passed: 1/2"]);
    }
    std::fs::remove_file(user.path("t/loop")).unwrap();
    user.expect("judge maxgcd --tests all -- echo 5", 1, &["Passed: 1/2"]);
}

#[test]
fn a_built_program_is_no_answer() {
    let user = User::new();
    user.write("a.in", "3 6 3 4 9");
    user.write("a.out", b"\x7FELF\x02\x01\xFF");
    user.expect("judge maxgcd --tests a.in -- echo 5", 0, &["Passed: 1/1"]);
}
