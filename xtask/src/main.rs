//! `cargo xtask`.

#![forbid(unsafe_code)]

use clap::Parser;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

fn main() -> ExitCode {
    match xtask::Verb::parse().run() {
        Ok(status) => status,
        Err(error) => {
            let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
            if kind != Some(ErrorKind::BrokenPipe) {
                eprintln!("error: {error:#}");
            }
            ExitCode::FAILURE
        }
    }
}
