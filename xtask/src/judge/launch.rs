//! The helper process that a `Runner` starts.

use super::build::BINARY;
use super::runner::{FILES, Limits, Usage};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    exact_peak: bool,
    scratch: PathBuf,
    micros: u64,
    bytes: u64,
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let served = self.serve();
        // xtask may have been interrupted before it could do this.
        for name in FILES.into_iter().chain([BINARY]) {
            let _ = fs::remove_file(self.scratch.join(name));
        }
        let _ = fs::remove_dir(&self.scratch);
        served
    }

    fn serve(&self) -> Result<()> {
        let Self { micros, bytes, exact_peak, .. } = *self;
        let limits = Limits { time: Duration::from_micros(micros), bytes, exact_peak };
        let supervisor = super::os::Supervisor::new(limits)?;
        let [input, output, errors] = FILES.map(|name| self.scratch.join(name));
        for request in std::io::stdin().lines() {
            request?;
            let mut command = Command::new(&self.program[0]);
            command.args(&self.program[1..]).stdin(fs::File::open(&input)?);
            command.stdout(fs::File::create(&output)?).stderr(fs::File::create(&errors)?);
            let Usage { time, peak_bytes, crash } = supervisor
                .run(command)
                .with_context(|| format!("cannot run {}", self.program[0].display()))?;
            say!("{} {peak_bytes} {crash}", time.as_micros());
        }
        Ok(())
    }
}
