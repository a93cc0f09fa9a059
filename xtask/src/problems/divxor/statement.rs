//! The limits, subtasks and samples of divxor.

use super::rules::{Rules, Scanner};

/// The largest n of each subtask.
pub const MAX_N: [u64; 5] = [1000, 100_000, 10_000_000, 1_000_000_000, 1_000_000_000_000_000_000];
pub const LARGEST_N: u64 = MAX_N[MAX_N.len() - 1];
pub const MAX_K: u64 = 100_000;

pub static RULES: Rules = Rules {
    name: "divxor",
    title: "XOR of Divisors",
    source: "Xorovanje delilaca by Nemanja Majski, Serbian informatics olympiad, district round 2025-26",
    seconds: 1,
    megabytes: 256,
    samples: &[("1 1\n1\n", "1\n"), ("12 6\n12 1 3 6 2 4\n", "14 1 2 6 3 7\n")],
    points: &[10, 15, 15, 20, 40],
    validate,
};

fn validate(text: &[u8]) -> Result<Vec<usize>, String> {
    let mut scanner = Scanner::new(text);
    let n = scanner.number("n", 1..=LARGEST_N, b' ')?;
    let k = scanner.number("k", 1..=MAX_K, b'\n')?;
    let divisors = scanner.last_line(k, "a divisor", 1..=n)?;
    numtheory::DivisorSet::new(n, &divisors).map_err(|fault| format!("line 2: {fault}"))?;
    Ok((1..=MAX_N.len()).filter(|subtask| n <= MAX_N[subtask - 1]).collect())
}
