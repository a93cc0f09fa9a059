//! Seeded random problems, written in every layout, must read back as they were made.

use crate::write;
use grader::problem::{Opened, Problem, TestResult};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::fs;
use std::path::Path;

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
    for _ in 0..15 {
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
