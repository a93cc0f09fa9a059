//! What a judge would say of one run.

use crate::language::Line;
use crate::problem::TestResult;
use crate::run::{End, Finished, Limits};
use nanoserde::{DeBin, SerBin};
use std::time::Duration;

/// On a busy machine, the same run may take up to this many times as much CPU time.
pub const LOAD_FACTOR: f64 = 1.65;

/// How a language's runtime says that it was refused memory.
const OUT_OF_MEMORY_SIGNS: [&str; 8] = [
    "std::bad_alloc",
    "memory allocation of",
    "MemoryError",
    "OutOfMemory",
    "Runtime error 203",
    "runtime: out of memory",
    "allocation-size-too-big",
    "AddressSanitizer: out-of-memory",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub enum Verdict {
    #[default]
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
}

#[derive(Clone, Default)]
pub struct Outcome {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub checker_points: Option<f64>,
    /// Whether the load on the machine could have decided its verdict.
    pub is_borderline: bool,
    /// Whether it was accepted with other line breaks than the answer's.
    pub breaks_differ: bool,

    // The rest is empty unless it failed.
    /// A sentence for each thing that is known about the failure.
    pub reasons: Vec<String>,
    /// Where it crashed.
    pub line: Option<Line>,
    /// A file that it made, if it printed nothing.
    pub wrote_instead: Option<String>,
    /// Excerpts, ready to print. The first two are from around the first difference.
    pub expected: String,
    pub output: String,
    pub errors: String,
}

pub(crate) type Failure = (Verdict, String);

impl Outcome {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether two runs on one input agree. A run that was cut short may have printed anything.
    pub fn repeats(&self, other: &Self) -> bool {
        let same_tokens = self.reasons == other.reasons && self.output == other.output;
        self.verdict == other.verdict && (self.verdict != Verdict::WrongAnswer || same_tokens)
    }

    /// Whether it failed in a way that the toolchain may have caused.
    pub fn another_toolchain_may_pass(&self) -> bool {
        self.failed() && self.verdict != Verdict::WrongAnswer
    }

    pub(crate) fn result(&self) -> TestResult {
        TestResult { accepted: !self.failed(), checker_points: self.checker_points }
    }
}

/// Why a run fails whatever it printed, if it does.
pub(crate) fn failure(finished: &Finished, limits: Limits, output_bytes: u64) -> Option<Failure> {
    let Finished { usage, output, errors, flooded_errors } = finished;
    if usage.peak_bytes > limits.resident_bytes {
        let megabytes = limits.resident_bytes >> 20;
        return Some((Verdict::MemoryLimit, format!("It used more than {megabytes} MB.")));
    } else if output.len() as u64 >= output_bytes || *flooded_errors {
        let megabytes = if *flooded_errors { limits.file_bytes } else { output_bytes } >> 20;
        return Some((Verdict::RuntimeError, format!("It reached {megabytes} MB of output.")));
    } else if usage.cpu > limits.cpu || usage.end == End::OutOfTime {
        let reason = format!("It used more than {:?} of CPU time.", limits.cpu);
        return Some((Verdict::TimeLimit, reason));
    }
    match usage.end.status() {
        None => {
            let reason = format!("It slept or waited for more than {:?}.", limits.sleep);
            Some((Verdict::TimeLimit, reason))
        }
        Some(status) if status.success() => None,
        Some(_) if OUT_OF_MEMORY_SIGNS.iter().any(|sign| errors.contains(sign)) => {
            Some((Verdict::MemoryLimit, "It asked for more memory than it may have.".into()))
        }
        Some(status) => Some((Verdict::RuntimeError, format!("It ended with {status}."))),
    }
}

/// Whether a run that ended by itself came so near the `limit`, on either side, that another
/// load could have moved it across.
pub(crate) fn is_borderline(cpu: Duration, limit: Duration) -> bool {
    limit.div_f64(LOAD_FACTOR) < cpu && cpu <= limit.mul_f64(LOAD_FACTOR)
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;
    use crate::run::{COMPILER_LIMITS as LIMITS, Usage};

    /// The verdict on a run that takes all that is allowed, after a `change`.
    fn verdict(change: fn(&mut Finished)) -> Verdict {
        let peak_bytes = LIMITS.resident_bytes;
        let usage =
            Usage { cpu: LIMITS.cpu, peak_bytes, peak_address_space: 0, end: End::Exited(0) };
        let mut finished = Finished {
            usage,
            output: vec![0; 9],
            errors: "MemoryError".into(),
            flooded_errors: false,
        };
        change(&mut finished);
        failure(&finished, LIMITS, 10).map_or(Accepted, |(verdict, _)| verdict)
    }

    #[test]
    fn the_least_excess_fails_a_run() {
        assert_eq!(verdict(|_| {}), Accepted);
        assert_eq!(verdict(|run| run.usage.cpu += Duration::from_micros(1)), TimeLimit);
        assert_eq!(verdict(|run| run.usage.end = End::OutOfTime), TimeLimit);
        assert_eq!(verdict(|run| run.usage.end = End::Overslept), TimeLimit);
        assert_eq!(verdict(|run| run.usage.peak_bytes += 1), MemoryLimit);
        assert_eq!(verdict(|run| run.usage.end = End::Exited(1 << 8)), MemoryLimit);
        assert_eq!(verdict(|run| run.output.push(0)), RuntimeError);
        assert_eq!(verdict(|run| run.flooded_errors = true), RuntimeError);
    }

    #[test]
    fn a_rise_of_64_percent_across_the_limit_is_borderline_on_both_sides() {
        let near = |millis| is_borderline(Duration::from_millis(millis), Duration::from_secs(1));
        assert_eq!([600, 610, 1000, 1640, 1660].map(near), [false, true, true, true, false]);
    }

    #[test]
    fn two_runs_agree_if_their_verdicts_and_wrong_answers_do() {
        let run = |verdict, output: &str| Outcome {
            verdict,
            output: output.into(),
            ..Outcome::default()
        };
        assert!(run(WrongAnswer, "1").repeats(&run(WrongAnswer, "1")));
        assert!(run(TimeLimit, "1").repeats(&run(TimeLimit, "2")));
        assert!(!run(WrongAnswer, "1").repeats(&run(WrongAnswer, "2")));
        assert!(!run(TimeLimit, "1").repeats(&run(WrongAnswer, "1")));
    }
}
