//! The `maxgcd` command.

#![forbid(unsafe_code)]

use judgeio::cli::Program;
use numtheory::gcd_all;
use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

// Linking the unwinder in leaves libc as the only library to load, a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

const ABOUT: &str = "\
Prints the largest gcd that n values can have after adding 1 to any of them, at most k times.

Input: n k, then the n values, with 1 <= n <= 10^7, 0 <= k <= 10^18 and 1 <= value <= 10^9.";

fn main() -> ExitCode {
    let program = Program {
        name: env!("CARGO_BIN_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        about: ABOUT,
        solve: |reader, out| maxgcd::run(reader, out),
        explain: |reader, out| explain(maxgcd::read(reader)?, out),
    };
    program.main()
}

fn explain((values, k): (Vec<u32>, u64), out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    let g = maxgcd::solve(&values, k)?;
    let values = || values.iter().map(|&a| u64::from(a));
    let cost = |g| values().map(|a| a.next_multiple_of(g) - a).sum::<u64>();
    writeln!(out, "gcd before: {}", gcd_all(values()))?;
    writeln!(out, "gcd after: {g}")?;
    writeln!(out, "Operations used: {} of {k}", cost(g))?;
    writeln!(out, "Each value rises to the next multiple of {g}. No larger gcd fits the budget:")?;
    writeln!(out, "{}, for one, would take {}.\n", g + 1, cost(g + 1))?;
    let rows = || values().map(|a| (a, a.next_multiple_of(g))).map(|(a, to)| [a, to - a, to]);
    Ok(judgeio::write_table(out, ["value", "raise", "becomes"], rows)?)
}
