//! Compares an output with the answer, token by token.

use crate::problem::Comparison;
use crate::text::parsed;
use judgeio::cli::{agreement, next_token};

const MOST_SHOWN_BYTES: usize = 40;

pub struct Difference {
    pub reason: String,
    /// Where the token starts in each text.
    pub in_answer: usize,
    pub in_output: usize,
}

/// If the output is right, whether its line breaks differ from the answer's.
pub fn compare(how: Comparison, answer: &[u8], output: &[u8]) -> Result<bool, Difference> {
    if answer == output {
        return Ok(false);
    }
    let (mut in_answer, mut in_output) = (0, 0);
    let mut passed = 0;
    let mut breaks_differ = false;
    loop {
        if !how.heeds_spaces {
            let equal = agreement(&answer[in_answer..], &output[in_output..]);
            in_answer += equal.ends.0;
            in_output += equal.ends.1;
            passed += equal.tokens;
            breaks_differ |= equal.breaks_differ;
        }
        let (wanted_spaces, wanted) = next_token(&answer[in_answer..]);
        let (spaces, got) = next_token(&output[in_output..]);
        in_answer += wanted_spaces.len();
        in_output += spaces.len();
        if !agree(how, wanted, got) {
            let reason =
                format!("Token {}: expected {}, got {}.", passed + 1, shown(wanted), shown(got));
            return Err(Difference { reason, in_answer, in_output });
        } else if how.heeds_spaces && wanted_spaces != spaces {
            let reason = format!("The white space after {passed} tokens is not the answer's.");
            return Err(Difference { reason, in_answer, in_output });
        } else if wanted.is_empty() {
            return Ok(breaks_differ);
        }
        in_answer += wanted.len();
        in_output += got.len();
        passed += 1;
    }
}

fn agree(how: Comparison, expected: &[u8], got: &[u8]) -> bool {
    expected == got
        || (how.ignores_case && expected.eq_ignore_ascii_case(got))
        || is_close(how, expected, got).unwrap_or(false)
}

fn is_close(how: Comparison, expected: &[u8], got: &[u8]) -> Option<bool> {
    let finite = |token| parsed::<f64>(token).filter(|number| number.is_finite());
    let wanted = finite(expected)?;
    let error = (wanted - finite(got)?).abs();
    let point = expected.iter().position(|&byte| byte == b'.').filter(|_| how.to_written_decimals);
    let last_decimal = point.map(|point| 0.1f64.powi((expected.len() - point - 1) as i32));
    let relative = how.relative_tolerance.map(|tolerance| tolerance * wanted.abs());
    let allowed = [how.absolute_tolerance, relative, last_decimal];
    Some(allowed.into_iter().flatten().any(|allowed| error <= allowed))
}

fn shown(token: &[u8]) -> String {
    match token.len() {
        0 => "the end of the output".into(),
        1..=MOST_SHOWN_BYTES => token.escape_ascii().to_string(),
        _ => format!("{}...", token[..MOST_SHOWN_BYTES].escape_ascii()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kattis(flags: &str) -> Comparison {
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        Comparison::from_kattis_flags(&flags).unwrap()
    }

    #[test]
    fn each_comparison_accepts_what_it_should_and_no_more() {
        let exact = Comparison::default();
        let petlja = Comparison { to_written_decimals: true, ..exact };
        let spaces = kattis("space_change_sensitive");
        let absolute = kattis("float_absolute_tolerance 0.5");
        let relative = kattis("float_relative_tolerance 0.01");
        let either = kattis("float_tolerance 0.01");
        for (how, answer, right, wrong) in [
            (exact, "1 23\n", "\n 1\t 23 \r\n\n", "1 2 3"),
            (exact, "1 23\n", "1\n23", "1 023"),
            (exact, "1 23\n", "1 23", "1 23 4"),
            (exact, "1 23\n", "1 23", "1"),
            (exact, "1 23\n", "1 23", "\u{FEFF}1 23"),
            (exact, "YES", "YES", "yes"),
            (exact, "", "\n", "0"),
            (kattis(""), "YES 1", "yes 1", "yes 1.0"),
            (kattis("case_sensitive"), "YES", "YES", "Yes"),
            (spaces, "a b\n", "A b\n", "a b"),
            (spaces, "a b\n", "a b\n", "a  b\n"),
            (absolute, "100 x", "100.5 X", "100.6 x"),
            (relative, "-100", "-1.01e2", "-98.9"),
            (relative, "0", "-0.0", "0.001"),
            (either, "0 100", "0.01 101", "0.02 100"),
            (either, "1", "1.0", "nan"),
            (either, "inf", "INF", "infinity"),
            (petlja, "3.14 7", "3.14159 7", "3.14 7.0"),
            (petlja, "3.14", "3.131", "3.16"),
        ] {
            let differs = |output: &str| compare(how, answer.as_ref(), output.as_ref()).err();
            assert!(differs(right).is_none(), "{right:?} for {answer:?}");
            assert!(differs(wrong).is_some(), "{wrong:?} for {answer:?}");
        }
    }

    #[test]
    fn only_a_line_break_between_tokens_is_noted() {
        let breaks_differ =
            |output: &str| compare(Comparison::default(), b"1 23\n4\n", output.as_ref()).ok();
        let outputs = ["1 23\n4", "\n 1\t 23 \r\n\n4\n\n", "1 23 4\n", "1\n23\n4\n"];
        assert_eq!(outputs.map(breaks_differ), [false, false, true, true].map(Some));
    }

    #[test]
    fn a_difference_has_its_places_and_a_long_token_is_cut() {
        let output = format!("1\n\n{}", "7".repeat(50));
        let found = compare(Comparison::default(), b"1 2", output.as_ref()).unwrap_err();
        assert_eq!(found.reason, format!("Token 2: expected 2, got {}....", "7".repeat(40)));
        assert_eq!((found.in_answer, found.in_output), (2, 3));
    }
}
