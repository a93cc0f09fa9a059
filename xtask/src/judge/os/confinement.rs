//! Keeps a source from changing the user's files or opening a TCP connection, with Landlock.

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// The first version that covers TCP, from Linux 6.7.
const VERSION: ABI = ABI::V4;

fn forbidding(level: CompatLevel) -> Result<Ruleset, RulesetError> {
    let ruleset = Ruleset::default().set_compatibility(level);
    ruleset
        .handle_access(AccessFs::from_write(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))
}

pub fn can_confine() -> bool {
    forbidding(CompatLevel::HardRequirement).and_then(Ruleset::create).is_ok()
}

/// Lets `command` do as it likes in `work`, and write to the files that are already in `streams`,
/// as opening /dev/stdout does. An older kernel enforces as much of this as it knows.
pub fn confine(command: &mut Command, work: &Path, streams: &Path) -> Result<()> {
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    let ruleset = forbidding(CompatLevel::BestEffort)?.scope(Scope::Signal)?.create()?;
    let ruleset = ruleset.add_rules(path_beneath_rules([work], AccessFs::from_write(VERSION)))?;
    let ruleset =
        ruleset.add_rules(path_beneath_rules([streams, Path::new("/dev/null")], write))?;
    let restrict = move || ruleset.try_clone()?.restrict_self().map(drop).map_err(io::Error::other);
    // SAFETY: the launcher has one thread, so no lock is held when it forks.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}
