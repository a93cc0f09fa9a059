//! Keeps a command from reading, writing or connecting where it has no business, with Landlock.

use crate::run::{Confinement, Job};
use crate::wire::Word;
use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

/// The first version that covers TCP, from Linux 6.7.
const VERSION: ABI = ABI::V4;

fn forbidding_all(level: CompatLevel) -> Result<Ruleset, RulesetError> {
    let ruleset = Ruleset::default().set_compatibility(level);
    ruleset.handle_access(AccessFs::from_all(VERSION))?.handle_access(AccessNet::from_all(VERSION))
}

pub fn can_confine() -> bool {
    forbidding_all(CompatLevel::HardRequirement).and_then(Ruleset::create).is_ok()
}

/// Makes `command` obey the job's confinement. An older kernel enforces as much as it knows.
pub fn confine(command: &mut Command, job: &Job, outputs: &[PathBuf]) -> Result<()> {
    fn paths(words: &[Word]) -> Vec<&OsStr> {
        words.iter().map(Word::get).collect()
    }
    let read = AccessFs::from_read(VERSION);
    let rules = match &job.confinement {
        Confinement::Free => return Ok(()),
        Confinement::Compiler(readable) => {
            // Any ruleset forbids moving a file to another folder, unless it allows `Refer`.
            let handled = AccessFs::ReadFile | AccessFs::Refer;
            let rules = Ruleset::default().handle_access(handled)?.create()?;
            let rules = allow(rules, &[OsStr::new("/")], AccessFs::Refer.into())?;
            allow(rules, &paths(readable), AccessFs::ReadFile.into())?
        }
        Confinement::Program(readable) => {
            let rules = forbidding_all(CompatLevel::BestEffort)?.scope(Scope::Signal)?.create()?;
            let rules = allow(rules, &paths(readable), read)?;
            let rules = allow(rules, &paths(job.folder.as_slice()), AccessFs::from_all(VERSION))?;
            // A program may open its streams again, as /dev/stdin and /dev/stdout.
            let rules = allow(rules, &[job.input.get()], read)?;
            let writable = [outputs[0].as_ref(), outputs[1].as_ref(), OsStr::new("/dev/null")];
            allow(rules, &writable, read | AccessFs::WriteFile | AccessFs::Truncate)?
        }
    };
    let restrict = move || rules.try_clone()?.restrict_self().map(drop).map_err(io::Error::other);
    // SAFETY: the launcher has one thread, so no lock is held when it forks.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

fn allow(
    rules: RulesetCreated,
    paths: &[&OsStr],
    access: BitFlags<AccessFs>,
) -> Result<RulesetCreated, RulesetError> {
    rules.add_rules(path_beneath_rules(paths, access))
}
