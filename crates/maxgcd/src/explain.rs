//! The answer and its reasons, for a person.

use crate::limits::{check_header, check_value};
use judgeio::Reader;
use numtheory::gcd_all;
use std::error::Error;
use std::io::{BufRead, Write};

/// Reads one input, and writes the gcd before and after, the operations used and each raise.
///
/// # Errors
///
/// As [`run`](crate::run).
pub fn explain(
    reader: &mut Reader<impl BufRead>,
    out: &mut dyn Write,
) -> Result<(), Box<dyn Error>> {
    let [n, k] = reader.header()?;
    let mut values = Vec::new();
    reader.list::<Box<dyn Error>>(check_header(n, k)?, |batch| {
        for &value in batch {
            values.push(check_value(values.len(), value)?);
        }
        Ok(())
    })?;

    let g = crate::solve(&values, k)?;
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
