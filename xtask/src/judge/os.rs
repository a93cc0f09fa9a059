//! All that needs Unix: limits, process groups and measuring a child.

#![allow(unsafe_code)]

use super::runner::{Limits, OUTPUT_LIMIT, Usage};
use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::Resource::{RLIMIT_CORE, RLIMIT_FSIZE, RLIMIT_STACK};
use nix::sys::resource::{getrlimit, setrlimit};
use nix::sys::signal::{self, SaFlags, SigAction, SigHandler, SigSet, Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, SysconfVar, getpid, getppid, setpgid, sysconf};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

/// How often a running program is checked on.
const TICK_MICROS: libc::suseconds_t = 20_000;

pub struct Supervisor {
    parent: Pid,
    limits: Limits,
}

impl Supervisor {
    pub fn new(limits: Limits) -> io::Result<Self> {
        let parent = getppid();
        // Leave the terminal's group, to survive Ctrl-C and end the program afterwards.
        setpgid(Pid::from_raw(0), Pid::from_raw(0))?;
        // Adopt orphans, so that even a child that leaves its group can be found.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        // The timer's signal has only to interrupt a wait.
        extern "C" fn wake(_: libc::c_int) {}
        let action = SigAction::new(SigHandler::Handler(wake), SaFlags::empty(), SigSet::empty());
        // SAFETY: the handler does nothing.
        unsafe { signal::sigaction(Signal::SIGALRM, &action) }?;
        // Children inherit these. Judges let the stack use all the memory.
        let (stack, output) = ((RLIMIT_STACK, limits.bytes), (RLIMIT_FSIZE, OUTPUT_LIMIT));
        for (resource, most) in [stack, output, (RLIMIT_CORE, 0)] {
            let (_, hard) = getrlimit(resource)?;
            setrlimit(resource, hard.min(most as _), hard)?;
        }
        Ok(Self { parent, limits })
    }

    /// Runs `command` until it ends or passes a limit, and then ends all that it started.
    pub fn run(&self, mut command: Command) -> io::Result<Usage> {
        let limits = self.limits;
        if limits.exact_peak {
            // A hook makes std fork. Its quicker way lends the child this process's few megabytes.
            // SAFETY: the hook does nothing.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let start = Instant::now();
        let child = Pid::from_raw(command.process_group(0).spawn()?.id() as i32);

        let mut watched_peak = 0;
        let waited = loop {
            match wait_a_tick(child) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                waited => break waited,
            }
            watched_peak = watched_peak.max(descendants().iter().map(|&(_, bytes)| bytes).sum());
            let over = start.elapsed() > limits.time || watched_peak > limits.bytes;
            if over || getppid() != self.parent {
                let _ = kill(child, Signal::SIGKILL);
            }
        };
        let time = start.elapsed();
        end_all(child);
        let (status, peak) = waited?;
        let crash = if status.success() { String::new() } else { status.to_string() };
        Ok(Usage { time, peak_bytes: peak.max(watched_peak), crash })
    }
}

/// The child's status and peak memory, or `Interrupted` if it is still running after a tick.
/// Neither std nor nix has `wait4`.
fn wait_a_tick(child: Pid) -> io::Result<(ExitStatus, u64)> {
    let set_timer = |tv_usec| {
        let period = libc::timeval { tv_sec: 0, tv_usec };
        let timer = libc::itimerval { it_interval: period, it_value: period };
        // SAFETY: the first pointer is to a live local, and the second may be null.
        unsafe { libc::setitimer(libc::ITIMER_REAL, &timer, std::ptr::null_mut()) };
    };
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    set_timer(TICK_MICROS);
    // SAFETY: both pointers are to live locals of the right types.
    let waited = Errno::result(unsafe { libc::wait4(child.as_raw(), &mut status, 0, &mut usage) });
    set_timer(0);
    waited?;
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
