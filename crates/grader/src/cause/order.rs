//! Right answers in the wrong order, and programs that count on a sorted input.

use super::inquiry::all_wrong_answers;
use super::{Cause, Inquiry, Kind, Trial};
use crate::problem::Test;
use crate::text::{parsed, tokens};

pub fn prints_in_another_order(failures: &[Trial]) -> Option<Cause> {
    fn sorted(text: &[u8]) -> Vec<&[u8]> {
        let mut tokens: Vec<&[u8]> = tokens(text).collect();
        tokens.sort_unstable();
        tokens
    }
    let is_shuffled = |answer: &[u8], output: &[u8]| {
        sorted(answer) == sorted(output) && !tokens(answer).eq(tokens(output))
    };
    let advice = "it prints the right answers in another order; if you sort, remember where \
                  each value stood, and print in the order that the statement asks for.";
    let evidence = "Its output and the answer have the same tokens.";
    all_wrong_answers(failures, is_shuffled).then(|| Cause::new(Kind::Order, advice, evidence))
}

pub fn needs_sorted_input(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    // One input may pass by luck.
    (failures.len() > 1).then_some(())?;
    let is_cured = |descending| {
        let sorted = |trial: &Trial| with_last_line_sorted(&trial.test, descending);
        let tests: Option<Vec<Test>> = failures.iter().map(sorted).collect();
        tests.is_some_and(|tests| tests.iter().all(|test| inquiry.passes(test, None)))
    };
    let advice = "it counts on a sorted input, which the statement does not promise; sort the \
                  values yourself, or do without.";
    let evidence =
        format!("{} inputs that it fails all pass once they are sorted.", failures.len());
    (is_cured(false) || is_cured(true)).then(|| Cause::new(Kind::Order, advice, evidence))
}

/// `None` if that changes nothing. An answer with a token for each value moves with the values.
fn with_last_line_sorted(test: &Test, descending: bool) -> Option<Test> {
    let (input, answer) = (test.input.read().ok()?, test.answer.read().ok()?);
    let input = input.trim_ascii_end();
    let (before, last) = input.split_at(input.iter().rposition(|&byte| byte == b'\n')? + 1);
    let values: Vec<i128> = tokens(last).map(parsed).collect::<Option<_>>()?;
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by_key(|&place| if descending { -values[place] } else { values[place] });
    (!order.is_sorted()).then_some(())?;

    let rearranged = |text: &[u8]| {
        let tokens: Vec<&[u8]> = tokens(text).collect();
        let moved = (tokens.len() == order.len()).then(|| order.iter().map(|&place| tokens[place]));
        [moved.map_or(tokens.clone(), Iterator::collect).join(&b' '), b"\n".into()].concat()
    };
    let input = [before, &rearranged(last)].concat();
    Some(Test { input: input.into(), answer: rearranged(&answer).into(), ..test.clone() })
}
