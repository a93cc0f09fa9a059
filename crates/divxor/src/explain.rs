//! The answers and their reasons, for a person.

use crate::{input, Answers};
use judgeio::Reader;
use std::error::Error;
use std::io::{BufRead, Write};

/// Reads one input, and writes the factorization of n and each divisor beside its answer.
///
/// # Errors
///
/// As [`run`](crate::run).
pub fn explain(
    reader: &mut Reader<impl BufRead>,
    out: &mut dyn Write,
) -> Result<(), Box<dyn Error>> {
    let set = input::read(reader)?;
    let n = set.factorization();
    writeln!(out, "n = {} = {n}", n.value())?;
    writeln!(out, "Divisors: {}", n.divisor_count())?;
    writeln!(out, "The divisors of d are those with no exponent above d's, so a running XOR")?;
    writeln!(out, "along each prime's exponent in turn gives every answer.\n")?;
    let answers = Answers::new(set.clone());
    let rows = || set.iter().zip(answers.iter()).map(<[u64; 2]>::from);
    Ok(judgeio::write_table(out, ["divisor", "XOR of its divisors"], rows)?)
}
