//! Starts a program under limits, and ends it with all that it started.

use super::Watch;
use crate::judge::job::Limits;
use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::Resource::{RLIMIT_AS, RLIMIT_CORE, RLIMIT_FSIZE, RLIMIT_STACK};
use nix::sys::resource::{RLIM_INFINITY, getrlimit, setrlimit};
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
}

impl Child {
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        if limits.address_space.is_some() {
            // glibc would reserve 64 MB of it for each thread that allocates.
            command.env("MALLOC_ARENA_MAX", "1");
        }
        // SAFETY: the hook makes only system calls, and the launcher has one thread.
        unsafe { command.pre_exec(move || Ok(apply(limits)?)) };
        let pid = Pid::from_raw(command.process_group(0).spawn()?.id() as i32);
        Ok(Self { pid, has_exited: false, spent: Spent::default() })
    }

    /// The child's status, or `None` if it is still running after a tick.
    pub fn wait_a_tick(&mut self) -> nix::Result<Option<i32>> {
        set_timer(TICK);
        let waited = self.wait(self.pid.as_raw(), 0);
        set_timer(Duration::ZERO);
        self.has_exited = waited.is_ok();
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

    /// `wait4`, which neither std nor nix has. `None` if no child was ready.
    fn wait(&mut self, pid: i32, options: i32) -> nix::Result<Option<i32>> {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live locals of the right types.
        if Errno::result(unsafe { libc::wait4(pid, &mut status, options, &mut usage) })? == 0 {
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

fn apply(limits: Limits) -> nix::Result<()> {
    let lower_to = |resource, most: libc::rlim_t| {
        let (_, hard) = getrlimit(resource)?;
        setrlimit(resource, most.min(hard), hard)
    };
    // Judges let the stack use all the memory. But glibc reserves a finite limit for each thread,
    // which a limited address space has no room for.
    let stack = match limits.address_space {
        None => limits.resident_bytes.min(256 << 20) as _,
        Some(_) if getrlimit(RLIMIT_STACK)?.1 == RLIM_INFINITY => RLIM_INFINITY,
        Some(_) => 64 << 20,
    };
    lower_to(RLIMIT_STACK, stack)?;
    lower_to(RLIMIT_FSIZE, limits.file_bytes as _)?;
    lower_to(RLIMIT_CORE, 0)?;
    match limits.address_space {
        // macOS reserves gigabytes for every process.
        Some(bytes) if cfg!(target_os = "linux") => lower_to(RLIMIT_AS, bytes as _),
        _ => Ok(()),
    }
}

/// Raises SIGALRM after each `period`, or never if that is zero.
fn set_timer(period: Duration) {
    let period = libc::timeval { tv_sec: 0, tv_usec: period.as_micros() as _ };
    let timer = libc::itimerval { it_interval: period, it_value: period };
    // SAFETY: the first pointer is to a live local, and the second may be null.
    unsafe { libc::setitimer(libc::ITIMER_REAL, &timer, std::ptr::null_mut()) };
}
