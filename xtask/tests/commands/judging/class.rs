use crate::User;

fn rows(csv: &str) -> Vec<Vec<String>> {
    let csv = csv.strip_prefix('\u{FEFF}').unwrap().as_bytes();
    let records = csv::ReaderBuilder::new().has_headers(false).from_reader(csv).into_records();
    records.map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn each_source_gets_a_row_whatever_happens_to_the_others() {
    let user = User::new();
    let partial = include_bytes!("../../programs/misbehaving.rs");
    user.write("class/Đặng, Ђорђе/sol.rs", [b"\xEF\xBB\xBF// \xF0\xE8\n", &partial[..]].concat());
    user.write("class/notes.txt", "");
    user.write("class/.git/hidden.rs", "");
    user.write("=broken.rs", "fn main() { nonsense }");
    let judge = "judge maxgcd =broken.rs class --csv marks.csv";
    user.expect(judge, 1, &["class/Đặng, Ђорђе/sol.rs  30  ", "skipped as no source: 1"]);

    let [titles, broken, partial] = &rows(&user.read("marks.csv"))[..] else { panic!() };
    assert_eq!(titles[..4], ["File", "Subtask 1", "Subtask 2", "Total"]);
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
