//! One module for each command, with its arguments and its printing.

/// `println!` that returns the error, so that a closed pipe is no panic.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($text)*)?
    }};
}

/// `eprintln!` that goes on if standard error is closed.
macro_rules! warn {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

mod bench;
mod bundle;
mod generate;
#[cfg(unix)]
mod judging;
mod validate;

use crate::problems::{ALL, BuiltIn};
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use grader::files::checkout;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Tools for contestants, coaches and problem setters
#[derive(clap::Parser)]
#[command(name = "numjudge", bin_name = command_name(), version)]
#[cfg_attr(
    not(unix),
    command(after_help = "judge, grade and stress need Unix; on Windows, use WSL.")
)]
enum Verb {
    /// Write tests with their answers, or a package for a judge
    Gen(generate::Args),
    /// Check input files against the statement, byte for byte
    Validate(validate::Args),
    /// Time the libraries, the solvers and the judge against their peers
    Bench(bench::Args),
    /// Score a solution and say why it fails, or score many
    #[cfg(unix)]
    Judge(judging::judge::Args),
    /// Mark a class on several problems, with a page for each pupil
    #[cfg(unix)]
    Grade(judging::grade::Args),
    /// Look for an input that a solution fails, and shrink it
    #[cfg(unix)]
    Stress(judging::stress::Args),
    /// Write a solver as one Rust file to submit
    Bundle(bundle::Args),
    /// The helper process of the verbs that run programs
    #[cfg(unix)]
    #[command(hide = true)]
    Launch { scratch: std::path::PathBuf },
}

/// Does what the process's arguments ask. A failed verdict is `false`, not an error.
pub fn run() -> Result<bool> {
    let passed = match clap::Parser::parse() {
        Verb::Gen(args) => args.run().map(|()| true),
        Verb::Validate(args) => args.run(),
        Verb::Bench(args) => args.run().map(|()| true),
        #[cfg(unix)]
        Verb::Judge(args) => args.run(),
        #[cfg(unix)]
        Verb::Grade(args) => args.run(),
        #[cfg(unix)]
        Verb::Stress(args) => args.run(),
        Verb::Bundle(args) => args.run().map(|()| true),
        #[cfg(unix)]
        Verb::Launch { scratch } => grader::launch(&scratch).map(|()| true),
    };
    #[cfg(unix)]
    grader::end_if_interrupted()?;
    passed
}

/// What the user typed to start this program.
fn command_name() -> &'static str {
    if checkout().is_some() { "cargo xtask" } else { "numjudge" }
}

fn problem() -> impl TypedValueParser<Value = &'static dyn BuiltIn> {
    let named = |name: String| *ALL.iter().find(|p| p.rules().name == name).expect("a listed name");
    PossibleValuesParser::new(ALL.iter().map(|problem| problem.rules().name)).map(named)
}

/// Names the files that were passed over where tests were looked for.
fn note_skipped(names: &[String]) {
    if !names.is_empty() {
        warn!("note: skipped as no tests: {}", grader::text::listed(names));
    }
}

/// A bar on standard error that shows only on a terminal, and goes when dropped.
fn progress_bar(len: usize, message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {wide_msg}").expect("a valid template");
    let bar = ProgressBar::new(len as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_message(message);
    bar
}

/// Lines of cells, with each column as wide as its widest cell.
fn aligned(rows: &[Vec<String>]) -> Result<String> {
    let mut table = tabwriter::TabWriter::new(Vec::new()).minwidth(0);
    for row in rows {
        std::io::Write::write_all(&mut table, (row.join("\t") + "\n").as_bytes())?;
    }
    let table = String::from_utf8(table.into_inner()?)?;
    Ok(table.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
}
