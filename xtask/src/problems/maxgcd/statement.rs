//! The limits, subtasks and samples of maxgcd.

use super::rules::{Fault, Licence, Rules, Scanner};

pub const MAX_N: u64 = 300_000;
pub const MAX_K: u64 = 1_000_000_000_000_000_000;
pub const MAX_A: u64 = 300_000;
/// Subtask 1 has at most this many values, and at most `SMALL_K_EACH` operations for each.
pub const SMALL_N: u64 = 5;
pub const SMALL_K_EACH: u64 = 2;

pub static RULES: Rules = Rules {
    name: "maxgcd",
    title: "Maximum GCD",
    source: "LQDOJ problem 23on2b4, the same task as AtCoder ARC126 C",
    licence: Licence::Unknown,
    seconds: 1,
    megabytes: 256,
    samples: &[("3 6\n3 4 9\n", "5\n"), ("3 4\n30 10 20\n", "10\n")],
    points: &[30, 70],
    count_place: 0,
    validate,
};

fn validate(text: &[u8]) -> Result<Vec<usize>, Fault> {
    let mut scanner = Scanner::new(text);
    let n = scanner.number("n", 2..=MAX_N, b' ')?;
    let k = scanner.number("k", 1..=MAX_K, b'\n')?;
    scanner.last_line(n, "a value", 1..=MAX_A)?;
    Ok(if n <= SMALL_N && k <= SMALL_K_EACH * n { vec![1, 2] } else { vec![2] })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::wording::{assert_states, latex};

    #[test]
    fn the_text_states_these_rules() {
        let limits = [
            format!(r"$2 \le n \le {}$", latex(MAX_N)),
            format!(r"$1 \le k \le {}$", latex(MAX_K)),
            format!(r"$1 \le a_i \le {}$", latex(MAX_A)),
            format!(r"$n \le {SMALL_N}$ and $k \le {SMALL_K_EACH}n$"),
        ];
        assert_states(include_str!("statement.md"), &RULES, &limits);
    }
}
