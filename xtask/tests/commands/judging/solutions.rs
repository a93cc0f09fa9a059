//! Each program in a problem's `solutions` gets the score on its first line.

use crate::{User, problems};
use std::fs;

#[test]
#[ignore = "needs g++ and python3"]
fn each_solution_gets_its_declared_score() {
    for name in problems() {
        let folder = format!("{}/src/problems/{name}/solutions", env!("CARGO_MANIFEST_DIR"));
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path().display().to_string();
            let source = fs::read_to_string(&path).unwrap();
            assert!(source.lines().count() <= 50, "{path} is too long to teach from");
            let (_, score) = source.lines().next().unwrap().split_once("Score: ").unwrap();
            let quoted = shlex::try_quote(&path).unwrap();
            let how = if path.ends_with(".py") { "--time-limit 2 -- python3" } else { "" };
            let status = i32::from(score != "100");
            let line = format!("Score: {score}/100");
            User::new().expect(&format!("judge {name} {how} {quoted}"), status, &[&line]);
        }
    }
}
