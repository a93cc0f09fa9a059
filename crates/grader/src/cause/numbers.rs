//! Overflow and lost precision, as they show in the output and in which inputs fail.

use super::inquiry::all_wrong_so;
use super::{Cause, Inquiry, Kind, Sizes, Trial};
use crate::outcome::Verdict;
use crate::text::{parsed, tokens};
use std::iter::zip;

pub const OVERFLOW: &str = "a number gets too large for its type; use a wider one, such as long \
                            long in C++ or long in Java, for every value, sum and product on the way.";
pub const PRECISION: &str = "a floating-point number loses digits; use whole numbers and their \
                             division where you can, and print enough digits where you cannot.";

/// Whole numbers are exact up to here in a `float`, an `int` and a `double`.
const FLOAT: u128 = 1 << 24;
const INT: u128 = 1 << 31;
const DOUBLE: u128 = 1 << 53;
/// C++ prints six digits of a real number unless told otherwise.
const ROUNDING_ERROR: f64 = 1e-5;
/// With fewer passes than this, it may simply be wrong.
const LEAST_PASSES: usize = 3;
/// A list this long does not fail for the size of any one number.
const LONG_LIST: u128 = 100;

/// The sizes on each side of a border, where everything below the border passes.
struct Border {
    largest_pass: u128,
    least_failure: u128,
    failures: usize,
    passes_above: usize,
    /// Whether a failure was for time or memory, as any plain method's is from some size on.
    is_for_a_limit: bool,
}

impl Border {
    fn at(border: u128, inquiry: &Inquiry, size: fn(&Sizes) -> u128) -> Option<Self> {
        let (passes, failures): (Vec<_>, Vec<_>) =
            inquiry.verdicts().into_iter().partition(|(_, verdict)| *verdict == Verdict::Accepted);
        let (least, verdict) = failures.iter().min_by_key(|(sizes, _)| size(sizes))?;
        let (below, above): (Vec<u128>, Vec<u128>) =
            passes.iter().map(|(sizes, _)| size(sizes)).partition(|&size| size < border);
        (size(least) >= border && below.len() >= LEAST_PASSES).then_some(Self {
            largest_pass: below.into_iter().max()?,
            least_failure: size(least),
            failures: failures.len(),
            passes_above: above.into_iter().filter(|&size| size > 2 * border).count(),
            is_for_a_limit: matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit),
        })
    }
}

/// It fails only once a value or a sum passes what a type holds.
pub fn past_a_border(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    let is_searched = inquiry.is_searched;
    // Large tests tend to have large sums whatever is wrong, so a sum counts only after a search.
    let size: fn(&Sizes) -> u128 = if is_searched { |s| s.sum } else { |s| s.largest };
    let border = |at| Border::at(at, inquiry, size);
    let evidence =
        |border| format!("It passes every input that was tried with numbers below {border}.");
    if is_capped(failures) {
        return None;
    }

    let is_rounded = all_wrong_so(failures, is_nearly);
    // An array that is too small also fails only on large tests, but never on a short list.
    let is_short = |(sizes, verdict): &(Sizes, Verdict)| {
        *verdict != Verdict::Accepted && sizes.count < LONG_LIST
    };
    let fails_a_short_list = inquiry.verdicts().iter().any(is_short);
    if let Some(double) = border(DOUBLE / 2).filter(|double| !double.is_for_a_limit) {
        // Otherwise a product may have passed 2^63, where no check would tell.
        let is_unchecked =
            inquiry.program.language().is_none_or(|it| it.wraps && it.checks.is_empty());
        let starts_there = double.least_failure < 16 * DOUBLE || !is_unchecked;
        let is_convincing = match is_searched {
            true => is_rounded || (fails_a_short_list && starts_there),
            false => is_rounded && all_wrong_so(failures, prints_doubles),
        };
        if is_convincing {
            let evidence = evidence("2^52") + " A double has no room for more digits.";
            return Some(Cause::new(Kind::Precision, PRECISION, evidence));
        }
    }
    if is_rounded && border(FLOAT).is_some_and(|float| float.least_failure < INT) {
        let evidence = "Only the last digits are wrong, and only where the numbers are large.";
        return Some(Cause::new(Kind::Precision, PRECISION, evidence));
    }

    let int = border(INT).filter(|_| wraps(inquiry))?;
    let is_convincing = match (int.is_for_a_limit, is_searched) {
        (true, _) => {
            fails_a_short_list && int.largest_pass > INT / 2 && int.least_failure < 8 * INT
        }
        (false, true) => fails_a_short_list && int.least_failure < DOUBLE / 2,
        (false, false) => int.failures > 1 && int.passes_above == 0 && !is_rounded,
    };
    is_convincing.then(|| Cause::new(Kind::Overflow, OVERFLOW, evidence("2^31, about 2 billion")))
}

/// It fails only on lists so long that adding up their numbers can pass 2^31.
pub fn only_long_lists(inquiry: &Inquiry) -> Option<Cause> {
    let border = Border::at(INT, inquiry, |sizes| sizes.product)?;
    let is_long = |(sizes, verdict): &(Sizes, Verdict)| {
        *verdict == Verdict::Accepted || sizes.count >= LONG_LIST
    };
    let is_convincing = wraps(inquiry)
        && inquiry.is_searched
        && inquiry.verdicts().iter().all(is_long)
        && border.largest_pass > INT / 16
        && !border.is_for_a_limit;
    let evidence = "It fails only on lists so long that a sum over them can pass 2^31.";
    is_convincing.then(|| Cause::new(Kind::Overflow, OVERFLOW, evidence))
}

/// What it prints is the right answer cut to 32 bits, or a large number that turned negative.
pub fn wrapped(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
    let (answer, output) = failures.first()?.texts();
    let (wanted, got) =
        zip(tokens(&answer), tokens(&output)).find(|(wanted, got)| wanted != got)?;
    let (wanted, got): (i128, i128) = (parsed(wanted)?, parsed(got)?);
    let evidence = if wanted != got && wanted as u32 == got as u32 {
        format!("It printed {got}, which is what 32 bits keep of the right answer, {wanted}.")
    } else if wraps(inquiry) && wanted > INT as i128 && got < -(FLOAT as i128) {
        format!("It printed {got} for {wanted}, and a number that overflows often turns negative.")
    } else {
        return None;
    };
    Some(Cause::new(Kind::Overflow, OVERFLOW, evidence))
}

/// It prints real numbers that are nearly right.
pub fn printed_as_real(failures: &[Trial]) -> Option<Cause> {
    let is_near = |wanted: &[u8], got: &[u8]| {
        let is_real = got.iter().any(|byte| b".eE".contains(byte));
        let (Some(x), Some(y)) = (parsed::<f64>(wanted), parsed::<f64>(got)) else { return false };
        let decimals = got.rsplit(|&byte| byte == b'.').next().map_or(0, <[u8]>::len);
        let last_digit = if wanted.contains(&b'.') { 0.1f64.powi(decimals as i32) } else { 1.0 };
        is_real && (x - y).abs() < last_digit.max(ROUNDING_ERROR * x.abs())
    };
    all_wrong_so(failures, |answer, output| differ_only_so(answer, output, is_near))
        .then_some(())?;
    let has_only_zeros = |wanted: &[u8], got: &[u8]| {
        got.strip_prefix(wanted).is_some_and(|rest| rest.iter().all(|byte| b".0".contains(byte)))
    };
    if all_wrong_so(failures, |answer, output| differ_only_so(answer, output, has_only_zeros)) {
        let advice = "it prints a decimal point after a whole number; print it as a whole number.";
        return Some(Cause::new(Kind::Format, advice, "Its numbers are right apart from that."));
    }
    Some(Cause::new(
        Kind::Precision,
        PRECISION,
        "It prints real numbers that are only nearly right.",
    ))
}

fn is_nearly(answer: &[u8], output: &[u8]) -> bool {
    differ_only_so(answer, output, |wanted, got| {
        match (parsed::<f64>(wanted), parsed::<f64>(got)) {
            (Some(x), Some(y)) => (x - y).abs() <= ROUNDING_ERROR * x.abs(),
            _ => false,
        }
    })
}

/// Whether each wrong number is one that a double can hold.
fn prints_doubles(answer: &[u8], output: &[u8]) -> bool {
    differ_only_so(answer, output, |_, got| {
        parsed::<i128>(got).is_some_and(|x| x as f64 as i128 == x)
    })
}

fn differ_only_so(answer: &[u8], output: &[u8], holds: impl Fn(&[u8], &[u8]) -> bool) -> bool {
    let mut pairs = zip(tokens(answer), tokens(output));
    tokens(answer).count() == tokens(output).count() && pairs.all(|(x, y)| x == y || holds(x, y))
}

/// Whether it prints one large number whatever the answer: the end of a search that is too short.
fn is_capped(failures: &[Trial]) -> bool {
    let printed = |trial: &Trial| parsed::<u128>(trial.texts().1.trim_ascii());
    let Some(cap) = failures.first().and_then(printed) else { return false };
    let is_a_types_end = (0..=2).any(|gap| (cap + gap).is_power_of_two());
    let repeats = failures.iter().filter(|trial| printed(trial) == Some(cap)).count();
    cap > FLOAT && !is_a_types_end && repeats > 1 && 2 * repeats > failures.len()
}

/// A command may be in any language.
fn wraps(inquiry: &Inquiry) -> bool {
    inquiry.program.language().is_none_or(|language| language.wraps)
}
