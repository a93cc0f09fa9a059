//! A pupil's line on the sheet, from marks that are made by hand.

use crate::Folder;
use grader::class::{Class, Mark, Marked, Nature, Row, note_copies};
use grader::language::Rejection;
use grader::text::points;
use grader::{FailedTest, SubtaskScore, Summary, Timing, Verdict};
use nanoserde::DeBin;
use std::time::Duration;

fn problems() -> [String; 2] {
    ["sum", "twice"].map(String::from)
}

fn summary(score: f64) -> Summary {
    Summary {
        score,
        is_perfect: false,
        subtasks: Vec::new(),
        ran: 9,
        passed: 0,
        first_failure: None,
        failed_sample: None,
        wrote_instead: None,
        slowest: Timing::default(),
        borderline: None,
        time_limit: Duration::from_secs(1),
        peak_bytes: 0,
        breaks_differ: false,
        toolchain: None,
        variant: None,
    }
}

fn judged(score: f64) -> Mark {
    Mark::Judged(summary(score).into())
}

fn borderline(score: f64, millis: u64) -> Mark {
    let borderline = Some(Timing { test: "7".into(), cpu: Duration::from_millis(millis) });
    Mark::Judged(Summary { borderline, ..summary(score) }.into())
}

fn rejected() -> Mark {
    // Only a compiler can make one otherwise. Zeros read as empty texts and `None`.
    Mark::Rejected(Rejection::deserialize_bin(&[0; 64]).unwrap())
}

fn not_judged() -> Mark {
    Mark::NotJudged("no gcc".into())
}

/// The cells with the total, as in "30,,30", and the notes. The `marks` are in the order of names.
fn row(files: &[&str], marks: &[Mark]) -> (String, String) {
    let folder = files.iter().fold(Folder::of(&[]), |it, file| it.with(&format!("An/{file}"), ""));
    let class = Class::read(&folder.path(""), &problems(), &[]).unwrap();
    let marks = marks.iter().map(|mark| Marked { mark: mark.clone(), feedback: None });
    let row = Row::new(&class.pupils[0], &problems(), marks.collect());
    let cells = row.cells.iter().map(|cell| cell.as_ref().map(|cell| cell.points));
    let shown = cells.chain([row.total]).map(|cell| cell.map(points).unwrap_or_default());
    (shown.collect::<Vec<_>>().join(","), row.all_notes())
}

#[test]
fn the_total_is_the_sum_of_the_cells_as_they_are_shown() {
    let both = ["sum.c", "twice.c"];
    assert_eq!(row(&both, &[judged(30.0), judged(7.5)]), ("30,7.5,37.5".into(), "".into()));
    assert_eq!(row(&both, &[judged(1.0 / 3.0), judged(1.0 / 3.0)]).0, "0.33,0.33,0.66");
    assert_eq!(row(&["twice.c"], &[judged(5.0)]), (",5,5".into(), "".into()));
    assert_eq!(row(&["sum.c"], &[rejected()]), ("0,,0".into(), "sum.c does not compile".into()));
}

#[test]
fn the_total_is_empty_if_an_empty_cell_may_hide_work() {
    for (other, mark, note) in [
        ("twice.c", Some(not_judged()), "twice.c is not judged: no gcc"),
        ("x.c", None, "x.c is not judged: its path does not name one problem"),
        ("x.rar", None, "x.rar is not judged: it is an archive; unpack it"),
        ("twice.jpg", None, "skipped as no source: twice.jpg"),
    ] {
        let marks = Vec::from_iter([judged(1.0)].into_iter().chain(mark));
        assert_eq!(row(&["sum.c", other], &marks), ("1,,".into(), note.into()));
        let marks = [marks, vec![judged(2.0)]].concat();
        assert_eq!(row(&["sum.c", other, "z_twice.c"], &marks), ("1,2,3".into(), note.into()));
    }
    assert_eq!(row(&["sum.c", "sum.exe", "x.md"], &[judged(1.0)]).0, "1,,1");
    assert_eq!(row(&["sum.c", "twice.jpg", "x.rar"], &[judged(1.0)]).0, "1,,");
}

#[test]
fn the_source_with_most_points_counts_and_then_the_one_that_passes_most() {
    let passing = |score, passed| Mark::Judged(Summary { passed, ..summary(score) }.into());
    for (marks, best, cells) in [
        ([judged(3.0), passing(2.0, 8)], 1, "3,,3"),
        ([judged(2.0), judged(3.0)], 2, "3,,3"),
        ([judged(3.0), judged(3.0)], 1, "3,,3"),
        ([passing(0.0, 1), passing(0.0, 2)], 2, "0,,0"),
        ([rejected(), judged(0.0)], 2, "0,,0"),
    ] {
        let note = format!("sum: sum_{best}.c counts, as the best of 2 sources");
        assert_eq!(row(&["sum_1.c", "sum_2.c"], &marks), (cells.into(), note));
    }
}

#[test]
fn a_borderline_time_is_noted_where_it_could_change_the_cell() {
    for (second, note) in [
        (borderline(9.0, 900), Some("sum_2.c is borderline: 0.90 s of 1 s on 7")),
        (borderline(1.0, 1100), Some("sum_2.c is borderline: 1.10 s of 1 s on 7")),
        (borderline(1.0, 1000), None),
    ] {
        let notes = row(&["sum_1.c", "sum_2.c"], &[judged(5.0), second]).1;
        assert_eq!(notes.split("; ").find(|note| note.contains("borderline")), note);
    }
}

#[test]
fn sources_of_two_pupils_that_differ_only_in_white_space_are_noted() {
    let folder = Folder::of(&[])
        .with("An/a.c", "int a = 1;\n")
        .with("An/b.c", "int a = 1;\n")
        .with("An/empty.c", "")
        .with("An/notes.txt", "the same")
        .with("Binh/c.c", "\u{FEFF}int\ta=1;\r\n")
        .with("Chi/a.c", "int a = 2;\n")
        .with("Chi/b.c", "int a = 2;\n")
        .with("Chi/empty.c", "\n")
        .with("Chi/notes.txt", "the same");
    let problems = ["sum".to_owned()];
    let class = Class::read(&folder.path(""), &problems, &[]).unwrap();
    let mut rows = Vec::new();
    for pupil in &class.pupils {
        let sources = pupil.work.iter().filter(|work| work.nature == Nature::Source);
        let marks = sources.map(|_| Marked { mark: judged(0.0), feedback: None });
        rows.push(Row::new(pupil, &problems, marks.collect()));
    }
    note_copies(&mut rows);
    let same = |file, pupil| format!("{file} is the same as a source of {pupil}");
    assert_eq!(rows[0].copies, [same("a.c", "Binh"), same("b.c", "Binh")]);
    assert_eq!(rows[1].all_notes(), same("c.c", "An"));
    assert!(rows[2].copies.is_empty());
}

#[test]
fn a_subtask_says_why_it_lacks_points() {
    let failed = FailedTest { index: 0, name: "7".into(), verdict: Verdict::TimeLimit };
    for (earned, first_failure, is_reached, note) in [
        (10.0, None, true, None),
        (9.999, None, true, None),
        (9.99, None, true, Some("the checker gave only part of the points")),
        (0.0, Some(failed), true, Some("time limit on 7")),
        (0.0, None, false, Some("skipped after an earlier failure")),
    ] {
        let subtask =
            SubtaskScore { number: 1, earned, most: Some(10.0), first_failure, is_reached };
        assert_eq!(subtask.note().as_deref(), note);
    }
}
