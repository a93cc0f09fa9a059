//! The `divxor` command.

#![forbid(unsafe_code)]

use judgeio::cli::Program;
use std::process::ExitCode;

// Linking the unwinder in leaves libc as the only library to load, a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

const ABOUT: &str = "\
For each divisor of n, in the order given, prints the XOR of its own divisors.

Input: n k, then all k divisors of n in any order, with 1 <= n < 2^64.";

fn main() -> ExitCode {
    let solver = Program {
        name: env!("CARGO_BIN_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        about: ABOUT,
        solve: |reader, out| divxor::run(reader, out),
        explain: |reader, out| divxor::explain(reader, out),
    };
    solver.main()
}
