//! The `maxgcd` command.

#![forbid(unsafe_code)]

use judgeio::cli::Program;
use std::process::ExitCode;

// Linking the unwinder in leaves libc as the only library to load, a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

const ABOUT: &str = "\
Prints the largest gcd that n values can have after adding 1 to any of them, at most k times.

Input: n k, then the n values, with 1 <= n <= 10^7, 0 <= k <= 10^18 and 1 <= value <= 10^9.";

fn main() -> ExitCode {
    let solver = Program {
        name: env!("CARGO_BIN_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        about: ABOUT,
        solve: |reader, out| maxgcd::run(reader, out),
        explain: |reader, out| maxgcd::explain(reader, out),
    };
    solver.main()
}
