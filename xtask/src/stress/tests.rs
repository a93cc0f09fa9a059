//! What `stress` promises, counted in runs and bytes.

use super::search::{LONG, SHORT, subtask_or_last};
use super::shrink::is_legal;
use super::{probes, shrink};
use crate::problems::catalogue::Mistake;
use crate::problems::{ALL, BuiltIn, DEFAULT_SEED, Input, line, recipes};

/// A compiled program gets through this many runs, and these bytes, in well under ten seconds.
const MOST_RUNS: usize = 1500;
const MOST_BYTES: usize = 100_000_000;

/// A Java or Python program gets at least this many runs in ten seconds.
const FEW_RUNS: usize = 30;

/// Each problem with each of its subtasks.
fn subtasks() -> impl Iterator<Item = (&'static dyn BuiltIn, usize)> {
    ALL.iter().flat_map(|&problem| (1..=problem.rules().points.len()).map(move |s| (problem, s)))
}

/// The probes that fit in ten seconds, each with its answer.
fn ten_seconds(problem: &dyn BuiltIn, subtask: usize) -> Vec<(Input, Vec<u64>)> {
    let mut bytes = 0;
    let in_time = probes(problem, Some(subtask), 0).take(MOST_RUNS).take_while(|input| {
        bytes += input.text().len();
        bytes <= MOST_BYTES
    });
    let answered = |input: Input| {
        let answer = problem.reference(&input);
        (input, answer)
    };
    in_time.map(answered).collect()
}

#[test]
fn probes_are_legal_and_the_solver_agrees_with_the_reference() {
    for (problem, subtask) in subtasks() {
        for input in probes(problem, Some(subtask), 1).take(1000) {
            assert!(is_legal(problem, subtask, &input), "subtask {subtask}: {:?}", input.header);
            let answer = line(&problem.reference(&input));
            assert!(problem.solve(&input.text()).unwrap() == answer, "{:?}", input.header);
        }
    }
}

#[test]
fn a_seed_repeats_its_probes() {
    for &problem in ALL {
        let first = |seed| probes(problem, None, seed).take(FEW_RUNS).collect::<Vec<_>>();
        assert!(first(5) == first(5));
        assert!(first(5) != first(6));
    }
}

#[test]
fn the_first_few_runs_meet_short_middling_and_full_size_lists() {
    for &problem in ALL {
        let tests = recipes(problem, subtask_or_last(problem, None), DEFAULT_SEED);
        let full = tests.iter().map(|test| (test.make)().values.len()).max().unwrap();
        for seed in 0..10 {
            let first = probes(problem, None, seed).take(FEW_RUNS);
            let lengths: Vec<usize> = first.map(|input| input.values.len()).collect();
            for sizes in [1..=SHORT, SHORT + 1..=LONG, full..=full] {
                assert!(lengths.iter().any(|n| sizes.contains(n)), "seed {seed}: {lengths:?}");
            }
        }
    }
}

#[test]
fn ten_seconds_find_each_mistake_in_each_subtask_that_it_loses() {
    let mut missed = Vec::new();
    for (problem, subtask) in subtasks() {
        let mut probes = ten_seconds(problem, subtask);
        assert!(probes.len() > 1000, "a fast program gets thousands of runs");
        // Try first the lists that are likely to show the mistake.
        probes.sort_by_key(|(input, _)| input.values.len() < LONG);
        for mistake in problem.mistakes().iter().filter(|m| !m.passes.contains(&subtask)) {
            let fails = |(input, answer): &(Input, Vec<u64>)| mistake.fails(input, answer);
            let found = if mistake.short {
                probes.iter().rev().any(fails)
            } else {
                probes.iter().any(fails)
            };
            if !found {
                missed.push(format!("subtask {subtask}: {}", mistake.what));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn no_probe_breaks_a_mistake_in_a_subtask_that_it_passes() {
    for (problem, subtask) in subtasks() {
        let mut mistakes = problem.mistakes();
        mistakes.retain(|mistake| mistake.passes.contains(&subtask));
        // Two tests are never equal, so a mistake on the sample n = 1 alone loses one subtask.
        let samples = problem.rules().samples;
        let is_sample = |input: &Input| samples.iter().any(|s| s.0.as_bytes() == input.text());
        for input in probes(problem, Some(subtask), 2).take(300).filter(|i| !is_sample(i)) {
            let answer = problem.reference(&input);
            for mistake in &mistakes {
                assert!(!mistake.fails(&input, &answer), "{}: {:?}", mistake.what, input.header);
            }
        }
    }
}

/// `input` shrunk within `subtask`, unless that takes too many runs.
fn shrunk(problem: &dyn BuiltIn, subtask: usize, mistake: &Mistake, input: Input) -> Option<Input> {
    let mut runs = 0;
    let run = |input: &Input| {
        assert!(is_legal(problem, subtask, input), "{:?}", input.header);
        runs += 1;
        Ok((runs < MOST_RUNS).then(|| mistake.fails(input, &problem.reference(input))))
    };
    let input = shrink(problem, Some(subtask), input, run).unwrap();
    (runs < MOST_RUNS).then_some(input)
}

#[test]
fn each_mistake_shrinks_to_a_handful_of_numbers_in_the_first_subtask_that_it_loses() {
    let mut surprises = Vec::new();
    for (problem, subtask) in subtasks() {
        let probes = ten_seconds(problem, subtask);
        let first_lost = |mistake: &Mistake| (1..).find(|s| !mistake.passes.contains(s));
        for mistake in problem.mistakes() {
            if !mistake.short || first_lost(&mistake) != Some(subtask) {
                continue;
            }
            let found = probes.iter().find(|(input, answer)| mistake.fails(input, answer));
            match found.and_then(|(input, _)| shrunk(problem, subtask, &mistake, input.clone())) {
                Some(input) if input.values.len() <= SHORT => {}
                other => surprises.push(format!("{}: {:?}", mistake.what, other.map(|i| i.header))),
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}
