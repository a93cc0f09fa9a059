//! The problem as text: `n k`, then the n values.

use crate::fast::Intake;
use judgeio::Reader;
use std::error::Error;
use std::io::{BufRead, Write};

/// Reads one input and writes what a judge expects. It counts the values as they stream past.
///
/// # Errors
///
/// If the text is malformed or a number is past a limit, with nothing written, or if `out` fails.
///
/// ```
/// let mut out = Vec::new();
/// maxgcd::run(&mut judgeio::Reader::new("3 6\n3 4 9\n".as_bytes()), &mut out).unwrap();
/// assert_eq!(out, b"5\n");
/// ```
pub fn run(reader: &mut Reader<impl BufRead>, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    let [n, k] = reader.header()?;
    let mut intake = Intake::new(n, k)?;
    reader.list::<Box<dyn Error>>(
        intake.n,
        #[inline(always)]
        |batch| Ok(intake.extend(batch)?),
    )?;
    let (answer, _) = intake.finish();
    Ok(writeln!(out, "{answer}")?)
}
