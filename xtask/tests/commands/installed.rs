//! `numjudge`, away from cargo and the checkout.

use crate::{User, check};

#[test]
fn its_default_output_is_in_the_users_folders() {
    let user = User::new();
    let cache = user.path("cache");
    let run = |arguments, status, parts: &[&str]| {
        let mut command = user.command(arguments);
        check(
            command.env_remove("CARGO_MANIFEST_DIR").env("XDG_CACHE_HOME", &cache),
            status,
            parts,
        );
    };
    run("--help", 0, &["Usage: numjudge"]);
    run("bench", 1, &["in a clone"]);
    run("gen divxor --format kattis", 0, &["tests in testdata"]);
    assert!(user.path("testdata/divxor/input_validators/validate.rs").exists());
    if cfg!(unix) {
        let saved = format!("saved to {}/numjudge/judge/divxor/0-01-sample.in", cache.display());
        run("judge divxor -- true", 1, &[&saved, "Rerun it: numjudge judge divxor --tests"]);
    }
}

#[test]
#[cfg(unix)]
fn it_judges_without_a_cache() {
    let user = User::new();
    let mut command = user.command("judge divxor -- true");
    command.env_remove("CARGO_MANIFEST_DIR").env("XDG_CACHE_HOME", user.path("sample.in"));
    check(&mut command, 1, &["Score: 0/100", "Token 1: expected 1"]);
}
