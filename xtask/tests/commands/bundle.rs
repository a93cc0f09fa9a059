use crate::{User, problems};
use assert_cmd::Command;
use std::fs;

#[test]
fn each_bundle_compiles_cleanly_and_passes_every_test() {
    let user = User::new();
    for name in problems() {
        user.expect(&format!("bundle {name} --out main.rs"), 0, &[]);
        let source = user.read("main.rs");
        assert!(source.len() < 58_000 && source.contains("mod avx2"));
        for unwanted in [
            "cfg(test)",
            "```",
            "mod cli",
            "mod explain",
            "mod sieve",
            "mod plain",
            "fn write_table",
        ] {
            assert!(!source.contains(unwanted), "{name} has {unwanted}");
        }
        for flags in [["--edition=2024", "--emit=metadata"], ["--edition=2021", "-O"]] {
            let mut rustc = Command::new("rustc");
            rustc
                .current_dir(user.path(""))
                .args(flags)
                .arg("main.rs")
                .assert()
                .success()
                .stderr("");
        }

        user.expect(&format!("gen {name} --out ."), 0, &[]);
        for file in user.list(name).iter().filter(|file| file.ends_with(".in")) {
            let input = user.path(name).join(file);
            let answer = fs::read(input.with_extension("out")).unwrap();
            let mut solver = Command::new(user.path("main"));
            solver.pipe_stdin(input).unwrap().assert().success().stdout(answer);
        }
    }
}

#[test]
fn only_its_own_unedited_file_is_replaced_without_force() {
    let user = User::new();
    user.write("main.rs", "mine");
    user.expect("bundle maxgcd --out main.rs", 1, &["main.rs exists", "--force"]);
    assert_eq!(user.read("main.rs"), "mine");
    user.expect("bundle maxgcd --out main.rs --force", 0, &[]);
    user.expect("bundle divxor --out ./main.rs", 0, &[]);
    assert!(user.read("main.rs").contains("mod divxor"));

    let edited = user.read("main.rs").replace("mod divxor", "mod DIVXOR");
    user.write("main.rs", &edited);
    user.expect("bundle divxor --out main.rs", 1, &["--force"]);
    assert_eq!(user.read("main.rs"), edited);
    user.expect("bundle divxor --out . --force", 1, &["is a folder"]);
    user.expect("bundle divxor --out sample.in/a.rs --force", 1, &["sample.in is no folder"]);
    assert_eq!(user.list(""), ["main.rs", "sample.in"]);
}

#[test]
fn a_copy_of_the_same_bundle_is_no_obstacle() {
    let user = User::new();
    user.write("main.rs", user.expect("bundle maxgcd", 0, &[]));
    user.expect("bundle maxgcd --out main.rs", 0, &[]);
    user.expect("bundle divxor --out main.rs", 1, &["--force"]);
}

#[test]
#[cfg(unix)]
fn links_and_devices_are_written_through() {
    let user = User::new();
    user.expect("bundle maxgcd --out /dev/stdout", 0, &["mod maxgcd"]);
    std::os::unix::fs::symlink("sample.in", user.path("link")).unwrap();
    user.expect("bundle maxgcd --out link", 1, &["--force"]);
    user.expect("bundle maxgcd --out link --force", 0, &[]);
    assert!(user.read("sample.in").contains("mod maxgcd"));
}
