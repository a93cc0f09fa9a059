//! What a judge would say of one run.

use super::job::{End, Limits};
use super::runner::{Finished, OUTPUT_LIMIT};
use super::text::{both_ends, excerpt};
use console::{StyledObject, style};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::RuntimeError => "runtime error",
        }
    }

    /// Its name, in colour on a terminal.
    pub fn styled(self) -> StyledObject<&'static str> {
        let name = style(self.name());
        match self {
            Self::Accepted => name.green(),
            Self::WrongAnswer => name.red(),
            Self::TimeLimit | Self::MemoryLimit => name.yellow(),
            Self::RuntimeError => name.magenta(),
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub peak_bytes: u64,
    /// Whether it was accepted with other line breaks than the answer's.
    pub breaks_differ: bool,
    /// A file that it made, if it printed nothing.
    pub wrote_instead: Option<String>,
    /// A sentence for each thing that is known about a failure.
    pub reasons: Vec<String>,
    /// Excerpts, ready to print. Each is empty if nothing was written there.
    pub output: String,
    pub errors: String,
}

impl Outcome {
    /// `errors` is the run's standard error, as the user should see it.
    pub fn new(finished: &Finished, errors: &str, limits: Limits, answer: &[u8]) -> Self {
        let Finished { usage, output, .. } = finished;
        let mut outcome = Self {
            verdict: Verdict::Accepted,
            cpu: usage.cpu,
            peak_bytes: usage.peak_bytes,
            breaks_differ: false,
            wrote_instead: usage.made_file.clone().filter(|_| output.is_empty()),
            reasons: Vec::new(),
            output: excerpt(output),
            errors: both_ends(errors),
        };
        let is_exact = output.trim_ascii_end() == answer.trim_ascii_end();
        let wrong = || if is_exact { None } else { first_difference(answer, output) };
        match broken_limit(finished, limits).or_else(|| crash(usage.end)).or_else(wrong) {
            Some((verdict, reason)) => outcome.fail(verdict, reason),
            // Every answer is one line.
            None => outcome.breaks_differ = output.trim_ascii().contains(&b'\n'),
        }
        outcome
    }

    pub fn fail(&mut self, verdict: Verdict, reason: String) {
        self.verdict = verdict;
        self.reasons.push(reason);
    }

    /// Whether two runs on one input agree. A run that was cut short may have printed anything.
    pub fn repeats(&self, other: &Self) -> bool {
        let same_tokens = self.reasons == other.reasons && self.output == other.output;
        self.verdict == other.verdict && (self.verdict != Verdict::WrongAnswer || same_tokens)
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

type Failure = (Verdict, String);

fn broken_limit(Finished { usage, output, errors }: &Finished, limits: Limits) -> Option<Failure> {
    if usage.peak_bytes > limits.resident_bytes {
        let megabytes = limits.resident_bytes >> 20;
        Some((Verdict::MemoryLimit, format!("It used more than {megabytes} MB.")))
    } else if output.len().max(errors.len()) as u64 >= OUTPUT_LIMIT {
        let megabytes = OUTPUT_LIMIT >> 20;
        Some((Verdict::RuntimeError, format!("It was stopped after {megabytes} MB of output.")))
    } else if usage.cpu > limits.cpu || usage.end == End::OutOfTime {
        Some((Verdict::TimeLimit, format!("It used more than {:?} of CPU time.", limits.cpu)))
    } else if usage.end == End::Overslept {
        Some((Verdict::TimeLimit, format!("It slept or waited for more than {:?}.", limits.sleep)))
    } else {
        None
    }
}

fn crash(end: End) -> Option<Failure> {
    let End::Exited(status) = end else { return None };
    let status = ExitStatus::from_raw(status);
    (!status.success()).then(|| (Verdict::RuntimeError, format!("It ended with {status}.")))
}

fn first_difference(expected: &[u8], got: &[u8]) -> Option<Failure> {
    fn tokens(text: &[u8]) -> impl Iterator<Item = Option<&[u8]>> {
        let tokens = text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
        tokens.map(Some).chain([None])
    }
    let mut pairs = (1..).zip(tokens(expected).zip(tokens(got)));
    let (number, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    let show = |token: Option<&[u8]>| match token {
        Some(token) if token.len() > 40 => format!("{}...", token[..40].escape_ascii()),
        Some(token) => token.escape_ascii().to_string(),
        None => "the end of the output".into(),
    };
    let reason = format!("Token {number}: expected {}, got {}.", show(expected), show(got));
    Some((Verdict::WrongAnswer, reason))
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;
    use crate::judge::job::{COMPILER_LIMITS as LIMITS, Usage};

    /// The outcome of a run that takes all that is allowed and prints `output`, after a `change`.
    fn outcome(output: &str, change: fn(&mut Finished)) -> Outcome {
        let peak_bytes = LIMITS.resident_bytes;
        let usage = Usage { cpu: LIMITS.cpu, peak_bytes, end: End::Exited(0), made_file: None };
        let mut finished = Finished { usage, output: output.into(), errors: Vec::new() };
        change(&mut finished);
        Outcome::new(&finished, "", LIMITS, b"1 23\n")
    }

    #[test]
    fn tokens_decide_and_line_breaks_are_noted() {
        for (output, verdict, breaks_differ) in [
            ("1 23\n", Accepted, false),
            ("\n 1\t 23 \r\n\n", Accepted, false),
            ("1\r\n23", Accepted, true),
            ("1 2 3", WrongAnswer, false),
            ("1\n023", WrongAnswer, false),
            ("1 23 4", WrongAnswer, false),
            ("1", WrongAnswer, false),
            ("\u{FEFF}1 23", WrongAnswer, false),
        ] {
            let outcome = outcome(output, |_| {});
            assert_eq!(
                (outcome.verdict, outcome.breaks_differ),
                (verdict, breaks_differ),
                "{output:?}"
            );
        }
    }

    #[test]
    fn the_least_excess_fails_a_right_answer() {
        let verdict = |change| outcome("1 23", change).verdict;
        assert_eq!(verdict(|run| run.usage.cpu += Duration::from_micros(1)), TimeLimit);
        assert_eq!(verdict(|run| run.usage.end = End::OutOfTime), TimeLimit);
        assert_eq!(verdict(|run| run.usage.end = End::Overslept), TimeLimit);
        assert_eq!(verdict(|run| run.usage.peak_bytes += 1), MemoryLimit);
        assert_eq!(verdict(|run| run.usage.end = End::Exited(1 << 8)), RuntimeError);
        assert_eq!(verdict(|run| run.errors = vec![0; OUTPUT_LIMIT as usize]), RuntimeError);
    }

    #[test]
    fn a_long_token_is_cut() {
        let reason = |digits| outcome(&"7".repeat(digits), |_| {}).reasons.remove(0);
        assert_eq!(reason(40), format!("Token 1: expected 1, got {}.", "7".repeat(40)));
        assert_eq!(reason(50), format!("Token 1: expected 1, got {}....", "7".repeat(40)));
    }

    #[test]
    fn two_runs_agree_if_their_verdicts_and_wrong_answers_do() {
        let wrong = |output| outcome(output, |_| {});
        let late = |output| outcome(output, |run| run.usage.end = End::OutOfTime);
        assert!(wrong("1 2").repeats(&wrong("1 2")) && late("1").repeats(&late("2")));
        assert!(!wrong("2 3").repeats(&wrong("2 4")) && !late("1").repeats(&wrong("1")));
    }

    #[test]
    fn a_file_is_blamed_only_for_missing_output() {
        let file = |output| outcome(output, |run| run.usage.made_file = Some("A.OUT".into()));
        assert_eq!(file("").wrote_instead.unwrap(), "A.OUT");
        assert_eq!(file("1 24").wrote_instead, None);
    }
}
