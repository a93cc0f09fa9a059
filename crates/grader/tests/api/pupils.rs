//! Who handed in what, and for which problem.

use crate::{Folder, assert_error, zipped};
use grader::class::{Class, Nature, Pupil, Work, handed_in};
use std::path::Path;

const ONE: &[&str] = &["sum"];
const TWO: &[&str] = &["sum", "twice"];

fn read(path: &Path, problems: &[&str]) -> anyhow::Result<Class> {
    Class::read(path, &Vec::from_iter(problems.iter().map(|&name| name.into())), &[])
}

/// A line for each pupil, such as "An: a.c for sum, b.c for ?".
fn listing(path: &Path, problems: &[&str]) -> Vec<String> {
    let of_work = |work: &Work| {
        format!("{} for {}", work.name, work.problem.map_or("?", |place| problems[place]))
    };
    let of_pupil = |pupil: &Pupil| {
        format!("{}: {}", pupil.name, Vec::from_iter(pupil.work.iter().map(of_work)).join(", "))
    };
    read(path, problems).unwrap().pupils.iter().map(of_pupil).collect()
}

#[track_caller]
fn assert_folder_reads(files: &[&str], problems: &[&str], expected: &[&str]) {
    assert_eq!(listing(&Folder::of(files).path(""), problems), expected);
}

fn zip_of(files: &[&str]) -> Vec<u8> {
    zipped(&Vec::from_iter(files.iter().map(|&name| (name, &b""[..]))))
}

#[test]
fn each_folder_is_a_pupil_in_the_order_of_their_names() {
    assert_folder_reads(
        &["p10/Twice/main.c", "P9/a.c", "p8.b/SUM.c", "Sumit/a.c", "zed sum/a.c"],
        TWO,
        &[
            "p8.b: SUM.c for sum",
            "P9: a.c for ?",
            "p10: Twice/main.c for twice",
            "Sumit: a.c for ?",
            "zed sum: a.c for sum",
        ],
    );
}

#[test]
fn pupils_who_go_by_numbers_are_in_the_order_of_those() {
    assert_folder_reads(&["10.c", "9.c"], ONE, &["9: 9.c for sum", "10: 10.c for sum"]);
}

#[test]
fn a_problems_name_that_is_in_a_path_by_chance_does_not_count() {
    let letters = &["A", "B", "C"][..];
    for (problems, file, problem) in [
        (letters, "B/main.py", "B"),
        (letters, "B/sol.cpp", "B"),
        (letters, "a.c", "A"),
        (letters, "B/main.c", "B"),
        (letters, "TaskB.java", "B"),
        (letters, "main.py", "?"),
        (letters, "MAIN.PY", "?"),
        (letters, "v1.b/Makefile", "B"),
        (&["1", "2"], "bai2.c", "2"),
        (&["bai1", "bai2"], "bai10.c", "?"),
        (TWO, "mysum.c", "sum"),
        (TWO, "twice/sum.c", "sum"),
        (TWO, "twice/checksum.c", "?"),
        (TWO, "sum and twice/mytwice.c", "twice"),
        (TWO, "summer/mytwice.c", "twice"),
    ] {
        let expected = format!("An: {file} for {problem}");
        assert_folder_reads(&[&format!("An/{file}")], problems, &[&expected]);
    }
}

#[test]
fn a_lone_problems_name_is_not_cut_out_of_a_pupils() {
    let pupils = |files: &[&str], problem| {
        let class = read(&Folder::of(files).path(""), &[problem]).unwrap();
        Vec::from_iter(class.pupils.into_iter().map(|pupil| pupil.name))
    };
    assert_eq!(pupils(&["an.c", "nam.c", "mai_a.c"], "A"), ["an", "mai", "nam"]);
    assert_eq!(pupils(&["Minh.c", "AnMin.c"], "min"), ["An", "Minh"]);
    assert_folder_reads(&["ansum.c"], TWO, &["an: ansum.c for sum"]);
}

#[test]
fn loose_files_go_to_the_pupil_that_they_name() {
    assert_folder_reads(
        &["An/a.md", "an_sum.c", "TWICE-an.c", "an_old.c", "anh.c", "binh_sum.cpp.txt"],
        TWO,
        &[
            "An: a.md for ?, TWICE-an.c for twice, an_sum.c for sum, an_old.c for ?",
            "anh: anh.c for ?",
            "binh: binh_sum.cpp.txt for sum",
        ],
    );
    assert_folder_reads(
        &["le an 2.c", "le an_sum.c", "le_sum.c", "mai_sum.jpg"],
        TWO,
        &[
            "le: le_sum.c for sum",
            "le an: le an_sum.c for sum, le an 2.c for ?",
            "mai: mai_sum.jpg for sum",
        ],
    );
}

#[test]
fn what_follows_the_problem_is_a_remark_only_after_a_known_pupil() {
    assert_folder_reads(
        &["7b_sum_binh.c", "7b_sum_chi.c", "an_sum_slow.c", "an_twice_v2.c"],
        TWO,
        &[
            "7b binh: 7b_sum_binh.c for sum",
            "7b chi: 7b_sum_chi.c for sum",
            "an: an_twice_v2.c for twice, an_sum_slow.c for sum",
        ],
    );
}

#[test]
fn with_one_problem_a_loose_file_needs_only_its_pupils_name() {
    assert_folder_reads(
        &["An.c", "an.py", "an_2.c", "b.v.cpp.txt", "c.py.c"],
        ONE,
        &[
            "An: An.c for sum, an.py for sum",
            "an_2: an_2.c for sum",
            "b.v: b.v.cpp.txt for sum",
            "c.py: c.py.c for sum",
        ],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn of_two_pupils_whose_names_differ_in_case_a_file_goes_to_its_own() {
    assert_folder_reads(
        &["AN/a.c", "An/a.c", "AN_sum.c"],
        ONE,
        &["An: a.c for sum", "AN: a.c for sum, AN_sum.c for sum"],
    );
}

#[test]
fn moodles_numbers_are_kept_only_for_namesakes() {
    let folder = Folder::of(&[
        "An_1_assignsubmission_file/sum.c",
        "An_1_assignsubmission_onlinetext_/onlinetext.html",
        "Mai_2_assignsubmission_file_sum.c",
        "Mai_3_assignsubmission_file_twice/a.c",
    ])
    .with("Nam_4_assignsubmission_file_.zip", zip_of(&["sum.c"]))
    .with("Oanh_5_assignsubmission_file_twice.zip", zip_of(&["a.c"]));
    let expected = [
        "An: sum.c for sum, onlinetext.html for ?",
        "Mai (2): sum.c for sum",
        "Mai (3): a.c for ?",
        "Nam: sum.c for sum",
        "Oanh: twice.zip/a.c for twice",
    ];
    assert_eq!(listing(&folder.path(""), TWO), expected);
}

#[test]
fn zips_from_any_system_are_opened() {
    let folder = Folder::of(&["An/sum.c"])
        .with("An.zip", zip_of(&["twice\\a.c"]))
        .with("Binh/Twice.ZIP", zip_of(&["a.c", "__MACOSX/._a.c", ".DS_Store"]))
        .with("Binh/.old.zip", zip_of(&["sum.c"]))
        .with("Chi.zip", "cut short");
    let expected = [
        "An: sum.c for sum, twice/a.c for twice",
        "Binh: .old.zip for ?, Twice.ZIP/a.c for twice",
        "Chi: Chi.zip for ?",
    ];
    assert_eq!(listing(&folder.path(""), TWO), expected);
    let class = read(&folder.path(""), TWO).unwrap();
    let nature = &class.pupils[2].work[0].nature;
    assert!(matches!(nature, Nature::Unusable(why) if why.contains("it is no zip")));
}

#[test]
fn a_lone_folder_in_a_zip_is_the_class_or_else_a_pupil() {
    for (files, problems, pupils) in [
        (&["7b/an/a.c", "7b/binh/a.c"][..], TWO, &["an", "binh"][..]),
        (&["7b/an.zip", "7b/binh.zip", "__MACOSX/._7b"], TWO, &["an", "binh"]),
        (&["7b/an_sum.c", "7b/binh_sum.c"], TWO, &["an", "binh"]),
        (&["7b/an.c", "7b/binh.c"], ONE, &["an", "binh"]),
        (&["class/an/a.c"], TWO, &["an"]),
        (&["an/sum/a.c", "an/twice/a.c"], TWO, &["an"]),
        (&["an/a.c", "an/b.c"], TWO, &["an"]),
        (&["an/src/a.c", "an/.git/a", "an/venv/a"], TWO, &["an"]),
        (&["an_1_assignsubmission_file/a.c", "an_1_assignsubmission_file/b.c"], ONE, &["an"]),
        (&["an.c"], ONE, &["an"]),
    ] {
        let folder = Folder::of(&[]).with("class.zip", zip_of(files));
        let class = read(&folder.path("class.zip"), problems).unwrap();
        assert_eq!(Vec::from_iter(class.pupils.iter().map(|it| &it.name)), pupils, "{files:?}");
    }
}

#[test]
fn what_is_nobodys_work_is_listed() {
    let files = ["An/a.c", ".git/a", "marks/a.html", "venv/a.py", "readme.txt", "sum.pdf"];
    let folder = Folder::of(&files);
    let class = Class::read(&folder.path(""), &["sum".into()], &[folder.path("marks")]).unwrap();
    assert_eq!(class.skipped, [".git", "marks", "venv", "sum.pdf", "readme.txt"]);
    assert_eq!(class.pupils.len(), 1);
}

#[test]
fn a_source_has_its_short_name_and_may_include_its_pupils_files() {
    let folder = Folder::of(&["An/src/a.c", "Binh/a.c"]);
    let class = read(&folder.path(""), ONE).unwrap();
    let source = class.pupils[0].source(&class.pupils[0].work[0]);
    assert_eq!((&*source.name, source.own), ("src/a.c", vec![folder.path("An")]));
}

#[test]
fn a_file_is_a_source_or_may_be_one_or_is_none() {
    for (file, expected) in [
        ("a.CPP", "source"),
        ("in/a.py", "source"),
        ("a.rar", "it is an archive"),
        ("a.cpp.txt", "its name ends in .txt"),
        ("a.kt", "we have no language for .kt"),
        ("a.txt", "none"),
        ("a.cpp.bak", "none"),
        ("a.cpp~", "none"),
        ("Makefile", "none"),
        ("a.inp", "none"),
        ("a.ans", "none"),
        ("venv/a.py", "none"),
        ("env/pyvenv.cfg", "none"),
        ("venv", "none"),
    ] {
        let handed = handed_in(&Folder::of(&[file]).path("")).unwrap();
        let found = match &handed[0].nature {
            Nature::Source => "source",
            Nature::Unusable(why) => why,
            Nature::Other => "none",
        };
        assert!(found.starts_with(expected), "{file}: {found}");
    }
    let folder = Folder::of(&["env/pyvenv.cfg", "env/bin/activate_this.py"]);
    assert_eq!(handed_in(&folder.path("")).unwrap().len(), 1);
}

#[test]
fn what_is_no_class_is_refused() {
    let folder = Folder::of(&["by problem/SUM/an.c", "empty/readme.txt"]);
    assert_error(read(&folder.path("by problem"), ONE), "SUM is a problem");
    assert_error(read(&folder.path("empty"), ONE), "it has no pupils");
    assert_error(read(&folder.path("empty/readme.txt"), ONE), "neither a folder nor a zip");
}

#[test]
fn zips_may_lie_three_deep() {
    let nested = |depth| {
        let zip = (1..depth).fold(zip_of(&["a.c"]), |inner, _| zipped(&[("a.zip", &inner)]));
        Folder::of(&[]).with("An.zip", zip)
    };
    assert_eq!(listing(&nested(3).path(""), ONE), ["An: a.zip/a.zip/a.c for sum"]);
    assert_error(read(&nested(4).path(""), ONE), "lies in 3 other zips");
}

#[test]
fn one_zip_that_is_too_large_refuses_the_class() {
    let mut zip = zip_of(&["a.c"]);
    let directory = zip.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&(3u32 << 30).to_le_bytes());
    let folder = Folder::of(&[]).with("An.zip", zip);
    assert_error(read(&folder.path(""), ONE), "with An.zip, it unpacks to over 2 GB");
}

#[test]
fn a_crowd_of_pupils_or_of_files_is_refused() {
    let add = |folder: Folder, i| folder.with(&format!("An/{i}_{i}_assignsubmission_file_a.c"), "");
    let folder = (0..1000).fold(Folder::of(&[]), add);
    assert_eq!(read(&folder.path(""), ONE).unwrap().pupils[0].work.len(), 1000);
    let folder = add(folder, 1000);
    assert_error(read(&folder.path(""), ONE), "An: there are over 1000 files");
    let folder = (1001..2000).fold(folder, add);
    assert_eq!(read(&folder.path("An"), ONE).unwrap().pupils.len(), 2000);
    assert_error(read(&add(folder, 2000).path("An"), ONE), "over 2000 pupils");
}
