//! Tables of numbers, for `--explain`.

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
    let largest = rows().fold([0; N], |most, row| std::array::from_fn(|i| most[i].max(row[i])));
    let (mut line, mut ends) = (Vec::new(), [0; N]);
    for (i, title) in titles.iter().enumerate() {
        let width = title.len().max(digit_count(largest[i])) + if i == 0 { 0 } else { 2 };
        write!(line, "{title:>width$}")?;
        ends[i] = line.len();
    }
    line.push(b'\n');
    out.write_all(&line)?;
    for row in rows() {
        line[..ends[N - 1]].fill(b' ');
        for (number, end) in row.into_iter().zip(ends) {
            let mut field = [0; WIDTH];
            let len = put(number, &mut field);
            line[end + 1 - len..end].copy_from_slice(&field[WIDTH - len..WIDTH - 1]);
        }
        out.write_all(&line)?;
    }
    Ok(())
}
