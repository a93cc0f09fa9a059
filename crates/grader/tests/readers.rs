//! Seeded random problems, written in every layout, must read back as they were made.

use grader::files::zip::{Allowance, unpack};
use grader::problem::{Opened, Problem, TestResult};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::fs;
use std::io::Write;
use std::path::Path;

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).with_file_name("")).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
}

/// `text` as any editor may save it.
fn saved(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = if rng.random() { text.replace('\n', "\r\n") } else { text.into() };
    match rng.random_range(0..3) {
        0 => text.into(),
        1 => format!("\u{FEFF}{text}").into(),
        _ => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    }
}

/// Test `i` has the input `i\n7\n` and the answer `-i\n`. Returns `i` for each, in order.
fn numbers(problem: &Problem) -> Vec<usize> {
    let number = |test: &grader::problem::Test| {
        let input = String::from_utf8(test.input.read().unwrap().into()).unwrap();
        let number = input.strip_suffix("\n7\n").unwrap();
        assert_eq!(*test.answer.read().unwrap(), *format!("-{number}\n").as_bytes());
        let spare = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(fs::read_to_string(test.input.as_file(spare.path()).unwrap()).unwrap(), input);
        number.parse().unwrap()
    };
    problem.tests.iter().map(number).collect()
}

fn write_test(folder: &Path, (input, answer): (&str, &str), i: usize, rng: &mut Rng) {
    write(folder, &input.replace('#', &i.to_string()), saved(&format!("{i}\n7\n"), rng));
    write(folder, &answer.replace('#', &i.to_string()), saved(&format!("-{i}\n"), rng));
}

#[test]
fn every_naming_gives_each_input_its_own_answer_in_order() {
    let namings = [
        ("#.in", "#.out"),
        ("sum.#.IN", "SUM.#.ans"),
        ("#.in.txt", "#.out.txt"),
        ("Test#/SUM.INP", "Test#/sum.out"),
        ("in/#", "out/#"),
        ("in/case#.txt", "out/case#.txt"),
        ("deep/in/#.in", "deep/out/#.out"),
        ("input/input#.txt", "output/output#.txt"),
        ("in/test.#", "out/test.#"),
        ("tests/#", "tests/#.a"),
    ];
    let mut rng = Rng::seed_from_u64(0);
    for naming in namings.repeat(5) {
        let dir = tempfile::tempdir().unwrap();
        let count = rng.random_range(1..25);
        (1..=count).for_each(|i| write_test(dir.path(), naming, i, &mut rng));
        write(dir.path(), "statement.pdf", "");
        write(dir.path(), "__MACOSX/._1.in", "");
        let opened = Opened::new(dir.path()).unwrap();
        assert_eq!(numbers(&opened.problem), Vec::from_iter(1..=count), "{naming:?}");
        assert_eq!(opened.skipped, ["statement.pdf"]);

        let side = *[naming.0, naming.1].choose(&mut rng).unwrap();
        let lost = side.replace('#', &rng.random_range(1..=count).to_string());
        fs::remove_file(dir.path().join(&lost)).unwrap();
        assert!(Opened::new(dir.path()).is_err(), "without {lost}");
    }
}

#[test]
fn every_layout_gives_the_points_of_the_subtasks_whose_tests_all_pass() {
    let mut rng = Rng::seed_from_u64(1);
    for _ in 0..40 {
        let dir = tempfile::tempdir().unwrap();
        let [plain, petlja, kattis] =
            ["plain", "petlja", "kattis"].map(|name| dir.path().join(name));
        let (mut toml, mut yaml) = (String::new(), String::from("type: subtask\ngroups:\n"));
        for i in 1..=12 {
            write_test(&plain, ("#.in", "#.out"), i, &mut rng);
            write_test(&petlja, ("testcases/#.in", "testcases/#.out"), i, &mut rng);
        }
        let mut subtasks = Vec::new();
        for group in 0..rng.random_range(1..5) {
            let points = rng.random_range(1..50);
            let mut tests: Vec<usize> = (1..12).filter(|_| rng.random_ratio(1, 4)).collect();
            tests.push(12);
            let names: Vec<String> = tests.iter().map(usize::to_string).collect();
            toml += &format!("[[subtask]]\npoints = {points}\ntests = {names:?}\n");
            yaml += &format!("- {{score: {points}, testcases: {tests:?}}}\n");
            let folder = kattis.join(format!("data/secret/{group}"));
            write(
                &folder,
                "testdata.yaml",
                saved(&format!("grader_flags: min\naccept_score: {points}\n"), &mut rng),
            );
            tests.iter().for_each(|&i| write_test(&folder, ("#.in", "#.ans"), i, &mut rng));
            subtasks.push((points, tests));
        }
        write(&plain, "problem.toml", saved(&toml, &mut rng));
        write(&petlja, "scoring.yaml", saved(&yaml, &mut rng));
        write(&kattis, "problem.yaml", saved("type: scoring\n", &mut rng));
        write(&kattis, "data/testdata.yaml", "on_reject: continue");

        for folder in [plain, petlja, kattis] {
            let problem = Opened::new(&folder).unwrap().problem;
            let numbers = numbers(&problem);
            for _ in 0..10 {
                let passes: Vec<bool> = (0..=12).map(|_| rng.random_ratio(5, 6)).collect();
                let won = subtasks.iter().filter(|(_, tests)| tests.iter().all(|&i| passes[i]));
                let result = |test: usize| TestResult {
                    accepted: passes[numbers[test]],
                    checker_points: None,
                };
                assert_eq!(
                    problem.scoring.tally(&result).points,
                    f64::from(won.map(|it| it.0).sum::<u32>())
                );
            }
        }
    }
}

const FILE: u32 = 0o100_644;
const LINK: u32 = 0o120_777;

/// An uncompressed zip with exactly these names.
fn zip(members: &[(&[u8], u32, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for &(name, mode, bytes) in members {
        let file = archive.new_file(rawzip::path::EntryPath::verbatim(name));
        let (mut entry, config) = file.unix_permissions(mode).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// Unpacks `bytes` into `inside`, in a folder that also has the file `outside`.
fn unpacked(bytes: &[u8]) -> (tempfile::TempDir, anyhow::Result<()>) {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), "outside", "mine");
    write(dir.path(), "a.zip", bytes);
    let result =
        unpack(&dir.path().join("a.zip"), &dir.path().join("inside"), &mut Allowance::new(5, 1));
    assert_eq!(fs::read_to_string(dir.path().join("outside")).unwrap(), "mine");
    assert!(fs::read_dir(&dir).unwrap().count() <= 3);
    (dir, result)
}

#[test]
#[cfg(unix)]
fn a_zip_reaches_nothing_outside_its_folder() {
    for name in ["../outside", "a/../../new", "..\\new", "/new"] {
        let error = unpacked(&zip(&[(name.as_bytes(), FILE, b"theirs")])).1.unwrap_err();
        assert!(error.to_string().contains("leads out of it"), "{error}");
    }
    let _ = unpacked(&zip(&[(b"up", LINK, b".."), (b"up/new", FILE, b"")]));

    let (dir, result) = unpacked(&zip(&[
        (b"second", LINK, b"b/first"),
        (b"b/first", LINK, b"../a/file"),
        (b"a\\file", FILE, b"text"),
        (b"out", LINK, b"../outside"),
    ]));
    result.unwrap();
    assert_eq!(fs::read_to_string(dir.path().join("inside/second")).unwrap(), "text");
    assert!(fs::read(dir.path().join("inside/out")).is_err());
}

#[test]
fn a_zip_is_held_to_the_sizes_that_it_declares() {
    let names: Vec<[u8; 1]> = (b'a'..=b'f').map(|letter| [letter]).collect();
    let many: Vec<_> = names.iter().map(|name| (&name[..], FILE, &b""[..])).collect();
    unpacked(&zip(&many[..5])).1.unwrap();
    assert_eq!(unpacked(&zip(&many)).1.unwrap_err().to_string(), "it has over 5 files");

    let declaring = |size: u32| {
        let mut bytes = zip(&[(b"a", FILE, &[0; 1000])]);
        let directory = bytes.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        unpacked(&bytes)
    };
    let (dir, result) = declaring((1 << 30) + 1);
    assert_eq!(result.unwrap_err().to_string(), "it unpacks to over 1 GB");
    assert!(!dir.path().join("inside").exists());
    let (dir, result) = declaring(10);
    assert!(result.is_err() && dir.path().join("inside/a").metadata().unwrap().len() <= 11);
}

#[test]
fn a_damaged_zip_is_an_error_or_has_the_right_bytes() {
    let mut rng = Rng::seed_from_u64(2);
    for _ in 0..300 {
        let mut bytes = zip(&[(b"1.in", FILE, b"1 2\n"), (b"1.out", FILE, b"3\n")]);
        let place = rng.random_range(0..bytes.len());
        bytes[place] = rng.random();
        if let (dir, Ok(())) = unpacked(&bytes)
            && let Ok(answer) = fs::read(dir.path().join("inside/1.out"))
        {
            assert_eq!(answer, b"3\n");
        }
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), "1.out", "");
    fs::File::create(dir.path().join("1.in")).unwrap().set_len((1 << 30) + 1).unwrap();
    let error = Opened::new(dir.path()).err().unwrap();
    assert!(format!("{error:#}").contains("is over 1 GB"));
}
