//! The `divxor` command.

#![forbid(unsafe_code)]

use divxor::{Answers, DivisorSet};
use judgeio::cli::Program;
use std::io::{self, Write};
use std::process::ExitCode;

// Linking the unwinder in leaves libc as the only library to load, a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

const ABOUT: &str = "\
For each divisor of n, in the order given, prints the XOR of its own divisors.

Input: n k, then all k divisors of n in any order, with 1 <= n < 2^64.";

fn main() -> ExitCode {
    let program = Program {
        name: env!("CARGO_BIN_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        about: ABOUT,
        solve: |reader, out| divxor::run(reader, out),
        explain: |reader, out| Ok(explain(&divxor::read(reader)?, out)?),
    };
    program.main()
}

fn explain(set: &DivisorSet, out: &mut dyn Write) -> io::Result<()> {
    let n = set.factorization();
    writeln!(out, "n = {} = {n}", n.value())?;
    writeln!(out, "Divisors: {}", n.divisor_count())?;
    writeln!(out, "The divisors of d are those with no exponent above d's, so a running XOR")?;
    writeln!(out, "along each prime's exponent in turn gives every answer.\n")?;
    let answers = Answers::new(set.clone());
    let rows = || set.iter().zip(answers.iter()).map(<[u64; 2]>::from);
    judgeio::write_table(out, ["divisor", "XOR of its divisors"], rows)
}
