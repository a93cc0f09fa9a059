//! Times whole programs beside their peers. Only this needs the checkout.

#[cfg(unix)]
mod judging;
mod programs;
mod race;
mod solving;

use crate::problems::ALL;
use anyhow::{Context, Result, ensure};
use grader::files::checkout;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

pub struct Bench {
    checkout: PathBuf,
    scratch: TempDir,
    quick: bool,
}

/// One line of the table.
pub struct TimedRow {
    pub group: String,
    pub name: String,
    pub time: Box<Timer>,
}

type Timer = dyn Fn(&Bench) -> Result<Times>;

/// Median seconds.
pub struct Times {
    pub ours: f64,
    pub baseline: Option<f64>,
    /// Of the editorial's `full.cpp`, where it can solve the input.
    pub editorial: Option<f64>,
    /// Of a program that only reads the input.
    pub floor: Option<f64>,
}

impl TimedRow {
    pub fn full_name(&self) -> String {
        format!("{}: {}", self.group, self.name)
    }
}

impl Times {
    pub fn baseline_ratio(&self) -> Option<f64> {
        Some(self.baseline? / self.ours)
    }

    pub fn editorial_ratio(&self) -> Option<f64> {
        Some(self.editorial? / self.ours)
    }
}

impl Bench {
    pub fn new(quick: bool) -> Result<Self> {
        let checkout =
            checkout().context("bench needs the sources: run cargo xtask bench in a clone")?;
        Ok(Self { checkout, scratch: tempfile::tempdir()?, quick })
    }

    /// Runs the libraries' benchmarks, which print for themselves.
    pub fn criterion(&self, filter: &str) -> Result<()> {
        let mut command = self.cargo();
        command.args(["bench", "--package", "benches", "--"]);
        // Criterion takes a regular expression.
        let literal = |c: char| {
            if c.is_alphanumeric() { c.to_string() } else { format!("\\u{{{:x}}}", u32::from(c)) }
        };
        command.arg(filter.chars().map(literal).collect::<String>());
        if self.quick {
            command.args(["--quick", "--measurement-time", "0.1", "--nresamples", "1001"]);
        }
        ensure!(command.status()?.success(), "the criterion benchmarks failed");
        Ok(())
    }

    pub fn plots(&self) -> PathBuf {
        self.checkout.join("target/criterion/report/index.html")
    }

    /// The rows of each group stand together.
    pub fn rows(&self) -> Vec<TimedRow> {
        let mut rows: Vec<_> =
            ALL.iter().flat_map(|&problem| solving::rows(problem, self.quick)).collect();
        #[cfg(unix)]
        if !self.quick {
            rows.extend(judging::rows());
        }
        let groups: Vec<String> = rows.iter().map(|row| row.group.clone()).collect();
        rows.sort_by_key(|row| groups.iter().position(|group| *group == row.group));
        rows
    }

    /// How long a row's rounds go on.
    fn budget(&self) -> Duration {
        Duration::from_millis(if self.quick { 100 } else { 2000 })
    }

    fn cargo(&self) -> Command {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir(&self.checkout);
        command
    }
}
