//! Holds each `statement.md` to the limits and samples that the tools enforce.

use super::Rules;

/// Checks the title, credit, points and samples, and that each of the `limits` is stated.
#[track_caller]
pub fn assert_states(statement: &str, rules: &Rules, limits: &[String]) {
    let mut parts = vec![format!("# {}\n", rules.title), rules.source.into()];
    for (subtask, points) in (1..).zip(rules.points) {
        parts.push(format!("| {subtask} | {points} |"));
    }
    for (input, output) in rules.samples {
        parts.push(format!("```\n{input}```\n\nOutput:\n\n```\n{output}```"));
    }
    for part in parts.iter().chain(limits) {
        assert!(statement.contains(part), "the statement lacks {part:?}");
    }
}

/// A round number as a statement writes it: 3·10^5 for 300000.
pub fn latex(x: u64) -> String {
    let exponent = x.ilog10();
    assert!(x.is_multiple_of(10u64.pow(exponent)));
    match x / 10u64.pow(exponent) {
        1 => format!("10^{{{exponent}}}"),
        digit => format!("{digit} \\cdot 10^{{{exponent}}}"),
    }
}
