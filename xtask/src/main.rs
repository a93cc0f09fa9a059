//! `numjudge`, which is `cargo xtask` in a checkout.

#![forbid(unsafe_code)]

use std::io::{self, ErrorKind};
use std::process::ExitCode;

fn main() -> ExitCode {
    match xtask::run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
            if kind != Some(ErrorKind::BrokenPipe) {
                eprintln!("error: {error:#}");
            }
            ExitCode::FAILURE
        }
    }
}
