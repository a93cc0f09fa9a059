//! How far a program is from its time or memory limit.

use super::{Cause, Inquiry, Kind};
use crate::outcome::Verdict;

pub const MEMORY: &str = "it needs too much memory; multiply each array's length by the bytes of \
                          an element, and look for a table or a recursion that grows with a value.";
const A_LITTLE_SLOW: &str = "it is not far over the limit; read and print faster, and move work \
                             out of the innermost loop.";
const FAR_TOO_SLOW: &str = "it needs a method with far fewer steps, or a loop never ends; count \
                            the steps that it takes on this input.";

pub fn time_or_memory(inquiry: &Inquiry) -> Option<Cause> {
    match inquiry.verdict {
        Verdict::TimeLimit => time(inquiry),
        Verdict::MemoryLimit => {
            let outcome = &inquiry.rerun.get()?.outcome;
            (outcome.verdict == Verdict::MemoryLimit).then_some(())?;
            let cause = Cause::new(Kind::Memory, MEMORY, outcome.reasons.join(" "));
            Some(Cause { line: outcome.line.clone(), ..cause })
        }
        _ => None,
    }
}

fn time(inquiry: &Inquiry) -> Option<Cause> {
    let outcome = &inquiry.rerun.get()?.outcome;
    let limit = inquiry.program.time_limit();
    // Otherwise it was asleep, or the limit is too long to time it here.
    (outcome.cpu > limit / 2 && inquiry.patience() > limit).then_some(())?;
    let (seconds, limit) = (outcome.cpu.as_secs_f64(), limit.as_secs_f64());
    let (advice, needs) = match outcome.verdict {
        Verdict::TimeLimit => (FAR_TOO_SLOW, format!("over {}", inquiry.patience().as_secs_f64())),
        _ => (A_LITTLE_SLOW, format!("{seconds:.2}")),
    };
    Some(Cause::new(
        Kind::Slow,
        advice,
        format!("It needs {needs} s on that test, and may take {limit} s."),
    ))
}
