//! Learns how much address space a program took. Linux forgets that as the program ends, so a
//! tracer has to stop it just before.

use nix::unistd::Pid;

/// Lets the parent trace this process. Where that is forbidden, nothing is learnt.
pub fn allow() {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::ptrace::traceme();
}

/// Lets a traced process go on that `signal` has stopped. Returns its peak address space so far.
#[cfg(target_os = "linux")]
pub fn resume(pid: Pid, signal: i32) -> u64 {
    use nix::sys::{ptrace, signal::Signal};
    let peak = super::watch::bytes_listed(pid.as_raw(), "status", "VmPeak:");
    let _ = ptrace::setoptions(pid, ptrace::Options::PTRACE_O_TRACEEXIT);
    // SIGTRAP stands for the tracer's own stops, at the start and at the end.
    let its_own = Signal::try_from(signal).ok().filter(|&signal| signal != Signal::SIGTRAP);
    let _ = ptrace::cont(pid, its_own);
    peak.unwrap_or(0)
}

#[cfg(not(target_os = "linux"))]
pub fn resume(_pid: Pid, _signal: i32) -> u64 {
    0
}
