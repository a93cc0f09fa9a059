//! Times whole processes side by side.

use anyhow::{Result, ensure};
use rand::seq::SliceRandom;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Entrant {
    pub program: PathBuf,
    pub args: &'static [&'static str],
}

impl Entrant {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Cargo's library path would send the loader through several folders on every start.
        command.args(self.args).env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn output(&self, input: &Path) -> Result<Vec<u8>> {
        Ok(self.command().stdin(File::open(input)?).output()?.stdout)
    }

    fn seconds(&self, input: &Path, piped: Option<&[u8]>) -> Result<f64> {
        let mut command = self.command();
        let stdin = if piped.is_some() { Stdio::piped() } else { File::open(input)?.into() };
        command.stdin(stdin).stdout(Stdio::null());
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let (Some(mut pipe), Some(bytes)) = (child.stdin.take(), piped) {
            pipe.write_all(bytes)?;
        }
        ensure!(child.wait()?.success(), "{} failed", self.program.display());
        Ok(start.elapsed().as_secs_f64())
    }
}

/// Each entrant's median seconds, from at least three rounds and as many as fit the `budget`.
pub fn race(entrants: &[Entrant], input: &Path, pipe: bool, budget: Duration) -> Result<Vec<f64>> {
    let piped = pipe.then(|| std::fs::read(input)).transpose()?;
    let mut times = vec![Vec::new(); entrants.len()];
    // What ran just before affects a time, so each round has its own order.
    let (mut order, mut rng): (Vec<usize>, _) =
        ((0..entrants.len()).collect(), crate::problems::rng(0, "race"));
    let start = Instant::now();
    while times[0].len() < 3 || start.elapsed() < budget {
        order.shuffle(&mut rng);
        for &i in &order {
            times[i].push(entrants[i].seconds(input, piped.as_deref())?);
        }
    }
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    Ok(times.into_iter().map(median).collect())
}
