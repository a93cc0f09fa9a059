//! Finds out why a program failed, with all that is known of a problem of ours.

mod search;

use crate::problems::{BuiltIn, Input, line};
use anyhow::{Context, Result};
use grader::cause::{self, Finding, Inquiry, Search, Trial};
use grader::class::{Example, Feedback};
use grader::language::Source;
use grader::problem::{Data, Test};
use grader::text::{excerpt, parsed, tokens};
use grader::{Executable, Judge, Outcome, Summary, Verdict};

/// Why `program` got that verdict on that test.
pub fn find(
    built_in: Option<&dyn BuiltIn>,
    judge: &Judge,
    program: &Executable,
    test: &Test,
    verdict: Verdict,
    workers: usize,
) -> Result<Finding> {
    let search = built_in.map(|problem| move |inquiry: &Inquiry| search::search(problem, inquiry));
    cause::find(
        judge,
        program,
        test,
        verdict,
        workers,
        search.as_ref().map(|search| search as Search),
    )
}

/// The cause and a short example, for a source whose `summary` has a failure.
pub fn of_a_source(
    built_in: Option<&dyn BuiltIn>,
    judge: &Judge,
    source: &Source,
    summary: &Summary,
    workers: usize,
) -> Result<Feedback> {
    let failed = summary.first_failure.as_ref().context("nothing failed")?;
    let variant = summary.variant.as_deref().context("it is no source")?;
    let program = judge.build_with(source, variant, false, &|| true)?;
    let test = &judge.problem.tests[failed.index];
    let finding = find(built_in, judge, &program, test, failed.verdict, workers)?;
    let example = match finding.shortest.filter(|_| failed.verdict != Verdict::TimeLimit) {
        Some(trial) => example_of(built_in, &trial)?,
        // It is too slow, or it does not fail every time.
        None => Example { output: None, ..example(test, &Outcome::default())? },
    };
    Ok(Feedback { cause: finding.cause, example: Some(example) })
}

/// With the objection, for a problem of ours.
pub fn example_of(built_in: Option<&dyn BuiltIn>, trial: &Trial) -> Result<Example> {
    let mut example = example(&trial.test, &trial.outcome)?;
    example.reasons.extend(objection(built_in, trial));
    Ok(example)
}

pub fn example(test: &Test, outcome: &Outcome) -> Result<Example> {
    let has_difference = outcome.verdict == Verdict::WrongAnswer;
    Ok(Example {
        input: excerpt(&test.input.read()?),
        expected: if has_difference {
            outcome.expected.clone()
        } else {
            excerpt(&test.answer.read()?)
        },
        output: (outcome.verdict != Verdict::TimeLimit).then(|| outcome.output.clone()),
        errors: outcome.errors.clone(),
        reasons: outcome.reasons.clone(),
        line: outcome.line.clone(),
    })
}

/// What is wrong with a wrong answer, in the terms of a problem of ours.
pub fn objection(built_in: Option<&dyn BuiltIn>, trial: &Trial) -> Option<String> {
    let Trial { test, outcome, output, .. } = trial;
    let problem = built_in.filter(|_| outcome.verdict == Verdict::WrongAnswer)?;
    let input = input_of(test)?;
    // A user's own answer may not be the right one.
    (*test.answer.read().ok()? == line(&problem.reference(&input))).then_some(())?;
    let words = problem.objection(&input, &numbers(output)?)?;
    Some(format!("{}{}.", words[..1].to_uppercase(), &words[1..]))
}

fn input_of(test: &Test) -> Option<Input> {
    let mut header = numbers(&test.input)?;
    let values = header.split_off(2);
    Some(Input { header, values })
}

fn numbers(text: &Data) -> Option<Vec<u64>> {
    tokens(&text.read().ok()?).map(parsed).collect()
}
