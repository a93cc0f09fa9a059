//! The small second process that starts a program and watches it.
//!
//! A child's peak memory starts at its parent's, so the parent must hold no tests. And a process
//! that outlives the judge by a moment can clean up however the judge ends.

use super::job::{ERRORS, End, Job, Limits, OUTPUT, Reply, Usage};
use super::os::{self, Watch};
use super::runner::{receive, send};
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Runs each job that comes on standard input, and then removes the `scratch` folder. A program
/// that uses this crate must call this when its arguments are `launch SCRATCH`.
pub fn launch(scratch: &Path) -> Result<()> {
    let served = serve(scratch);
    let _ = fs::remove_dir_all(scratch);
    served
}

fn serve(scratch: &Path) -> Result<()> {
    os::become_launcher()?;
    while let Ok(job) = receive::<Job>(&mut io::stdin(), &|| !os::is_interrupted()) {
        let reply = match run(&job, scratch) {
            Ok(usage) => Reply::Ran(usage),
            Err(error) => {
                Reply::CannotRun(format!("cannot run {}: {error}", job.command[0].get().display()))
            }
        };
        send(&mut io::stdout(), &reply)?;
    }
    Ok(())
}

fn run(job: &Job, scratch: &Path) -> Result<Usage> {
    let mut command = Command::new(job.command[0].get());
    command.args(job.command[1..].iter().map(|word| word.get()));
    command.envs(job.environment.iter().map(|(name, value)| (name.get(), value.get())));
    if let Some(folder) = &job.folder {
        command.current_dir(folder.get());
    }
    // Files cannot stall as pipes do.
    let outputs = [scratch.join(OUTPUT), scratch.join(ERRORS)];
    command.stdin(File::open(job.input.get())?);
    command.stdout(File::create(&outputs[0])?);
    command.stderr(File::create(&outputs[1])?);
    #[cfg(target_os = "linux")]
    os::confine(&mut command, job, &outputs)?;
    supervise(command, job.limits)
}

/// Runs `command` until it ends or passes a limit, and then ends all that it started.
fn supervise(command: Command, limits: Limits) -> Result<Usage> {
    let mut child = os::Child::spawn(command, limits)?;
    let mut watch = Watch::default();
    let mut asleep = Duration::ZERO;
    let mut watched_peak = 0;
    let end = loop {
        if let Some(status) = child.wait_a_tick()? {
            break End::Exited(status);
        }
        ensure!(!os::is_abandoned(), "it was interrupted");
        let now = watch.sample();
        // Waiting for a busy processor is not sleep.
        if !now.wants_cpu {
            asleep += os::TICK;
        }
        watched_peak = watched_peak.max(now.bytes);
        if watched_peak > limits.resident_bytes {
            break End::OutOfMemory;
        } else if now.cpu > limits.cpu {
            break End::OutOfTime;
        } else if asleep > limits.sleep {
            break End::Overslept;
        }
    };
    let spent = child.end();
    let peak_bytes = spent.peak_bytes.max(watched_peak);
    Ok(Usage { cpu: spent.cpu, peak_bytes, peak_address_space: spent.peak_address_space, end })
}
