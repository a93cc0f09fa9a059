//! Turns Ctrl-C and its kin into a flag, so that a process can clean up before it ends.

use nix::libc::c_int;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{self, SaFlags, SigAction, SigHandler, SigSet, Signal};
use std::io;
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicI32, Ordering};

/// The signal that asked this process to end, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);

extern "C" fn remember(signal: c_int) {
    if signal != Signal::SIGALRM as c_int {
        CAUGHT.store(signal, Ordering::Relaxed);
    }
}

/// Returns what was done with the signal before.
fn set_handler(signal: Signal, handler: SigHandler) -> nix::Result<SigHandler> {
    let action = SigAction::new(handler, SaFlags::empty(), SigSet::empty());
    // SAFETY: this file's only handler does nothing but store to an atomic.
    unsafe { signal::sigaction(signal, &action) }.map(|before| before.handler())
}

pub fn catch_signals() -> nix::Result<()> {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        // What `nohup` has switched off stays off.
        if let SigHandler::SigIgn = set_handler(signal, SigHandler::Handler(remember))? {
            set_handler(signal, SigHandler::SigIgn)?;
        }
    }
    Ok(())
}

pub fn is_interrupted() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// Dies of the signal that was caught, if any, so that a shell's loop stops too.
pub fn end_if_interrupted() -> nix::Result<()> {
    let Ok(signal) = Signal::try_from(CAUGHT.load(Ordering::Relaxed)) else { return Ok(()) };
    set_handler(signal, SigHandler::SigDfl)?;
    signal::raise(signal)
}

pub fn become_launcher() -> nix::Result<()> {
    catch_signals()?;
    // Without a terminal, neither it nor the program can be stopped for touching one.
    nix::unistd::setsid()?;
    // Adopt orphans, so that even a child that leaves its group can be found.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    // The timer's signal has only to interrupt a wait.
    set_handler(Signal::SIGALRM, SigHandler::Handler(remember)).map(drop)
}

/// Whether a launcher should give up its run. Its runner sends nothing during one, so an input
/// that is ready has been closed.
pub fn is_abandoned() -> bool {
    let stdin = io::stdin();
    let mut input = [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)];
    is_interrupted() || poll(&mut input, PollTimeout::ZERO) == Ok(1)
}
