//! Programs that solve the problem, but read or print in another form than the statement's.

use super::inquiry::all_wrong_answers;
use super::messages::FILES;
use super::{Cause, Inquiry, Kind, Trial};
use crate::attempt::NamedFiles;
use crate::outcome::Verdict;
use crate::problem::Test;
use crate::text::{first_line_end, tokens};
use std::collections::BTreeSet;

/// A change to the input must cure this many failures, if there are as many.
const CURES: usize = 3;
const MOST_FILE_NAMES: usize = 200;
const EXTRA: &str = "it prints more than the answer; remove every prompt, label and debug line, \
                     and put only spaces or line breaks between numbers.";

/// Another form of an input, and what to tell a pupil whose program needs it.
type Rewrite = (fn(&[u8]) -> Vec<u8>, &'static str, &'static str);

const REWRITES: [Rewrite; 5] = [
    (
        |input| [b"1\n", input].concat(),
        "it reads a number of test cases first, and the input has none; remove that.",
        "with a line \"1\" before the input",
    ),
    (
        |input| split_up_to(input, input.len()),
        "it expects each number on a line of its own; read a whole line, and split it.",
        "with one number on each line",
    ),
    (
        |input| split_up_to(input, first_line_end(input)),
        "it expects the numbers of the first line on separate lines; read that line, and split it.",
        "with the first line broken up",
    ),
    (
        |input| [tokens(input).collect::<Vec<_>>().join(&b' '), b"\n".into()].concat(),
        "it expects the whole input on one line; read each line that the statement describes.",
        "with all of the input on one line",
    ),
    (
        with_first_line_reversed,
        "it reads the numbers of the first line in another order than the statement gives them.",
        "with the first line reversed",
    ),
];

pub fn misreads_the_input(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    if let Some(file) = &inquiry.rerun.get()?.outcome.wrote_instead {
        return Some(Cause::new(
            Kind::Format,
            FILES,
            format!("It printed nothing, and made {file}."),
        ));
    }
    // A program that cannot read the input passes only by luck.
    let verdicts = inquiry.verdicts();
    let passes = verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Accepted).count();
    (!failures.is_empty() && 3 * passes < verdicts.len()).then_some(())?;
    // The longest of them are the least likely to be cured by luck.
    let some = || failures.iter().rev().take(CURES);

    if some().all(|trial| passes_with_files(inquiry, &trial.test)) {
        let evidence = "It passes once the input is also put in a file for it.";
        return Some(Cause::new(Kind::Format, FILES, evidence));
    }
    REWRITES.into_iter().find_map(|(rewrite, advice, how)| {
        let is_cured = |trial: &Trial| {
            let input = rewrite(&trial.test.input.read().unwrap_or_default()).into();
            inquiry.passes(&Test { input, ..trial.test.clone() }, None)
        };
        some().all(is_cured).then(|| Cause::new(Kind::Format, advice, format!("It passes {how}.")))
    })
}

/// The source's strings only suggest which files to offer. What the program then does decides.
fn passes_with_files(inquiry: &Inquiry, test: &Test) -> bool {
    let Some(build) = &inquiry.program.build else { return false };
    let is_a_name = |text: &&str| {
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
        is_plain && (1..40).contains(&text.len()) && !text.to_lowercase().contains("out")
    };
    let strings: BTreeSet<&str> = build.names.text.split(['"', '\'']).filter(is_a_name).collect();
    let endings = strings.iter().filter(|text| text.starts_with('.')).chain([&""]);
    let names =
        endings.flat_map(|ending| strings.iter().map(move |stem| format!("{stem}{ending}")));
    let inputs: BTreeSet<String> =
        names.filter(|name| !name.starts_with('.')).take(MOST_FILE_NAMES).collect();
    !inputs.is_empty()
        && inquiry.passes(test, Some(NamedFiles { inputs, output: Some(String::new()) }))
}

fn with_first_line_reversed(input: &[u8]) -> Vec<u8> {
    let (first, rest) = input.split_at(first_line_end(input));
    let mut first: Vec<&[u8]> = tokens(first).collect();
    first.reverse();
    [&first.join(&b' '), rest].concat()
}

/// With each token before `end` on a line of its own.
fn split_up_to(input: &[u8], end: usize) -> Vec<u8> {
    let lines = tokens(&input[..end]).chain([input[end..].trim_ascii_start()]);
    lines.collect::<Vec<_>>().join(&b'\n')
}

/// The answer is there, among words or signs, in other letters, or with other spaces.
pub fn prints_other_text(failures: &[Trial]) -> Option<Cause> {
    let joined = |text: &[u8]| tokens(text).flatten().copied().collect::<Vec<u8>>();
    let has_other_text = |answer: &[u8], output: &[u8]| {
        let is_foreign = |byte: &u8| !byte.is_ascii_digit() && !byte.is_ascii_whitespace();
        let foreign = |text: &[u8]| text.iter().filter(|byte| is_foreign(byte)).count();
        // These may be parts of one wrong number.
        let is_a_number = tokens(output).all(|token| crate::text::parsed::<f64>(token).is_some());
        foreign(output) > foreign(answer) && !is_a_number && holds_the_answer(answer, output)
    };
    let (advice, evidence) = if all_wrong_answers(failures, |a, b| joined(a) == joined(b)) {
        let advice = "its spaces or line breaks are not the statement's; separate the answers as \
                      the example does.";
        (advice, "Its output is right apart from those.")
    } else if all_wrong_answers(failures, |a, b| joined(a).eq_ignore_ascii_case(&joined(b))) {
        let advice = "its capital and small letters are not the statement's; copy the example's.";
        (advice, "Its output is right apart from those.")
    } else if all_wrong_answers(failures, has_other_text) {
        (EXTRA, "The right answer is in its output, among other text.")
    } else {
        return None;
    };
    Some(Cause::new(Kind::Format, advice, evidence))
}

pub fn prints_other_numbers(failures: &[Trial]) -> Option<Cause> {
    let has_more = |answer: &[u8], output: &[u8]| {
        tokens(output).count() > tokens(answer).count() && holds_the_answer(answer, output)
    };
    let evidence = "The right answer is in its output, among other numbers.";
    all_wrong_answers(failures, has_more).then(|| Cause::new(Kind::Format, EXTRA, evidence))
}

/// Whether the answer's numbers and words all stand in the output, in their order.
fn holds_the_answer(answer: &[u8], output: &[u8]) -> bool {
    fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
        text.chunk_by(move |a, b| class(a) == class(b)).filter(|run| run[0].is_ascii_alphanumeric())
    }
    let mut printed = pieces(output);
    pieces(answer).next().is_some() && pieces(answer).all(|wanted| printed.any(|got| got == wanted))
}
