//! All that needs Unix: limits, process groups and measuring a child.

#![allow(unsafe_code)]

use super::launcher::{Limits, OUTPUT_LIMIT, Usage};
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, SysconfVar, getpid, getppid, setpgid, sysconf};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

/// How often a running program is checked on.
const TICK: Duration = Duration::from_millis(20);

pub struct Supervisor {
    parent: Pid,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let parent = getppid();
        // Leave the terminal's group, to survive Ctrl-C and end the program afterwards.
        setpgid(Pid::from_raw(0), Pid::from_raw(0))?;
        // Adopt orphans, so that even a child that leaves its group can be found.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        Ok(Self { parent })
    }

    /// Runs `command` until it ends or passes a limit, and then ends all that it started.
    pub fn run(&self, mut command: Command, limits: Limits) -> io::Result<Usage> {
        let restrict = move || {
            // Judges let the stack use all the memory.
            let stack = (Resource::RLIMIT_STACK, limits.bytes);
            for (resource, most) in
                [stack, (Resource::RLIMIT_FSIZE, OUTPUT_LIMIT), (Resource::RLIMIT_CORE, 0)]
            {
                let (_, hard) = getrlimit(resource)?;
                setrlimit(resource, hard.min(most as _), hard)?;
            }
            Ok(())
        };
        // SAFETY: `restrict` only makes system calls; it takes no lock and allocates nothing.
        unsafe { command.pre_exec(restrict) };
        let start = Instant::now();
        let child = Pid::from_raw(command.process_group(0).spawn()?.id() as i32);

        let (running, ended) = mpsc::channel::<()>();
        let (waited, time, watched_peak) = thread::scope(|scope| {
            let watcher = scope.spawn(move || self.watch(child, start, limits, &ended));
            let (waited, time) = (wait(child), start.elapsed());
            drop(running);
            (waited, time, watcher.join().expect("the watcher does not panic"))
        });
        end_all(child);
        let (status, peak) = waited?;
        let crash = if status.success() { String::new() } else { status.to_string() };
        Ok(Usage { time, peak_bytes: peak.max(watched_peak), crash })
    }

    /// Kills `child` if it passes a limit or xtask has gone. Returns the most memory seen.
    fn watch(&self, child: Pid, start: Instant, limits: Limits, ended: &Receiver<()>) -> u64 {
        let mut peak = 0;
        let pause = || TICK.min(limits.time.saturating_sub(start.elapsed()));
        while ended.recv_timeout(pause()) == Err(RecvTimeoutError::Timeout) {
            peak = peak.max(descendants().iter().map(|&(_, bytes)| bytes).sum());
            if start.elapsed() > limits.time || peak > limits.bytes || getppid() != self.parent {
                let _ = kill(child, Signal::SIGKILL);
                break;
            }
        }
        peak
    }
}

/// The child's status and peak memory. Neither std nor nix has `wait4`.
fn wait(child: Pid) -> io::Result<(ExitStatus, u64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the right types.
    if unsafe { libc::wait4(child.as_raw(), &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((ExitStatus::from_raw(status), usage.ru_maxrss as u64 * unit))
}

fn end_all(group: Pid) {
    // Killing fails only for what has already gone.
    let _ = killpg(group, Signal::SIGKILL);
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status == WaitStatus::StillAlive {
            descendants().into_iter().for_each(|(pid, _)| _ = kill(pid, Signal::SIGKILL));
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Every process below this one, with its resident memory. Empty where there is no `/proc`.
fn descendants() -> Vec<(Pid, u64)> {
    let page = sysconf(SysconfVar::PAGE_SIZE).ok().flatten().unwrap_or(4096) as u64;
    let describe = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The fields after the name, which may hold any byte: see proc_pid_stat(5).
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let parent = Pid::from_raw(fields.get(1)?.parse().ok()?);
        Some((parent, (pid, fields.get(21)?.parse::<u64>().ok()? * page)))
    };
    let all: Vec<_> =
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(describe).collect();
    let (mut found, mut parents) = (Vec::new(), vec![getpid()]);
    while let Some(next) = parents.pop() {
        for &(_, child) in all.iter().filter(|&&(parent, _)| parent == next) {
            found.push(child);
            parents.push(child.0);
        }
    }
    found
}
