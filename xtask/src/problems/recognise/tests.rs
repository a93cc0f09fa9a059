use super::*;
use crate::problems::{ALL, DEFAULT_SEED, all_recipes};
use std::fs;

/// A program that is slow to start has time for about this many runs.
const FEW_RUNS: usize = 15;

type Seen = Vec<(Input, Option<Vec<u64>>)>;

/// What is seen of a program that prints `output(input)`.
fn seen(problem: &dyn BuiltIn, output: impl Fn(&Input) -> Option<Vec<u64>>) -> Seen {
    let run = |input: Input| {
        let printed = output(&input);
        (input, printed)
    };
    telling_inputs(problem).into_iter().map(run).collect()
}

/// What a program of this `form` prints, if it falls back on 1.
fn output(form: &Form, input: &Input) -> Vec<u64> {
    form(input).unwrap_or(vec![1])
}

fn seen_of(problem: &dyn BuiltIn, form: &Form) -> Seen {
    seen(problem, |input| Some(output(form, input)))
}

fn short_tests(problem: &dyn BuiltIn) -> Vec<Input> {
    let tests = all_recipes(problem, DEFAULT_SEED).into_iter().map(|(_, test)| (test.make)());
    tests.filter(|input| input.values.len() <= MOST_VALUES).collect()
}

#[test]
fn the_telling_inputs_are_few_short_legal_and_distinct() {
    for &problem in ALL {
        let inputs = telling_inputs(problem);
        assert!((FEW_RUNS..=60).contains(&inputs.len()));
        for (i, input) in inputs.iter().enumerate() {
            assert!((problem.rules().validate)(&input.text()).is_ok(), "{input:?}");
            assert!(input.values.len() <= MOST_VALUES && !inputs[..i].contains(input), "{input:?}");
        }
    }
}

#[test]
fn a_few_runs_and_a_failed_test_name_each_form_of_each_slip() {
    for &problem in ALL {
        let tests = short_tests(problem);
        for Slip { advice, section, forms, .. } in problem.slips() {
            for (i, form) in forms.iter().enumerate() {
                let failed =
                    tests.iter().find(|test| output(form, test) != problem.reference(test));
                let failed = failed.expect("a short test that it fails");
                let mut seen = seen_of(problem, form);
                seen.truncate(FEW_RUNS);
                seen.push((failed.clone(), Some(output(form, failed))));
                let expected = Recognised { advice: advice.into(), section };
                assert_eq!(recognise(problem, &seen), Some(expected), "form {i}");
            }
        }
    }
}

#[test]
fn the_telling_inputs_alone_name_each_slip_that_small_numbers_show() {
    for &problem in ALL {
        for Slip { advice, forms, passes, .. } in problem.slips() {
            for (i, form) in forms.iter().enumerate() {
                let named = recognise(problem, &seen_of(problem, form)).map(|named| named.advice);
                assert_eq!(named.as_deref(), passes.is_empty().then_some(advice), "form {i}");
            }
        }
    }
}

#[test]
fn a_prime_lost_in_an_int_is_not_taken_for_a_slip() {
    let divxor = *ALL.iter().find(|problem| problem.rules().name == "divxor").unwrap();
    for (p, is_named) in [(1_000_003, true), (2_147_483_659, false)] {
        let mut seen = seen(divxor, |input| Some(divxor.reference(input)));
        seen.push((Input { header: vec![p, 2], values: vec![1, p] }, Some(vec![1, p])));
        assert_eq!(recognise(divxor, &seen).is_some(), is_named, "{p}");
    }
}

#[test]
fn one_run_that_differs_from_the_slip_leaves_it_unnamed() {
    for &problem in ALL {
        let slips = problem.slips();
        for slip in &slips {
            for other in [None, Some(vec![u64::MAX])] {
                let mut seen = seen_of(problem, &slip.forms[0]);
                seen.last_mut().unwrap().1 = other;
                assert_eq!(recognise(problem, &seen), None, "{}", slip.advice);
            }
        }
    }
}

#[test]
fn programs_that_are_right_silent_or_out_of_order_are_not_named() {
    let outputs: [fn(Vec<u64>) -> Vec<u64>; 6] = [
        |answer| answer,
        |_| Vec::new(),
        |answer| vec![0; answer.len()],
        |answer| vec![1; answer.len()],
        |answer| crate::problems::sorted(&answer),
        |answer| answer.into_iter().rev().collect(),
    ];
    for &problem in ALL {
        for (i, output) in outputs.into_iter().enumerate() {
            let seen = seen(problem, |input| Some(output(problem.reference(input))));
            assert_eq!(recognise(problem, &seen), None, "output {i}");
        }
    }
}

#[test]
fn one_small_wrong_answer_is_too_little_even_if_seen_twice() {
    for &problem in ALL {
        for slip in problem.slips().iter().filter(|slip| slip.passes.is_empty()) {
            let mut seen = seen_of(problem, &slip.forms[0]);
            let is_right = |(input, printed): &(Input, Option<Vec<u64>>)| {
                *printed == Some(problem.reference(input))
            };
            let wrong = seen.iter().find(|run| !is_right(run)).unwrap().clone();
            seen.retain(is_right);
            seen.extend([wrong.clone(), wrong]);
            assert_eq!(recognise(problem, &seen), None, "{}", slip.advice);
        }
    }
}

/// The tests hold the extremes of every number, and a debug build checks for overflow.
#[test]
fn every_slip_replays_on_the_tests_with_the_largest_numbers() {
    for &problem in ALL {
        let mut inputs = short_tests(problem);
        inputs.retain(|input| input.header.iter().any(|&x| x > 1 << 58));
        assert!(inputs.len() >= 2);
        for form in problem.slips().iter().flat_map(|slip| &slip.forms) {
            for input in &inputs {
                let count = problem.reference(input).len();
                assert!(form(input).is_none_or(|output| output.len() == count), "{input:?}");
            }
        }
    }
}

#[test]
fn each_section_is_a_heading_of_the_editorial() {
    for &problem in ALL {
        let path = format!("{}/../docs/{}.md", env!("CARGO_MANIFEST_DIR"), problem.rules().name);
        let editorial = fs::read_to_string(&path).unwrap();
        for Slip { section, .. } in problem.slips() {
            assert!(editorial.contains(&format!("# {section}\n")), "{path} lacks {section:?}");
        }
    }
}
