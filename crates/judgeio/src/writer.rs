//! Writes numbers four digits at a time, with no loop that depends on their length.
//!
//! The buffer fills from back to front. Every number is written with 16 or 20 digits, and the
//! number before it then overwrites the leading zeros.

use std::io::{self, Write};

/// Numbers in one write.
const BATCH: usize = 1024;
/// The digits of `u64::MAX`, and a space.
pub(crate) const WIDTH: usize = 21;

static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut i = 0;
    while i < 10_000 {
        table[i] = [digit(i / 1000), digit(i / 100), digit(i / 10), digit(i)];
        i += 1;
    }
    table
};

const fn digit(x: usize) -> u8 {
    b'0' + (x % 10) as u8
}

/// Writes `number(item)` for all `items` on one line, with single spaces between them.
///
/// It does its own buffering, in at most 30 KB.
///
/// # Errors
///
/// If `out` fails.
///
/// ```
/// let mut out = Vec::new();
/// judgeio::write_line(&mut out, &[3, 10], |x| x * x)?;
/// assert_eq!(out, b"9 100\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_line<T>(
    mut out: impl Write,
    items: &[T],
    number: impl Fn(&T) -> u64,
) -> io::Result<()> {
    let mut buffer = vec![0; WIDTH * items.len().min(BATCH)];
    let mut numbers = Vec::new();
    let mut left = items.len();
    for batch in items.chunks(BATCH) {
        let mut start = buffer.len();
        // Finding all the numbers first lets their look-ups overlap.
        numbers.clear();
        numbers.extend(batch.iter().map(&number));
        for &x in numbers.iter().rev() {
            start -= put(x, &mut buffer[start - WIDTH..start]);
        }
        left -= batch.len();
        // No space follows the last number of the line.
        let end = if left == 0 { buffer.len() - 1 } else { buffer.len() };
        out.write_all(&buffer[start..end])?;
    }
    out.write_all(b"\n")
}

/// Puts `x` and a space at the end of `field`, and returns how many bytes they take.
#[inline(always)]
pub(crate) fn put(x: u64, field: &mut [u8]) -> usize {
    let mut rest = x;
    // Most numbers are shorter, and are spared a division.
    if x >= 10u64.pow(16) {
        field[..4].copy_from_slice(&FOUR_DIGITS[(x / 10u64.pow(16)) as usize]);
        rest %= 10u64.pow(16);
    }
    let high = (rest / 100_000_000) as u32;
    let low = (rest % 100_000_000) as u32;
    let groups = [high / 10_000, high % 10_000, low / 10_000, low % 10_000];
    // All are looked up before any is stored, so that no look-up waits for a store.
    let digits = groups.map(|group| FOUR_DIGITS[group as usize]);
    for (place, digits) in field[4..].chunks_exact_mut(4).zip(digits) {
        place.copy_from_slice(&digits);
    }
    field[WIDTH - 1] = b' ';
    digit_count(x) + 1
}

/// `ilog10` has branches, which mispredict on numbers of mixed lengths.
#[inline(always)]
pub(crate) fn digit_count(x: u64) -> usize {
    /// For each bit length, the digits of its smallest number and the largest number with that many.
    static BY_BITS: [(usize, u64); 64] = {
        let mut table = [(0, 0); 64];
        let mut bit = 0;
        while bit < 64 {
            let digits = (1u64 << bit).ilog10() + 1;
            table[bit] = (digits as usize, 10u64.pow(digits) - 1);
            bit += 1;
        }
        table
    };
    let (digits, largest) = BY_BITS[(x | 1).ilog2() as usize];
    digits + usize::from(x > largest)
}
