use crate::{expect, problems};
use assert_cmd::Command;
use std::fs;

#[test]
fn each_bundle_compiles_cleanly_and_passes_every_test() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    for name in problems() {
        expect(dir, &["bundle", name, "--out", "main.rs"], 0, &[]);
        let source = fs::read_to_string(dir.join("main.rs")).unwrap();
        assert!(source.len() < 64_000 && source.contains("mod avx2"));
        for unwanted in [
            "cfg(test)",
            "assert_eq!(numtheory",
            "```",
            "mod cli",
            "mod explain",
            "mod sieve",
            "mod table",
        ] {
            assert!(!source.contains(unwanted), "{name} has {unwanted}");
        }
        for flags in [["--edition=2024", "--emit=metadata"], ["--edition=2021", "-O"]] {
            Command::new("rustc")
                .current_dir(dir)
                .args(flags)
                .arg("main.rs")
                .assert()
                .success()
                .stderr("");
        }

        expect(dir, &["gen", name, "--out", "."], 0, &[]);
        let paths = fs::read_dir(dir.join(name)).unwrap().map(|entry| entry.unwrap().path());
        for input in paths.filter(|path| path.extension().unwrap() == "in") {
            let answer = fs::read(input.with_extension("out")).unwrap();
            Command::new(dir.join("main"))
                .pipe_stdin(input)
                .unwrap()
                .assert()
                .success()
                .stdout(answer);
        }
    }
}
