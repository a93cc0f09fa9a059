//! The inputs to try.

use crate::problems::{BuiltIn, Input, Recipe, Rng, recipes, rng};
use rand::{RngExt, seq::SliceRandom};

/// A person can check a list of this many values by hand.
pub const SHORT: usize = 8;

/// A list of more values than this takes longer to read than a program takes to start.
pub const LONG: usize = 10_000;

/// The lengths that the rounds take turns to reach, between the short lists and the tests.
const MIDDLE_LENGTHS: [u64; 6] = [30, 3000, 300, 30_000, 100, 1000];

/// The most short lists in a round. They take about as long as its one long test.
const MOST_SHORT_LISTS: usize = 30;

/// The most tests in a round, for where long ones are rare.
const MOST_TESTS: usize = 6;

/// Legal inputs of `subtask`, without end.
///
/// They come in rounds: some short lists, one of middle length, and then tests as `gen` makes
/// them, up to the next long one. The first rounds have few short lists, so that a program with
/// time for only a few dozen runs still meets every size.
pub fn probes(
    problem: &dyn BuiltIn,
    subtask: Option<usize>,
    seed: u64,
) -> impl Iterator<Item = Input> {
    let subtask = subtask_or_last(problem, subtask);
    let mut tests = fresh_tests(problem, subtask, rng(seed, "stress tests"));
    let mut rng = rng(seed, "stress");
    (1..).zip(MIDDLE_LENGTHS.into_iter().cycle()).flat_map(move |(round, middle_length)| {
        let mut inputs = Vec::new();
        for _ in 0..MOST_SHORT_LISTS.min(5 + round) {
            inputs.push(short_probe(problem, subtask, &mut rng));
        }
        // Many families make short lists at any scale, so ask a few.
        let middling = (0..8).map(|_| problem.probe(&mut rng, subtask, middle_length));
        inputs.extend(middling.filter(|input| input.values.len() > SHORT).take(1));
        for test in tests.by_ref().take(MOST_TESTS) {
            let is_long = test.values.len() > LONG;
            inputs.push(test);
            if is_long {
                break;
            }
        }
        inputs
    })
}

/// The largest test of `subtask`, and then all of its tests again and again, each time with
/// another seed and in another order.
fn fresh_tests(problem: &dyn BuiltIn, subtask: usize, mut rng: Rng) -> impl Iterator<Item = Input> {
    let make = |recipe: Recipe| (recipe.make)();
    let all = recipes(problem, subtask, rng.random()).into_iter().map(make);
    let largest = all.max_by_key(|input| input.text().len());
    let shuffled = move || {
        let mut recipes = recipes(problem, subtask, rng.random());
        recipes.shuffle(&mut rng);
        recipes
    };
    largest.into_iter().chain(std::iter::repeat_with(shuffled).flatten().map(make))
}

pub fn short_probe(problem: &dyn BuiltIn, subtask: usize, rng: &mut Rng) -> Input {
    let length = rng.random_range(4..=SHORT);
    problem.probe(rng, subtask, length as u64)
}

/// The last subtask allows every input.
pub fn subtask_or_last(problem: &dyn BuiltIn, subtask: Option<usize>) -> usize {
    subtask.unwrap_or(problem.rules().points.len())
}
