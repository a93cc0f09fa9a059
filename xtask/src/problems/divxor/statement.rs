//! The limits, subtasks and samples of divxor.

use super::rules::{Fault, Licence, Rules, Scanner};

/// The largest n of each subtask.
pub const MAX_N: [u64; 5] = [1000, 100_000, 10_000_000, 1_000_000_000, 1_000_000_000_000_000_000];
pub const LARGEST_N: u64 = MAX_N[MAX_N.len() - 1];
pub const MAX_K: u64 = 100_000;

pub static RULES: Rules = Rules {
    name: "divxor",
    title: "XOR of Divisors",
    source: "Xorovanje delilaca by Nemanja Majski, Serbian informatics olympiad, district round 2025-26",
    licence: Licence::CcBy {
        rights_owner: "Nemanja Majski and the Serbian competition commission",
    },
    seconds: 1,
    megabytes: 256,
    samples: &[("1 1\n1\n", "1\n"), ("12 6\n12 1 3 6 2 4\n", "14 1 2 6 3 7\n")],
    points: &[10, 15, 15, 20, 40],
    count_place: 1,
    validate,
};

fn validate(text: &[u8]) -> Result<Vec<usize>, Fault> {
    let mut scanner = Scanner::new(text);
    let n = scanner.number("n", 1..=LARGEST_N, b' ')?;
    let k = scanner.number("k", 1..=MAX_K, b'\n')?;
    let divisors = scanner.last_line(k, "a divisor", 1..=n)?;
    if let Err(error) = numtheory::DivisorSet::new(n, &divisors) {
        return Err(Fault { line: 2, column: None, message: error.to_string() });
    }
    Ok((1..=MAX_N.len()).filter(|subtask| n <= MAX_N[subtask - 1]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::wording::{assert_states, latex};

    #[test]
    fn the_text_states_these_rules() {
        let mut limits = vec![
            format!(r"$1 \le n \le {}$", latex(LARGEST_N)),
            format!(r"$1 \le k \le {}$", latex(MAX_K)),
        ];
        for (points, most) in RULES.points.iter().zip(MAX_N) {
            limits.push(format!(r"| {points} | $n \le {}$", latex(most)));
        }
        assert_states(include_str!("statement.md"), &RULES, &limits);
    }
}
