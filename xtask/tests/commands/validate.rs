use crate::User;

#[test]
fn names_the_subtasks_or_the_first_fault() {
    let cases = [
        ("maxgcd", "2 4\n1 300000\n", "valid, fits subtasks 1, 2\n"),
        ("maxgcd", "2 5\n1 1\n", "valid, fits subtask 2\n"),
        ("maxgcd", "6 1\n1 1 1 1 1 1\n", "valid, fits subtask 2\n"),
        ("maxgcd", "", "line 1, column 1: expected n, found the end of the file"),
        ("maxgcd", "\u{FEFF}2 1\n1 1\n", "line 1, column 1: expected n, found a byte-order mark"),
        ("maxgcd", "2  1\n1 1\n", "line 1, column 3: expected k, found a space"),
        ("maxgcd", "2 1\r\n1 1\r\n", "line 1, column 4: expected a line feed, found a carriage"),
        ("maxgcd", "2 1\n1 01\n", "line 2, column 3: a value has a leading zero"),
        ("maxgcd", "2 1\n1 1", "line 2, column 4: expected a line feed, found the end"),
        ("maxgcd", "2 1\n1 1 \n", "line 2, column 4: expected a line feed, found a space"),
        ("maxgcd", "2 1\n1\n", "line 2, column 2: expected a space, found a line feed"),
        ("maxgcd", "2 1\n1 1\nx", "line 3, column 1: expected the end of the file, found 'x'"),
        ("maxgcd", "1 1\n1\n", "n must be between 2 and 300000"),
        ("maxgcd", "2 0\n1 1\n", "k must be between 1 and"),
        ("maxgcd", "2 18446744073709551617\n1 1\n", "k must be between 1 and"),
        ("maxgcd", "2 1\n1 300001\n", "between 1 and 300000 (value 2 of 2)"),
        ("divxor", "997 2\n1 997\n", "valid, fits subtasks 1, 2, 3, 4, 5\n"),
        ("divxor", "1000000007 2\n1 1000000007\n", "valid, fits subtask 5\n"),
        ("divxor", "15 2\n1 15\n", "line 2: the divisor 3 is missing"),
        ("divxor", "897612484786617600 103680\n", "k must be between 1 and 100000"),
    ];
    let user = User::new();
    for (problem, text, message) in cases {
        user.write("a.in", text);
        let status = i32::from(!message.starts_with("valid"));
        user.expect(&format!("validate {problem} a.in"), status, &[message]);
    }
    user.expect("validate divxor no.in a.in", 1, &["no.in: cannot", "a.in: line"]);
}

#[test]
fn a_folder_stands_for_its_inputs() {
    let user = User::new();
    user.write("t/deep/2.in", "2 0\n1 1\n");
    user.write("t/1.in", "2 1\n1 1\n");
    user.write("t/1.out", "1\n");
    let text = user.expect("validate maxgcd t", 1, &["t/1.in: valid", "t/deep/2.in: line 1"]);
    assert_eq!(text.lines().count(), 2);
}
