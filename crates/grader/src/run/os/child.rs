//! Starts a program under limits, and ends it with all that it started.

use super::{Watch, limits, trace};
use crate::run::Limits;
use nix::errno::Errno;
use nix::libc;
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{io, thread};

/// How often a running program is checked on.
pub const TICK: Duration = Duration::from_millis(20);

pub struct Child {
    pid: Pid,
    has_exited: bool,
    spent: Spent,
}

/// What the processes that have been waited for took.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub cpu: Duration,
    /// Of the largest one.
    pub peak_bytes: u64,
    /// Of the first one, if it is traced.
    pub peak_address_space: u64,
}

impl Child {
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        // SAFETY: the hook makes only system calls, and the launcher has one thread.
        unsafe { command.pre_exec(move || Ok(prepare(limits)?)) };
        let pid = Pid::from_raw(command.process_group(0).spawn()?.id() as i32);
        Ok(Self { pid, has_exited: false, spent: Spent::default() })
    }

    /// The child's status, or `None` if it is still running after a tick.
    pub fn wait_a_tick(&mut self) -> nix::Result<Option<i32>> {
        set_timer(TICK);
        let waited = self.wait(self.pid.as_raw(), 0);
        set_timer(Duration::ZERO);
        self.has_exited = matches!(waited, Ok(Some(_)));
        if waited == Err(Errno::EINTR) { Ok(None) } else { waited }
    }

    pub fn end(mut self) -> Spent {
        self.end_all();
        self.spent
    }

    fn end_all(&mut self) {
        // Killing fails only for what has already gone.
        let _ = killpg(self.pid, Signal::SIGKILL);
        if !self.has_exited {
            let _ = kill(self.pid, Signal::SIGKILL);
            self.has_exited = true;
        }
        while let Ok(status) = self.wait(ANY_CHILD, libc::WNOHANG) {
            if status.is_none() {
                for pid in Watch::default().pids() {
                    let _ = kill(pid, Signal::SIGKILL);
                }
                thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// `wait4`, which neither std nor nix has. `None` if no child has ended.
    fn wait(&mut self, pid: i32, options: i32) -> nix::Result<Option<i32>> {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live locals of the right types.
        let child = Errno::result(unsafe { libc::wait4(pid, &mut status, options, &mut usage) })?;
        if child == 0 {
            return Ok(None);
        } else if libc::WIFSTOPPED(status) {
            let peak = trace::resume(Pid::from_raw(child), libc::WSTOPSIG(status));
            self.spent.peak_address_space = self.spent.peak_address_space.max(peak);
            return Ok(None);
        }
        for time in [usage.ru_utime, usage.ru_stime] {
            self.spent.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        }
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        self.spent.peak_bytes = self.spent.peak_bytes.max(usage.ru_maxrss as u64 * unit);
        Ok(Some(status))
    }
}

const ANY_CHILD: i32 = -1;

impl Drop for Child {
    fn drop(&mut self) {
        self.end_all();
    }
}

/// Runs in the child, before the program takes its place.
fn prepare(limits: Limits) -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    if limits.traces {
        trace::allow();
    }
    limits::apply(limits)
}

/// Raises SIGALRM after each `period`, or never if that is zero.
fn set_timer(period: Duration) {
    let period = libc::timeval { tv_sec: 0, tv_usec: period.as_micros() as _ };
    let timer = libc::itimerval { it_interval: period, it_value: period };
    // SAFETY: the first pointer is to a live local, and the second may be null.
    unsafe { libc::setitimer(libc::ITIMER_REAL, &timer, std::ptr::null_mut()) };
}
