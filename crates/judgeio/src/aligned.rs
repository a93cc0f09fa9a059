//! Tables of numbers, for a person to read.

use crate::writer::{digit_count, put, WIDTH};
use std::io::{self, Write};

/// Writes a table of numbers for a person, aligned right. It calls `rows` twice: to measure the
/// columns and to write them.
///
/// # Errors
///
/// If `out` fails.
pub fn write_table<const N: usize, I: Iterator<Item = [u64; N]>>(
    out: &mut dyn Write,
    titles: [&str; N],
    rows: impl Fn() -> I,
) -> io::Result<()> {
    let mut largest = [0; N];
    for row in rows() {
        for (largest, number) in largest.iter_mut().zip(row) {
            *largest = number.max(*largest);
        }
    }

    let mut line = Vec::new();
    let mut ends = [0; N];
    for (i, title) in titles.iter().enumerate() {
        let gap = if i == 0 { "" } else { "  " };
        let width = digit_count(largest[i]);
        write!(line, "{gap}{title:>width$}")?;
        ends[i] = line.len();
    }
    line.push(b'\n');
    out.write_all(&line)?;

    for row in rows() {
        line[..ends[N - 1]].fill(b' ');
        for (number, end) in row.into_iter().zip(ends) {
            // `write!` would make a long table several times slower.
            let mut field = [0; WIDTH];
            let len = put(number, &mut field);
            let digits = &field[WIDTH - len..WIDTH - 1];
            line[end - digits.len()..end].copy_from_slice(digits);
        }
        out.write_all(&line)?;
    }
    Ok(())
}
