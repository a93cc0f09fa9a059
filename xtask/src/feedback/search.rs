//! The further inputs on which a failed program is tried: small ones that tell mistakes apart,
//! ones on each side of what a type holds, and ever simpler ones.

use super::{input_of, numbers};
use crate::problems::{BuiltIn, Input, recognise, rng, telling_inputs};
use crate::stress::{SHORT, shrink, test_of};
use grader::cause::{Cause, Inquiry, Kind, Sizes, Trial};
use grader::{Verdict, cores};

/// The sizes at which inputs are tried, as powers of two: around 2^24, 2^31 and 2^53.
const BANDS: [(f64, f64); 9] = [
    (30.3, 31.0),
    (31.0, 33.5),
    (17.0, 24.0),
    (24.0, 30.0),
    (34.0, 42.0),
    (44.0, 52.0),
    (53.0, 55.0),
    (55.0, 57.0),
    (57.0, 64.0),
];
/// A short list is shrunk a little, unless its numbers are this small already.
const READABLE: u128 = 1000;
const RUNS_ON_A_SHORT_LIST: usize = 40;
const INPUTS_IN_A_BAND: usize = 4;
/// How many random inputs are drawn to fill the bands.
const SHORT_DRAWS: usize = 1500;
const LONG_DRAWS: usize = 60;
/// Long enough that a sum of small values can pass 2^31.
const LONG_LENGTH: u64 = 30_000;
const LONG_BANDS: [(f64, f64); 2] = [(27.0, 31.0), (31.0, 34.0)];

pub fn search(problem: &dyn BuiltIn, inquiry: &Inquiry) -> Option<Cause> {
    let try_all = |inputs: &[Input]| {
        let run = |input: &Input| {
            let trial = inquiry.try_test(&test_of(problem, input).ok()?)?;
            // A trial has less time than a test, so running out of it shows nothing.
            (trial.outcome.verdict != Verdict::TimeLimit).then(|| (input.clone(), printed(&trial)))
        };
        cores::map(inquiry.workers, inputs, run).into_iter().flatten().collect::<Vec<_>>()
    };
    let mut seen = try_all(&telling_inputs(problem));
    try_all(&in_bands(problem, SHORT as u64, SHORT_DRAWS, &BANDS, |sizes| sizes.sum));
    if inquiry.verdict == Verdict::TimeLimit {
        return None;
    }
    let is_long = inquiry.shortest()?.sizes.count > SHORT as u128;
    if is_long {
        try_all(&in_bands(problem, LONG_LENGTH, LONG_DRAWS, &LONG_BANDS, |sizes| sizes.product));
    }
    let shortest = inquiry.shortest()?;
    let mut runs = 0..if is_long { usize::MAX } else { RUNS_ON_A_SHORT_LIST };
    let fails = |input: &Input| {
        let test = test_of(problem, input)?;
        let trial = runs.next().and_then(|_| inquiry.try_test(&test));
        Ok(trial.map(|trial| inquiry.is_alike(trial.outcome.verdict)))
    };
    if is_long || shortest.sizes.largest > READABLE {
        shrink(problem, None, input_of(&shortest.test)?, fails).ok()?;
    }

    // The mistake must explain this failure too, and not only how it does on small inputs.
    let failure = inquiry.shortest()?;
    seen.push((input_of(&failure.test)?, printed(&failure)));
    let mistake = recognise(problem, &seen)?;
    let evidence = format!(
        "On {} inputs it prints exactly what that mistake would. See \"{}\" in the editorial, docs/{}.md.",
        seen.len(),
        mistake.section,
        problem.rules().name
    );
    Some(Cause::new(Kind::Logic, &mistake.advice, evidence))
}

/// `None` after a crash, or if it printed anything but numbers.
fn printed(trial: &Trial) -> Option<Vec<u64>> {
    let has_ended = matches!(trial.outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    numbers(&trial.output).filter(|_| has_ended)
}

/// A few random inputs of about that `length` at most, with a `size` in each of the `bands`.
fn in_bands(
    problem: &dyn BuiltIn,
    length: u64,
    draws: usize,
    bands: &[(f64, f64)],
    size: fn(Sizes) -> u128,
) -> Vec<Input> {
    let mut rng = rng(0, "bands");
    let mut found = vec![Vec::new(); bands.len()];
    for _ in 0..draws {
        let input = problem.probe(&mut rng, problem.rules().points.len(), length);
        let Ok(test) = test_of(problem, &input) else { continue };
        let bits = (size(Sizes::of(&test)) as f64).log2();
        if let Some(band) = bands.iter().position(|&(from, to)| (from..to).contains(&bits))
            && found[band].len() < INPUTS_IN_A_BAND
            && (length > SHORT as u64) == (input.values.len() > SHORT)
        {
            found[band].push(input);
        }
    }
    found.concat()
}
