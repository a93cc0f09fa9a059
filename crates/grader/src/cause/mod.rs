//! Looks for the cause of a failure in how the program behaves.
//!
//! An [`Inquiry`] runs the program on more inputs, and once more with its language's sanitizers. Then
//! each rule below looks at the evidence, and the first that is convinced names the cause. A wrong
//! cause is worse than none, so every rule may decline.

mod format;
mod inquiry;
mod messages;
mod numbers;
mod order;
mod resources;
mod sizes;
mod thresholds;

pub use inquiry::{Inquiry, Search, Trial};
pub use sizes::Sizes;

use crate::judge::Judge;
use crate::language::Line;
use crate::outcome::Verdict;
use crate::problem::Test;
use crate::program::Executable;
use crate::run::is_interrupted;
use anyhow::{Result, ensure};
use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Kind {
    Overflow,
    Index,
    Precision,
    Order,
    Format,
    Slow,
    Memory,
    Logic,
}

#[derive(Clone, SerBin, DeBin)]
pub struct Cause {
    pub kind: Kind,
    /// A sentence that a pupil can act on.
    pub advice: String,
    pub evidence: String,
    pub line: Option<Line>,
}

pub struct Finding {
    pub cause: Option<Cause>,
    /// The failed test, run again.
    pub rerun: Option<Trial>,
    /// The shortest input that it was seen to fail.
    pub shortest: Option<Trial>,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Overflow => "overflow",
            Self::Index => "index",
            Self::Precision => "precision",
            Self::Order => "order",
            Self::Format => "format",
            Self::Slow => "slow",
            Self::Memory => "memory",
            Self::Logic => "logic",
        }
    }
}

impl Cause {
    pub fn new(kind: Kind, advice: &str, evidence: impl Into<String>) -> Self {
        Self { kind, advice: advice.into(), evidence: evidence.into(), line: None }
    }
}

/// Why `program` got that `verdict` on `test`. Without a `search`, only the problem's own tests are
/// tried. It takes a few seconds, and never more than 15.
pub fn find(
    judge: &Judge,
    program: &Executable,
    test: &Test,
    verdict: Verdict,
    workers: usize,
    search: Option<Search>,
) -> Result<Finding> {
    let inquiry = Inquiry::new(judge, program, verdict, workers, search.is_some());
    let (sanitized, known_mistake) = inquiry.gather(test, search);
    let failures = inquiry.failures();
    let stated = messages::from_error_messages(&inquiry, sanitized.as_ref(), &failures);
    let by_size = || thresholds::fails_only_on_large_numbers(&inquiry, &failures);

    // One fault often shows as another: input that was never read leads to a bad index, and so do
    // a number that wrapped, a rounded one, and a list in an unexpected order.
    let cause = format::prints_other_text(&failures)
        .or_else(|| format::misreads_the_input(&inquiry, &failures))
        .or_else(|| stated.clone().filter(|cause| cause.kind == Kind::Overflow))
        .or_else(|| numbers::prints_real_numbers(&failures))
        .or_else(|| known_mistake.is_none().then(by_size).flatten())
        .or_else(|| order::prints_in_another_order(&failures))
        .or_else(|| order::needs_sorted_input(&inquiry, &failures))
        .or(stated)
        .or_else(|| numbers::prints_a_wrapped_number(&inquiry, &failures))
        .or_else(|| resources::time_or_memory(&inquiry))
        .or(known_mistake)
        .or_else(|| format::prints_other_numbers(&failures))
        .or_else(|| thresholds::fails_only_on_long_lists(&inquiry));
    ensure!(!is_interrupted(), "interrupted");
    Ok(Finding { cause, rerun: inquiry.rerun.get().cloned(), shortest: inquiry.shortest() })
}
