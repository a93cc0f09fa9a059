//! The further inputs on which a failed program is tried: small ones that tell mistakes apart,
//! ones on each side of what a type holds, and ever simpler ones.

use super::{input_of, numbers};
use crate::problems::{BuiltIn, Input, recognise, rng, telling_inputs};
use crate::stress::{SHORT, shrink, test_of};
use grader::cause::{Cause, Inquiry, Kind, Sizes, Trial};
use grader::problem::Test;
use grader::{Verdict, cores};

/// The sizes at which inputs are tried, as powers of two: around 2^24, 2^31 and 2^53.
const BANDS: [(f64, f64); 8] = [
    (30.3, 31.0),
    (31.0, 33.5),
    (17.0, 24.0),
    (24.0, 30.0),
    (34.0, 42.0),
    (44.0, 52.0),
    (53.0, 56.5),
    (57.0, 64.0),
];
const INPUTS_IN_A_BAND: usize = 4;
/// How many random inputs are drawn to fill the bands.
const SHORT_DRAWS: usize = 1500;
const LONG_DRAWS: usize = 60;
/// Long enough that a sum of small values can pass 2^31.
const LONG_LENGTH: u64 = 30_000;
const LONG_BANDS: [(f64, f64); 2] = [(27.0, 31.0), (31.0, 34.0)];

pub fn explore(problem: &dyn BuiltIn, inquiry: &Inquiry) -> Option<Cause> {
    let try_all = |inputs: &[Input]| {
        let run = |input: &Input| {
            let trial = inquiry.try_test(&test_of(problem, input).ok()?)?;
            // A trial has less time than a test, so running out of it shows nothing.
            (trial.outcome.verdict != Verdict::TimeLimit).then(|| (input.clone(), printed(&trial)))
        };
        cores::map(inquiry.workers, inputs, run).into_iter().flatten().collect::<Vec<_>>()
    };
    let mut seen = try_all(&telling_inputs(problem));
    let shortest = || inquiry.failures().into_iter().next();
    let is_short = |test: &Test| Sizes::of(test).count <= SHORT as u128;

    try_all(&in_bands(problem, SHORT as u64, SHORT_DRAWS, &BANDS, |sizes| sizes.sum));
    if inquiry.verdict != Verdict::TimeLimit
        && shortest().is_some_and(|trial| !is_short(&trial.test))
    {
        try_all(&in_bands(problem, LONG_LENGTH, LONG_DRAWS, &LONG_BANDS, |sizes| sizes.product));
        let fails = |input: &Input| {
            let trial = inquiry.try_test(&test_of(problem, input)?);
            Ok(trial.map(|trial| trial.outcome.verdict == inquiry.verdict))
        };
        shrink(problem, None, input_of(&shortest()?.test)?, fails).ok()?;
    }

    // The mistake must explain this failure too, and not only how it does on small inputs.
    let failure = shortest().filter(|trial| trial.outcome.verdict != Verdict::TimeLimit)?;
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
