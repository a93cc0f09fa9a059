//! Reads the cause from what a crash says: the program's own, or that of its sanitized build.

use super::Kind::{self, *};
use super::{Cause, Inquiry, Trial, numbers, resources};
use crate::outcome::Verdict;
use crate::program::Executable;
use crate::text::cut;

const MOST_MESSAGE_CHARACTERS: usize = 200;
/// A program that fails on an input this small does not fail because of a larger one's size.
const SMALL: u128 = 10_000;
/// Sanitizers slow a program down about this much.
const SANITIZED_TIME_FACTOR: u32 = 3;

const INDEX: &str = "it uses a place outside an array, or a key that is not there; check each \
                     array's size against the limits, and the first and last step of each loop.";
const LINES: &str = "it tries to read what the input does not have; compare your reading with \
                     the statement's input, line by line.";
pub const FILES: &str = "it uses a file; read standard input and write standard output instead.";

/// Words in a message, and what they mean. The first that is found counts.
const SIGNS: &[(&[&str], Kind, &str)] = &[
    (
        &["FileNotFound", "NoSuchFileException", "Runtime error 2 at", "File not found"],
        Format,
        FILES,
    ),
    (
        &["RecursionError", "StackOverflow", "stack-overflow", "cannot fit 'int'"],
        Memory,
        resources::MEMORY,
    ),
    (
        &[
            "signed integer overflow",
            "shift exponent",
            "left shift of",
            "outside the range of representable",
            "with overflow",
            "PosOverflow",
            "Runtime error 215",
            "Arithmetic overflow",
            "OverflowError",
            "OverflowException",
            "integer overflow",
            "long overflow",
            "NegativeArraySize",
            "what():  stoi",
        ],
        Overflow,
        numbers::OVERFLOW,
    ),
    (&["'float' object", "not float", "'float' and", "and 'float'"], Precision, numbers::PRECISION),
    (
        &[
            "out of bounds",
            "-buffer-overflow",
            "-buffer-underflow",
            "__n < this->size()",
            "!this->empty()",
            "std::out_of_range",
            "IndexError",
            "KeyError",
            "is not in list",
            "IndexOutOf",
            "KeyNotFound",
            "Map.get(",
            "index out of range",
            "no entry found for key",
            "Runtime error 201",
            "Range check error",
        ],
        Index,
        INDEX,
    ),
    (
        &[
            "EOFError",
            "invalid literal for int()",
            "values to unpack",
            "InputMismatchException",
            "FormatException",
            "Scanner.throwFor",
            "StringTokenizer.",
            "readLine()\" is null",
            "ParseIntError",
            "Runtime error 106",
        ],
        Format,
        LINES,
    ),
];

/// `sanitized` is the program built with its language's sanitizers.
pub fn from_error_messages(
    inquiry: &Inquiry,
    sanitized: Option<&Executable>,
    failures: &[Trial],
) -> Option<Cause> {
    let shortest = failures.first().or(inquiry.rerun.get())?;
    let is_small = shortest.sizes.product.max(shortest.sizes.largest) <= SMALL;
    let first = inquiry.rerun.get().filter(|first| !is_small && first.sizes != shortest.sizes);
    let sanitize = |trial: &Trial| {
        let time = SANITIZED_TIME_FACTOR * inquiry.trial_time();
        in_errors(&inquiry.run(sanitized?, &trial.test, time, None)?)
    };
    let mut suspects = [shortest].into_iter().chain(first);
    suspects.find_map(|trial| sanitize(trial).or_else(|| in_errors(trial)))
}

fn in_errors(trial: &Trial) -> Option<Cause> {
    // A program that ends well may print anything on standard error.
    (trial.outcome.verdict == Verdict::RuntimeError).then_some(())?;
    let (message, kind, advice) = SIGNS.iter().find_map(|&(signs, kind, advice)| {
        let has_a_sign = |line: &&str| signs.iter().any(|sign| line.contains(sign));
        // Python quotes the source, indented by four spaces.
        let mut lines = trial.errors.lines().filter(|line| !line.starts_with("    "));
        Some((lines.rfind(has_a_sign)?, kind, advice))
    })?;
    let (kind, advice) = refined(message).unwrap_or((kind, advice));
    // Java may show the sign only among the calls, which start with a tab.
    let heading = trial.errors.lines().rfind(|line| line.contains("Exception"));
    let message = heading.filter(|_| message.starts_with('\t')).unwrap_or(message);
    let cause = Cause::new(kind, advice, format!("It is stopped with: {}", tidied(message)));
    Some(Cause { line: trial.outcome.line.clone(), ..cause })
}

/// Without the names of tools, threads and files that stand around it.
fn tidied(message: &str) -> String {
    let labels = ["runtime error: ", "Sanitizer: ", "thread \"main\" "];
    let after_a_label = labels.iter().find_map(|label| Some(message.split_once(label)?.1));
    let assertion = message.find("Assertion ").map(|start| &message[start..]);
    let rest = assertion.or(after_a_label).unwrap_or(message);
    let before_a_path = rest.split(" /").next().unwrap_or(rest);
    cut(before_a_path.trim(), MOST_MESSAGE_CHARACTERS)
}

/// Where the value in a message says more than its kind of exception does.
fn refined(message: &str) -> Option<(Kind, &'static str)> {
    if let Some((_, quoted)) = message.split_once("For input string: \"") {
        let is_whole = quoted.split('"').next()?.parse::<i128>().is_ok();
        return is_whole.then_some((Overflow, numbers::OVERFLOW));
    }
    let key = message.strip_prefix("KeyError: ")?;
    (key.contains('.') && key.parse::<f64>().is_ok()).then_some((Precision, numbers::PRECISION))
}
