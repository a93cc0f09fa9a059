//! Finds out whose fault a crash is: the program's, its memory limit's, or this machine's.

use super::{Attempt, Ran};
use crate::files::scratch_parent;
use crate::outcome::{Failure, Outcome, Verdict};
use crate::run::{Limits, Stack, ensure_room, finite_stack_limit, lower_hard_limit};
use anyhow::{Result, bail, ensure};
use nix::libc::SIGKILL;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Leaves address space for the stacks of many threads.
const SMALL_STACK: Stack = Stack::Bytes(8 << 20);

impl Attempt<'_> {
    /// The run that counts, which may be a later one, and why it fails if it does.
    pub(super) fn look_into_a_crash(
        &self,
        ran: Ran,
        limits: Limits,
    ) -> Result<(Ran, Option<Failure>)> {
        let failure = self.failure(&ran, limits);
        let has_crashed =
            matches!(failure, Some((Verdict::RuntimeError | Verdict::MemoryLimit, _)))
                && ran.finished.usage.peak_bytes <= limits.resident_bytes;
        if !has_crashed {
            return Ok((ran, failure));
        }
        self.ensure_it_is_the_programs_fault(&ran, limits)?;
        let Some(allowed) = limits.address_space else { return Ok((ran, failure)) };

        let mut limits = limits;
        if let Stack::Bytes(_) = limits.stack {
            // Each of its threads has reserved a whole stack, which is no fault of its own.
            limits.stack = SMALL_STACK;
            let again = self.run(limits)?;
            if self.failure(&again, limits).is_none() {
                return Ok((again, None));
            }
        }
        // A program that is refused address space looks like any other that crashes.
        let mut needed = declared_bytes(self.program.path()).unwrap_or(0);
        if needed <= allowed {
            let measured = self.run(Limits { address_space: None, traces: true, ..limits })?;
            needed = measured.finished.usage.peak_address_space;
        }
        let reason = format!(
            "It needs {} MB, and judges give {} MB of address space. \
             All that it declares or allocates counts, used or not.",
            needed >> 20,
            allowed >> 20
        );
        Ok((ran, if needed > allowed { Some((Verdict::MemoryLimit, reason)) } else { failure }))
    }

    fn ensure_it_is_the_programs_fault(&self, ran: &Ran, limits: Limits) -> Result<()> {
        let usage = ran.finished.usage;
        ensure!(usage.end.signal() != Some(SIGKILL), "something else killed it; is memory short?");
        let Some(build) = &self.program.build else { return Ok(()) };
        build.ensure_libraries(&ran.finished.errors)?;
        if let (Stack::Bytes(due), Some(most)) = (limits.stack, finite_stack_limit()) {
            let megabytes = most >> 20;
            ensure!(
                most >= due || usage.peak_bytes < most,
                "this shell's ulimit -s leaves it only {megabytes} MB of stack; use another shell"
            );
        }
        Ok(())
    }

    /// Fails if this machine may have caused a failure by giving less than a judge would.
    pub(super) fn ensure_it_had_room(&self, outcome: &Outcome, limits: Limits) -> Result<()> {
        // Another run's output may have filled the disk, and be gone by now.
        ensure_room(&scratch_parent()?, 2 * limits.file_bytes)?;
        match lower_hard_limit(limits) {
            Some(option) if outcome.verdict != Verdict::WrongAnswer => {
                bail!("this shell's ulimit {option} gives it less than a judge; use another shell")
            }
            _ => Ok(()),
        }
    }
}

/// The memory that a 64-bit ELF program asks for before it starts. The kernel refuses a huge one
/// too early for a tracer to see.
fn declared_bytes(program: &Path) -> Option<u64> {
    const LOADED: u64 = 1;
    let mut start = Vec::new();
    File::open(program).ok()?.take(4096).read_to_end(&mut start).ok()?;
    start.starts_with(b"\x7FELF\x02\x01").then_some(())?;
    let field = |at: u64, len: usize| {
        let bytes = start.get(at as usize..)?.get(..len)?;
        Some(bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    };
    // The offsets are from elf(5).
    let (table, entry_size, entries) = (field(32, 8)?, field(54, 2)?, field(56, 2)?);
    let segments = (0..entries).map(|i| table + i * entry_size);
    segments.filter(|&at| field(at, 4) == Some(LOADED)).map(|at| field(at + 40, 8)).sum()
}
