//! The rows that time `judge`, from an edited source to its score, against oj and dmoj-cli.

use super::programs::compile;
use super::race::{Entrant, race};
use super::{Bench, TimedRow, Times};
use crate::problems::{ALL, line, rng};
use anyhow::{Result, ensure};
use rand::RngExt;
use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use which::which;

const TESTS_IN_A_FOLDER: usize = 50;

/// One solution on one problem.
struct Submission {
    /// As `judge` takes it.
    problem: PathBuf,
    /// The same tests, for oj and for dmoj-cli.
    pairs: PathBuf,
    dmoj_package: Option<PathBuf>,
    /// Its path in the checkout.
    source: String,
    is_prebuilt: bool,
}

/// Writes what a submission needs in a scratch folder.
type SetUp = dyn Fn(&Path) -> Result<Submission>;

pub fn rows() -> Vec<TimedRow> {
    let mut rows = Vec::new();
    let mut add = |group: &str, name: String, prepare: Box<SetUp>| {
        let time = move |bench: &Bench| prepare(bench.scratch.path())?.time(bench);
        rows.push(TimedRow { group: group.into(), name, time: Box::new(time) });
    };
    for name in ALL.iter().map(|problem| problem.rules().name) {
        let right = format!("xtask/src/problems/{name}/solutions/full.cpp");
        let slow = format!("benches/baselines/{name}_too_slow.cpp");
        for (group, what, source, is_prebuilt) in [
            ("judging an edited source", "right", right.clone(), false),
            ("judging an edited source", "too slow", slow, false),
            ("judging a built program", "right", right, true),
        ] {
            let prepare =
                move |scratch: &Path| Submission::of_ours(name, &source, is_prebuilt, scratch);
            add(group, format!("{name}, {what}"), Box::new(prepare));
        }
    }
    for length in [10, 200_000] {
        let prepare = move |scratch: &Path| Submission::of_a_folder(length, scratch);
        let name = format!("{TESTS_IN_A_FOLDER} tests of {length} numbers");
        add("judging on a folder of tests", name, Box::new(prepare));
    }
    rows
}

impl Submission {
    fn of_ours(name: &str, source: &str, is_prebuilt: bool, scratch: &Path) -> Result<Self> {
        for format in ["plain", "dmoj"] {
            let mut generate = Command::new(std::env::current_exe()?);
            generate.args(["gen", name, "--format", format, "--out"]).arg(scratch.join(format));
            printing("tests in", &mut generate)?;
        }
        Ok(Self {
            problem: name.into(),
            pairs: scratch.join("plain").join(name),
            dmoj_package: Some(scratch.join("dmoj").join(name)),
            source: source.into(),
            is_prebuilt,
        })
    }

    /// The problem is to add up `length` numbers.
    fn of_a_folder(length: usize, scratch: &Path) -> Result<Self> {
        let folder = scratch.join(format!("sum-{length}"));
        fs::create_dir_all(&folder)?;
        let mut rng = rng(0, "sum");
        for test in 1..=TESTS_IN_A_FOLDER {
            let values: Vec<u64> = (0..length).map(|_| rng.random_range(0..1 << 30)).collect();
            fs::write(folder.join(format!("{test}.in")), line(&values))?;
            fs::write(folder.join(format!("{test}.out")), line(&[values.iter().sum()]))?;
        }
        let source = "benches/baselines/sum.cpp".into();
        Ok(Self {
            problem: folder.clone(),
            pairs: folder,
            dmoj_package: None,
            source,
            is_prebuilt: false,
        })
    }

    /// The baseline is the faster of the peers that are installed.
    fn time(&self, bench: &Bench) -> Result<Times> {
        let original = bench.checkout.join(&self.source);
        let text = fs::read_to_string(&original)?;
        let source = bench.scratch.path().join("edited.cpp");
        let edits = Cell::new(0);
        let edit = || {
            edits.set(edits.get() + 1);
            fs::write(
                &source,
                format!("#include <bits/stdc++.h>\n{text}\nint edit{};\n", edits.get()),
            )
        };
        let program = bench.scratch.path().join("judged");
        compile(&original, &program)?;
        let peer = |name| Command::new(bench.checkout.join("benches/peers").join(name));

        let ours = || {
            edit()?;
            let mut judge = Command::new(std::env::current_exe()?);
            // With a CSV, it ends at the score and looks for no cause.
            judge.arg("judge").arg(&self.problem).args(["--csv", "/dev/null"]);
            match self.is_prebuilt {
                true => judge.arg("--").arg(&program),
                false => judge.arg(&source),
            };
            printing("Score: ", &mut judge)
        };
        let oj = || {
            if !self.is_prebuilt {
                edit()?;
                compile(&source, &program)?;
            }
            let options = ["-t", "1", "--compare-mode", "ignore-spaces-and-newlines"];
            printing("slowest: ", peer("oj").args([&self.pairs, &program]).args(options))
        };
        let mut entrants: Vec<Entrant> = vec![Box::new(ours)];
        if which("oj").is_ok() {
            entrants.push(Box::new(oj));
        }
        if let Some(package) = self.dmoj_package.as_ref().filter(|_| !self.is_prebuilt)
            && which("dmoj-cli").is_ok()
        {
            let (edit, source) = (&edit, &source);
            entrants.push(Box::new(move || {
                edit()?;
                printing("Test case", peer("dmoj").args([package, source]))
            }));
        }
        // Only a second run counts.
        entrants[0]()?;
        let medians = race(&entrants, bench.budget())?;
        let baseline = medians[1..].iter().copied().reduce(f64::min);
        Ok(Times { ours: medians[0], baseline, editorial: None, floor: None })
    }
}

/// Runs `command`, which must print `sign`. A status says little: a failed test may set it or not.
fn printing(sign: &str, command: &mut Command) -> Result<()> {
    let output = command.env_remove("LD_LIBRARY_PATH").output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(printed.contains(sign), "{:?} failed:\n{printed}", command.get_program());
    Ok(())
}
