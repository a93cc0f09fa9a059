//! Overflow and lost precision, as they show in the output.

use super::inquiry::all_wrong_answers;
use super::{Cause, Inquiry, Kind, Trial};
use crate::text::{parsed, tokens};
use std::iter::zip;

pub const OVERFLOW: &str = "a number gets too large for its type; use a wider one, such as long \
                            long in C++ or long in Java, for every value, sum and product on the way.";
pub const PRECISION: &str = "a floating-point number loses digits; use whole numbers and their \
                             division where you can, and print enough digits where you cannot.";

/// Whole numbers are exact up to here in a `float`, an `int` and a `double`.
pub const FLOAT: u128 = 1 << 24;
pub const INT: u128 = 1 << 31;
pub const DOUBLE: u128 = 1 << 53;
/// C++ prints six digits of a real number unless told otherwise.
const ROUNDING_ERROR: f64 = 1e-5;

/// What it prints is the right answer cut to 32 bits, or a large number that turned negative.
pub fn prints_a_wrapped_number(inquiry: &Inquiry, failures: &[Trial]) -> Option<Cause> {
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
pub fn prints_real_numbers(failures: &[Trial]) -> Option<Cause> {
    let is_near = |wanted: &[u8], got: &[u8]| {
        let is_real = got.iter().any(|byte| b".eE".contains(byte));
        let (Some(x), Some(y)) = (parsed::<f64>(wanted), parsed::<f64>(got)) else { return false };
        let decimals = got.rsplit(|&byte| byte == b'.').next().map_or(0, <[u8]>::len);
        let last_digit = if wanted.contains(&b'.') { 0.1f64.powi(decimals as i32) } else { 1.0 };
        is_real && (x - y).abs() < last_digit.max(ROUNDING_ERROR * x.abs())
    };
    all_wrong_answers(failures, |answer, output| differ_only_so(answer, output, is_near))
        .then_some(())?;
    let has_only_zeros = |wanted: &[u8], got: &[u8]| {
        got.strip_prefix(wanted).is_some_and(|rest| rest.iter().all(|byte| b".0".contains(byte)))
    };
    if all_wrong_answers(failures, |answer, output| differ_only_so(answer, output, has_only_zeros))
    {
        let advice = "it prints a decimal point after a whole number; print it as a whole number.";
        return Some(Cause::new(Kind::Format, advice, "Its numbers are right apart from that."));
    }
    Some(Cause::new(
        Kind::Precision,
        PRECISION,
        "It prints real numbers that are only nearly right.",
    ))
}

pub fn is_nearly(answer: &[u8], output: &[u8]) -> bool {
    differ_only_so(answer, output, |wanted, got| {
        match (parsed::<f64>(wanted), parsed::<f64>(got)) {
            (Some(x), Some(y)) => (x - y).abs() <= ROUNDING_ERROR * x.abs(),
            _ => false,
        }
    })
}

/// Whether each wrong number is one that a double can hold.
pub fn prints_doubles(answer: &[u8], output: &[u8]) -> bool {
    differ_only_so(answer, output, |_, got| {
        parsed::<i128>(got).is_some_and(|x| x as f64 as i128 == x)
    })
}

fn differ_only_so(answer: &[u8], output: &[u8], holds: impl Fn(&[u8], &[u8]) -> bool) -> bool {
    let mut pairs = zip(tokens(answer), tokens(output));
    tokens(answer).count() == tokens(output).count() && pairs.all(|(x, y)| x == y || holds(x, y))
}

/// A command may be in any language.
pub fn wraps(inquiry: &Inquiry) -> bool {
    inquiry.program.language().is_none_or(|language| language.wraps)
}
