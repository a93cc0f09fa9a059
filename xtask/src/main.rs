//! `numjudge`, which is `cargo xtask` in a checkout.

#![forbid(unsafe_code)]

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    match xtask::run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
            let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
            if kind != Some(ErrorKind::BrokenPipe) {
                // Unlike `eprintln!`, this does not panic if standard error is closed.
                let _ = writeln!(io::stderr(), "error: {error:#}");
            }
            ExitCode::FAILURE
        }
    }
}
