//! Turns a source file into a command. Nothing passes through a shell.

use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The compiled program, in the scratch folder.
pub const BINARY: &str = "solution";

/// The program to test.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Solution {
    /// A .cpp, .c, .rs or .py file
    source: Option<PathBuf>,
    /// Any command that reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Solution {
    /// The program and its arguments. A source file is compiled into `scratch`.
    pub fn command(&self, scratch: &Path) -> Result<Vec<OsString>> {
        match &self.source {
            Some(source) => compile(source, &scratch.join(BINARY)),
            None => Ok(self.command.clone()),
        }
    }
}

/// Checks the syntax, and names the real interpreter: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// Compiles `source` into `binary` with a judge's usual flags, and returns the command to run.
pub fn compile(source: &Path, binary: &Path) -> Result<Vec<OsString>> {
    let shown = source.display();
    std::fs::File::open(source).with_context(|| format!("cannot open {shown}"))?;
    // An absolute path cannot be taken for an option.
    let source = std::path::absolute(source)?;
    let extension = source.extension().unwrap_or_default().to_string_lossy();
    let (tool, flags, libraries): (_, &[&str], &[&str]) = match &*extension {
        "cpp" | "cc" | "cxx" => ("g++", &["-O2", "-std=gnu++20", "-DONLINE_JUDGE"], &[]),
        "c" => ("gcc", &["-O2", "-std=gnu17", "-DONLINE_JUDGE"], &["-lm"]),
        "rs" => ("rustc", &["-O", "--edition=2021", "--crate-name=solution"], &[]),
        "py" => ("python3", &["-I", "-c", PYTHON_CHECK], &[]),
        _ => {
            bail!("{shown} is not a .cpp, .c, .rs or .py file; to run a command, put -- before it")
        }
    };
    let mut compiler = Command::new(tool);
    compiler.args(flags).arg(&source).args(libraries).arg("-o").arg(binary);
    let output = compiler.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {tool}, which {shown} needs"))?;
    ensure!(output.status.success(), "{shown} does not compile");
    Ok(match tool {
        "python3" => vec![String::from_utf8(output.stdout)?.into(), source.into()],
        _ => vec![binary.into()],
    })
}
