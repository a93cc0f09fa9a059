//! What a judge would say of one run.

use super::runner::{Limits, OUTPUT_LIMIT, Usage};
use console::{StyledObject, style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    /// Its name, in colour on a terminal.
    pub fn styled(self) -> StyledObject<&'static str> {
        match self {
            Self::Accepted => style("accepted").green(),
            Self::WrongAnswer => style("wrong answer").red(),
            Self::TimeLimit => style("time limit").yellow(),
            Self::MemoryLimit => style("memory limit").yellow(),
            Self::RuntimeError => style("runtime error").magenta(),
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    pub output: Vec<u8>,
    reason: String,
    errors: Vec<u8>,
}

impl Outcome {
    pub fn new(
        usage: Usage,
        limits: Limits,
        output: Vec<u8>,
        errors: Vec<u8>,
        answer: &[u8],
    ) -> Self {
        let (verdict, reason) = if usage.peak_bytes > limits.bytes {
            (Verdict::MemoryLimit, format!("It used more than {} MB.", limits.bytes >> 20))
        } else if output.len().max(errors.len()) as u64 >= OUTPUT_LIMIT {
            (
                Verdict::RuntimeError,
                format!("It was stopped after {} MB of output.", OUTPUT_LIMIT >> 20),
            )
        } else if usage.time > limits.time {
            (Verdict::TimeLimit, format!("It ran for more than {:?}.", limits.time))
        } else if !usage.crash.is_empty() {
            (Verdict::RuntimeError, format!("It ended with {}.", usage.crash))
        } else if let Some(difference) = first_difference(answer, &output) {
            (Verdict::WrongAnswer, difference)
        } else {
            (Verdict::Accepted, String::new())
        };
        Self { verdict, usage, output, reason, errors }
    }

    /// Why it failed, and the end of its standard error.
    pub fn details(&self) -> String {
        let end = String::from_utf8_lossy(&self.errors[self.errors.len().saturating_sub(2000)..]);
        let lines: Vec<String> = end.lines().map(printable).collect();
        match &lines[lines.len().saturating_sub(10)..] {
            [] => self.reason.clone(),
            last => {
                format!("{}\nIts standard error ends with:\n  {}", self.reason, last.join("\n  "))
            }
        }
    }
}

fn first_difference(expected: &[u8], got: &[u8]) -> Option<String> {
    fn tokens(text: &[u8]) -> impl Iterator<Item = Option<&[u8]>> {
        let tokens = text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
        tokens.map(Some).chain([None])
    }
    let (number, (expected, got)) =
        (1..).zip(tokens(expected).zip(tokens(got))).find(|(_, (a, b))| a != b)?;
    let show = |token: Option<&[u8]>| match token {
        Some(token) if token.len() > 40 => format!("{}...", token[..40].escape_ascii()),
        Some(token) => token.escape_ascii().to_string(),
        None => "the end of the output".into(),
    };
    Some(format!("Token {number}: expected {}, got {}.", show(expected), show(got)))
}

/// The start of `text`, indented, and safe to show on a terminal.
pub fn excerpt(text: &[u8]) -> String {
    let start = String::from_utf8_lossy(&text[..text.len().min(600)]);
    let lines: Vec<String> = start.lines().map(printable).collect();
    format!("  {}{}", lines.join("\n  "), if text.len() > 600 { " ..." } else { "" })
}

fn printable(line: &str) -> String {
    let escape = |c: char| {
        if c.is_control() && c != '\t' { c.escape_default().to_string() } else { c.into() }
    };
    line.chars().map(escape).collect()
}
