//! The rows that time a solver against its C++ baseline.

use super::race::{Entrant, race};
use super::{Bench, Row, Times};
use crate::problems::{BuiltIn, Workload};
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use which::which;

/// How the solver is called.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Plain,
    Pipe,
    Explain,
    Portable,
    Bundle,
}

#[derive(Clone, Copy)]
struct Match {
    problem: &'static str,
    baseline: Option<&'static str>,
    way: Way,
}

pub fn rows(problem: &'static dyn BuiltIn, quick: bool) -> Vec<Row> {
    let rules = problem.rules();
    let workloads = problem.workloads();
    let typical = &workloads[0];
    let plain = Match { problem: rules.name, baseline: typical.baseline, way: Way::Plain };
    let text = (typical.make)().text();
    let crlf = String::from_utf8_lossy(&text).replace([' ', '\n'], "\r\n").into_bytes();
    let other = format!("other ways in, on {}", typical.name);
    let sample = rules.samples[rules.samples.len() - 1].0;

    let mut rows = Vec::new();
    for Workload { group, name, baseline, slow, make } in workloads {
        if !(slow && quick) {
            rows.push(Match { baseline, ..plain }.row(group, &name, move || make().text()));
        }
    }
    for (group, name, text, way) in [
        (other.as_str(), "through a pipe", &text, Way::Pipe),
        (&other, "one number a line, CRLF", &crlf, Way::Plain),
        (&other, "portable kernel", &text, Way::Portable),
        (&other, "bundle", &text, Way::Bundle),
        ("explaining", "--explain", &text, Way::Explain),
        ("starting up", "a sample", &sample.into(), Way::Plain),
    ] {
        let text = text.clone();
        rows.push(Match { way, ..plain }.row(group, name, move || text.clone()));
    }
    rows
}

impl Match {
    fn row(self, group: &str, name: &str, text: impl Fn() -> Vec<u8> + 'static) -> Row {
        let time = Box::new(move |bench: &Bench| self.time(bench, &text()));
        Row { group: format!("{}, {group}", self.problem), name: name.into(), time }
    }

    fn time(self, bench: &Bench, text: &[u8]) -> Result<Times> {
        let solver = match self.way {
            Way::Portable => bench.bundle(self.problem, Some("PORTABLE"))?,
            Way::Bundle => bench.bundle(self.problem, None)?,
            _ => bench.solver(self.problem)?,
        };
        let arguments: &[&str] = if self.way == Way::Explain { &["--explain"] } else { &[] };
        let floor = bench.baseline("floor.rs")?;
        let baseline = self.baseline.filter(|_| self.way != Way::Explain && which("g++").is_ok());
        let baseline = baseline.map(|file| bench.baseline(file)).transpose()?;

        let input = bench.scratch.path().join("input");
        fs::write(&input, text)?;
        let piped = (self.way == Way::Pipe).then_some(text);
        let mut entrants: Vec<Entrant> = vec![
            Box::new(|| run(&solver, arguments, &input, piped)),
            Box::new(|| run(&floor, &[], &input, piped)),
        ];
        if let Some(baseline) = &baseline {
            ensure!(output(&solver, &input)? == output(baseline, &input)?, "the outputs differ");
            entrants.push(Box::new(|| run(baseline, &[], &input, piped)));
        }
        let medians = race(&entrants, bench.budget())?;
        Ok(Times { ours: medians[0], floor: Some(medians[1]), baseline: medians.get(2).copied() })
    }
}

fn output(program: &Path, input: &Path) -> Result<Vec<u8>> {
    Ok(Command::new(program).stdin(File::open(input)?).output()?.stdout)
}

fn run(program: &Path, arguments: &[&str], input: &Path, piped: Option<&[u8]>) -> Result<()> {
    let stdin = if piped.is_some() { Stdio::piped() } else { File::open(input)?.into() };
    let mut command = Command::new(program);
    // Cargo's library path would send the loader through several folders on every start.
    command.args(arguments).env_remove("LD_LIBRARY_PATH");
    let mut child = command.stdin(stdin).stdout(Stdio::null()).spawn()?;
    if let (Some(mut pipe), Some(bytes)) = (child.stdin.take(), piped) {
        pipe.write_all(bytes)?;
    }
    ensure!(child.wait()?.success(), "{} failed", program.display());
    Ok(())
}
