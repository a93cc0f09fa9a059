//! The rows that time a solver against its C++ baseline and the editorial's program.

use super::race::{Entrant, race};
use super::{Bench, TimedRow, Times};
use crate::problems::{BuiltIn, Rules, Workload};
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
    rules: &'static Rules,
    baseline: Option<&'static str>,
    way: Way,
}

pub fn rows(problem: &'static dyn BuiltIn, quick: bool) -> Vec<TimedRow> {
    let rules = problem.rules();
    let workloads = problem.workloads();
    let typical = &workloads[0];
    let plain = Match { rules, baseline: typical.baseline, way: Way::Plain };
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
    fn row(self, group: &str, name: &str, text: impl Fn() -> Vec<u8> + 'static) -> TimedRow {
        let time = Box::new(move |bench: &Bench| self.time(bench, &text()));
        TimedRow { group: format!("{}, {group}", self.rules.name), name: name.into(), time }
    }

    fn time(self, bench: &Bench, text: &[u8]) -> Result<Times> {
        let name = self.rules.name;
        let solver = match self.way {
            Way::Portable => bench.bundle(name, Some("PORTABLE"))?,
            Way::Bundle => bench.bundle(name, None)?,
            _ => bench.solver(name)?,
        };
        let arguments: &[&str] = if self.way == Way::Explain { &["--explain"] } else { &[] };
        let floor = bench.baseline("floor.rs")?;
        let has_peers = self.way != Way::Explain && which("g++").is_ok();
        let baseline = self.baseline.filter(|_| has_peers);
        let baseline = baseline.map(|file| bench.baseline(file)).transpose()?;
        // The editorial's program is written for the statement's limits.
        let suits_editorial = has_peers && (self.rules.validate)(text).is_ok();
        let editorial = suits_editorial.then(|| bench.editorial(name)).transpose()?;

        let input = &bench.scratch.path().join("input");
        fs::write(input, text)?;
        let piped = (self.way == Way::Pipe).then_some(text);
        let mut entrants: Vec<Entrant> = vec![
            Box::new(|| run(&solver, arguments, input, piped)),
            Box::new(|| run(&floor, &[], input, piped)),
        ];
        for peer in baseline.iter().chain(&editorial) {
            ensure!(output(&solver, input)? == output(peer, input)?, "the outputs differ");
            entrants.push(Box::new(move || run(peer, &[], input, piped)));
        }
        let medians = race(&entrants, bench.budget())?;
        let of_peers = &medians[2..];
        let baseline = baseline.as_ref().and(of_peers.first().copied());
        let editorial = editorial.as_ref().and(of_peers.last().copied());
        Ok(Times { ours: medians[0], floor: Some(medians[1]), baseline, editorial })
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
