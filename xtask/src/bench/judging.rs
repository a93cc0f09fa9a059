//! The rows that time `judge`, from an edited source to its verdict, against oj and dmoj-cli.

use super::programs::compile;
use super::race::{Entrant, race};
use super::{Bench, Row, Times};
use crate::problems::{BuiltIn, Rules};
use anyhow::{Context, Result, ensure};
use grader::cores;
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;
use which::which;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Built,
    RightSource,
    SlowSource,
}

pub fn rows(problem: &'static dyn BuiltIn) -> Vec<Row> {
    let rules = problem.rules();
    let row = |(name, entry): (&str, Entry)| Row {
        group: format!("{}, judging", rules.name),
        name: name.into(),
        time: Box::new(move |bench| time(bench, rules, entry)),
    };
    let entries = [
        ("a built program", Entry::Built),
        ("a right source with bits/stdc++.h", Entry::RightSource),
        ("a source that is too slow", Entry::SlowSource),
    ];
    entries.map(row).into()
}

/// The baseline is the faster of the peers that are installed.
fn time(bench: &Bench, rules: &Rules, entry: Entry) -> Result<Times> {
    let name = rules.name;
    let folder = bench.scratch.path();
    let xtask = std::env::current_exe()?;
    let original = bench.checkout.join(match entry {
        Entry::SlowSource => format!("benches/baselines/{name}_too_slow.cpp"),
        _ => format!("xtask/src/problems/{name}/solutions/full.cpp"),
    });
    let text = fs::read_to_string(&original)?;
    let source = folder.join("edited.cpp");
    let edits = Cell::new(0);
    let edit = || {
        edits.set(edits.get() + 1);
        fs::write(&source, format!("#include <bits/stdc++.h>\n{text}\nint edit{};\n", edits.get()))
    };
    let program = folder.join("judged");
    compile(&original, &program)?;
    for format in ["plain", "dmoj"] {
        let mut generate = Command::new(&xtask);
        printing(
            "tests in",
            generate.args(["gen", name, "--format", format, "--out"]).arg(folder.join(format)),
        )?;
    }

    let ours = || {
        edit()?;
        let mut judge = Command::new(&xtask);
        match entry {
            Entry::Built => judge.args(["judge", name, "--"]).arg(&program),
            _ => judge.args(["judge", name]).arg(&source),
        };
        printing("Score: ", &mut judge)
    };
    let oj = || {
        if entry != Entry::Built {
            edit()?;
            compile(&source, &program)?;
        }
        oj(rules, folder, &program)
    };
    let dmoj = || {
        edit()?;
        dmoj(rules, folder, &source)
    };
    let mut entrants: Vec<Entrant> = vec![Box::new(ours)];
    if which("oj").is_ok() {
        entrants.push(Box::new(oj));
    }
    if which("dmoj-cli").is_ok() && entry != Entry::Built {
        entrants.push(Box::new(dmoj));
    }
    // Only a second run counts.
    entrants[0]()?;
    let medians = race(&entrants, bench.budget())?;
    Ok(Times {
        ours: medians[0],
        baseline: medians[1..].iter().copied().reduce(f64::min),
        floor: None,
    })
}

fn oj(rules: &Rules, folder: &Path, program: &Path) -> Result<()> {
    // A fresh entry in its cache keeps oj from looking for updates.
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    let entry = format!(r#"{{"time": {now}, "version": "0"}}"#);
    let entries =
        format!(r#"{{"online-judge-tools": {entry}, "online-judge-api-client": {entry}}}"#);
    fs::create_dir_all(folder.join("online-judge-tools"))?;
    fs::write(folder.join("online-judge-tools/pypi.json"), entries)?;

    let mut oj = Command::new("oj");
    oj.env("XDG_CACHE_HOME", folder)
        .args(["test", "-d"])
        .arg(folder.join("plain").join(rules.name));
    oj.arg("-c").arg(&*shlex::try_quote(&program.to_string_lossy())?);
    oj.args(["-j", &cores::count().to_string(), "-t", &rules.seconds.to_string()]);
    printing("slowest: ", oj.args(["--compare-mode", "ignore-spaces-and-newlines"]))
}

fn dmoj(rules: &Rules, folder: &Path, source: &Path) -> Result<()> {
    let compiler = which("g++").context("cannot find g++")?;
    let problems = folder.join("dmoj/*");
    let config = folder.join("judge.yml");
    fs::write(
        &config,
        format!("problem_storage_globs: [{problems:?}]\nruntime: {{g++17: {compiler:?}}}\n"),
    )?;

    let mut dmoj = Command::new("dmoj-cli");
    dmoj.arg("-c").arg(config).args(["--no-ansi", "--skip-self-test", "-e", "CPP17", "--"]);
    dmoj.args(["submit", rules.name, "CPP17"]).arg(source);
    dmoj.args(["-tl", &rules.seconds.to_string(), "-ml", &(rules.megabytes << 10).to_string()]);
    printing("Test case", &mut dmoj)
}

/// Runs `command`, which must print `sign`. A status says little: a failed test may set it or not.
fn printing(sign: &str, command: &mut Command) -> Result<()> {
    let output = command.env_remove("LD_LIBRARY_PATH").output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(printed.contains(sign), "{:?} failed:\n{printed}", command.get_program());
    Ok(())
}
