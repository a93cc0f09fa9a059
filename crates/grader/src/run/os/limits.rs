//! The limits that the kernel enforces, and whether this machine has room for them.

use crate::run::{Limits, Stack};
use anyhow::{Result, ensure};
use nix::libc::rlim_t;
use nix::sys::resource::Resource::{self, *};
use nix::sys::resource::{RLIM_INFINITY, getrlimit, setrlimit};
use nix::sys::statvfs::statvfs;
use std::path::Path;

/// The launcher stops a program in time. The kernel does so this much later, if it is gone.
const CPU_GRACE_SECONDS: u64 = 2;

/// Sets the limits of this process, as far as the user's hard limits allow.
pub(super) fn apply(limits: Limits) -> nix::Result<()> {
    let set = |resource, most: rlim_t| {
        let (_, hard) = getrlimit(resource)?;
        setrlimit(resource, most.min(hard), hard)
    };
    match limits.stack {
        Stack::Unlimited => set(RLIMIT_STACK, RLIM_INFINITY)?,
        Stack::Bytes(bytes) => set(RLIMIT_STACK, bytes as _)?,
    }
    set(RLIMIT_CPU, (limits.cpu.as_secs() + CPU_GRACE_SECONDS) as _)?;
    set(RLIMIT_FSIZE, limits.file_bytes as _)?;
    // With 0, Linux would still pipe a core dump to a crash reporter.
    set(RLIMIT_CORE, 1)?;
    // macOS reserves gigabytes of address space for every process.
    if cfg!(target_os = "linux") {
        set(RLIMIT_DATA, RLIM_INFINITY)?;
        set(RLIMIT_AS, limits.address_space.map_or(RLIM_INFINITY, |bytes| bytes as _))?;
    }
    Ok(())
}

/// The most stack that a program can get here, as after `ulimit -s`.
pub fn finite_stack_limit() -> Option<u64> {
    hard_limit(RLIMIT_STACK)
}

/// The option of `ulimit` whose hard limit is below what `limits` should allow, if there is one.
pub fn lower_hard_limit(limits: Limits) -> Option<&'static str> {
    let address_space = limits.address_space.unwrap_or(u64::MAX);
    let needs = [
        ("-t", RLIMIT_CPU, limits.cpu.as_secs() + 1),
        ("-f", RLIMIT_FSIZE, limits.file_bytes),
        ("-v", RLIMIT_AS, address_space),
        ("-d", RLIMIT_DATA, address_space),
    ];
    let is_lower = |resource, needed| hard_limit(resource).is_some_and(|hard| hard < needed);
    needs.into_iter().find(|&(_, resource, needed)| is_lower(resource, needed)).map(|need| need.0)
}

#[allow(clippy::useless_conversion, reason = "the type differs between systems")]
fn hard_limit(resource: Resource) -> Option<u64> {
    let (_, hard) = getrlimit(resource).ok()?;
    (hard != RLIM_INFINITY).then_some(hard.into())
}

/// Fails unless the disk of `folder` has room for a file of that many `bytes`.
#[allow(clippy::useless_conversion, reason = "the types differ between systems")]
pub fn ensure_room(folder: &Path, bytes: u64) -> Result<()> {
    let disk = statvfs(folder)?;
    let free = u64::from(disk.blocks_available()).saturating_mul(disk.fragment_size().into());
    // A file system with no such limits reports totals of 0.
    let has_bytes = disk.blocks() == 0 || free >= bytes;
    let has_files = disk.files() == 0 || disk.files_available() > 0;
    ensure!(
        has_bytes && has_files,
        "the scratch disk is full or nearly so; free some space, or set TMPDIR to another folder"
    );
    Ok(())
}
