//! The answers and their reasons, for a person.

use crate::{input, plain, Answers};
use judgeio::Reader;
use numtheory::Factorization;
use std::error::Error;
use std::io::{self, BufRead, Write};

/// The most divisors whose passes fit on a screen.
const MOST_ROWS: usize = 32;

/// Reads one input, and writes the factorization of n, the pass for each prime if there are at
/// most 32 divisors, and each divisor beside its answer.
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
    writeln!(out, "Each divisor d has a cell, which starts as d. The pass for a prime p takes")?;
    writeln!(out, "the multiples of p in ascending order, and XORs the cell of d/p into the cell")?;
    writeln!(
        out,
        "of d. After the last pass, each cell has taken in each of its divisors once.\n"
    )?;
    match n.divisor_count() {
        1 => writeln!(out, "1 has no prime factor, so it needs no pass.")?,
        2..=MOST_ROWS => write_passes(out, n)?,
        _ => writeln!(out, "The passes are shown only for up to {MOST_ROWS} divisors.")?,
    }
    writeln!(out)?;
    let answers = Answers::new(set.clone());
    let rows = || set.iter().zip(answers.iter()).map(<[u64; 2]>::from);
    Ok(judgeio::write_table(out, ["divisor", "XOR of its divisors"], rows)?)
}

/// A row for each divisor, and a column for each pass.
fn write_passes(out: &mut dyn Write, n: &Factorization) -> io::Result<()> {
    let mut divisors = n.divisors();
    divisors.sort_unstable();
    let mut columns = vec![column("divisor", &divisors)];
    for pass in plain::all_passes(n, &divisors) {
        columns.push(column(&format!("after {}", pass.prime), &pass.cells));
    }
    for row in 0..=divisors.len() {
        let fields: Vec<&str> = columns.iter().map(|column| column[row].as_str()).collect();
        writeln!(out, "{}", fields.join("  "))?;
    }
    Ok(())
}

/// The title and then the numbers, aligned right.
fn column(title: &str, numbers: &[u64]) -> Vec<String> {
    let mut fields = vec![title.to_owned()];
    fields.extend(numbers.iter().map(u64::to_string));
    let width = fields.iter().map(String::len).max().unwrap_or(0);
    fields.iter().map(|field| format!("{field:>width$}")).collect()
}
