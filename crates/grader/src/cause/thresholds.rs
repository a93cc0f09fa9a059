//! Overflow and lost precision, as they show in which inputs fail: only those past what a type holds.

use super::inquiry::all_wrong_answers;
use super::numbers::{DOUBLE, FLOAT, INT, OVERFLOW, PRECISION, is_nearly, prints_doubles, wraps};
use super::{Cause, Inquiry, Kind, Sizes, Trial};
use crate::outcome::Verdict;
use crate::text::parsed;

/// With fewer passes than this, it may simply be wrong.
const LEAST_PASSES: usize = 3;
/// A list this long does not fail for the size of any one number.
const LONG_LIST: u128 = 100;

/// The trials on each side of a size below which all of them pass.
struct Threshold {
    largest_pass: u128,
    least_failure: u128,
    failures: usize,
    passes_above: usize,
    /// Whether the least failure was for time or memory, as any plain method's is from some size on.
    is_for_a_limit: bool,
}

impl Threshold {
    fn at(limit: u128, inquiry: &Inquiry, size: fn(&Sizes) -> u128) -> Option<Self> {
        let (passes, failures): (Vec<_>, Vec<_>) =
            inquiry.verdicts().into_iter().partition(|(_, verdict)| *verdict == Verdict::Accepted);
        let (least, verdict) = failures.iter().min_by_key(|(sizes, _)| size(sizes))?;
        let (below, above): (Vec<u128>, Vec<u128>) =
            passes.iter().map(|(sizes, _)| size(sizes)).partition(|&size| size < limit);
        (size(least) >= limit && below.len() >= LEAST_PASSES).then_some(Self {
            largest_pass: below.into_iter().max()?,
            least_failure: size(least),
            failures: failures.len(),
            passes_above: above.into_iter().filter(|&size| size > 2 * limit).count(),
            is_for_a_limit: matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit),
        })
    }

    /// Large tests tend to have large sums whatever is wrong, so a sum counts only after a search.
    fn of_numbers(limit: u128, inquiry: &Inquiry) -> Option<Self> {
        Self::at(limit, inquiry, if inquiry.is_searched { |it| it.sum } else { |it| it.largest })
    }
}

pub fn fails_only_on_large_numbers(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    if is_capped(failures) {
        return None;
    }
    past_double(inquiry, failures)
        .or_else(|| past_float(inquiry, failures))
        .or_else(|| past_int(inquiry, failures))
}

fn past_double(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    // A square root goes wrong one bit sooner.
    let threshold = Threshold::of_numbers(DOUBLE / 2, inquiry).filter(|it| !it.is_for_a_limit)?;
    let is_rounded = all_wrong_answers(failures, is_nearly);
    // If failures start much later, a product may have passed 2^63 with no sanitizer to tell.
    let may_wrap_unseen =
        inquiry.program.language().is_none_or(|it| it.wraps && it.sanitizers.is_empty());
    let starts_there = threshold.least_failure < 16 * DOUBLE || !may_wrap_unseen;
    let is_convincing = match inquiry.is_searched {
        true => is_rounded || (fails_a_short_list(inquiry) && starts_there),
        false => is_rounded && all_wrong_answers(failures, prints_doubles),
    };
    let evidence = "It passes every input that was tried with numbers below 2^52. \
                    A double has no room for more digits.";
    is_convincing.then(|| Cause::new(Kind::Precision, PRECISION, evidence))
}

fn past_float(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    let threshold = Threshold::of_numbers(FLOAT, inquiry)?;
    let is_convincing = threshold.least_failure < INT && all_wrong_answers(failures, is_nearly);
    let evidence = "Only the last digits are wrong, and only where the numbers are large.";
    is_convincing.then(|| Cause::new(Kind::Precision, PRECISION, evidence))
}

fn past_int(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    let threshold = Threshold::of_numbers(INT, inquiry).filter(|_| wraps(inquiry))?;
    let Threshold { largest_pass, least_failure, .. } = threshold;
    let is_convincing = if threshold.is_for_a_limit {
        fails_a_short_list(inquiry) && largest_pass > INT / 2 && least_failure < 8 * INT
    } else if inquiry.is_searched {
        fails_a_short_list(inquiry) && least_failure < DOUBLE / 2
    } else {
        let fails_all_above = threshold.failures > 1 && threshold.passes_above == 0;
        fails_all_above && !all_wrong_answers(failures, is_nearly)
    };
    let evidence = "It passes every input that was tried with numbers below 2^31, about 2 billion.";
    is_convincing.then(|| Cause::new(Kind::Overflow, OVERFLOW, evidence))
}

/// It fails only on lists so long that adding up their numbers can pass 2^31.
pub fn fails_only_on_long_lists(inquiry: &Inquiry) -> Option<Cause> {
    let threshold = Threshold::at(INT, inquiry, |sizes| sizes.product)?;
    let is_convincing = wraps(inquiry)
        && inquiry.is_searched
        && !fails_a_short_list(inquiry)
        && threshold.largest_pass > INT / 16
        && !threshold.is_for_a_limit;
    let evidence = "It fails only on lists so long that a sum over them can pass 2^31.";
    is_convincing.then(|| Cause::new(Kind::Overflow, OVERFLOW, evidence))
}

/// An array that is too small also fails only on large tests, but never on a short list.
fn fails_a_short_list(inquiry: &Inquiry) -> bool {
    let mut trials = inquiry.verdicts().into_iter();
    trials.any(|(sizes, verdict)| verdict != Verdict::Accepted && sizes.count < LONG_LIST)
}

/// Whether it prints one large number whatever the answer: the end of a search that is too short.
fn is_capped(failures: &[Trial]) -> bool {
    let printed = |trial: &Trial| parsed::<u128>(trial.texts().1.trim_ascii());
    let Some(cap) = failures.first().and_then(printed) else { return false };
    let is_a_types_end = (0..=2).any(|gap| (cap + gap).is_power_of_two());
    let repeats = failures.iter().filter(|trial| printed(trial) == Some(cap)).count();
    cap > FLOAT && !is_a_types_end && repeats > 1 && 2 * repeats > failures.len()
}
