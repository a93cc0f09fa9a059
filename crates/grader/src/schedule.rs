//! Runs a program's tests on several cores, with the result that one core would give.

use crate::cores;
use crate::outcome::Outcome;
use crate::problem::{Problem, TestResult};
use crate::run::IsWanted;
use anyhow::Result;
use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;

/// Runs the test at that index, for as long as it is wanted.
pub type RunTest<'a> = &'a (dyn Fn(usize, IsWanted) -> Result<Outcome> + Sync);

struct Schedule<'a> {
    problem: &'a Problem,
    runs_all: bool,
    /// By test.
    outcomes: Vec<Option<Result<Outcome>>>,
    is_wanted: Vec<bool>,
    is_taken: Vec<bool>,
    /// One for the samples and any other tests, and one for each subtask.
    queues: Vec<Queue>,
    /// After an error nothing new is started, since there will most likely be no mark.
    is_halted: bool,
}

struct Queue {
    tests: VecDeque<usize>,
    running: usize,
}

/// The outcome of each test that the scoring reaches, or of all that it has, in its order.
pub fn run(
    problem: &Problem,
    runs_all: bool,
    workers: usize,
    run_test: RunTest,
) -> Result<Vec<(usize, Outcome)>> {
    let shared = Mutex::new(Schedule::new(problem, runs_all));
    let schedule = || shared.lock().expect("no panic");
    let work = |_: &()| loop {
        let Some((queue, test)) = schedule().take() else { break };
        let outcome = run_test(test, &|| schedule().is_wanted[test]);
        schedule().finish(queue, test, outcome);
    };
    loop {
        cores::map(workers, &vec![(); workers], work);
        let mut schedule = schedule();
        if schedule.has_a_test_still_to_run() {
            schedule.is_halted = false;
            continue;
        }
        let reached = schedule.reached();
        let outcome = |test: usize| Some(schedule.outcomes[test].take()?.map(|it| (test, it)));
        return reached.into_iter().filter_map(outcome).collect();
    }
}

impl<'a> Schedule<'a> {
    fn new(problem: &'a Problem, runs_all: bool) -> Self {
        let count = problem.tests.len();
        let subtasks: Vec<Vec<usize>> =
            problem.scoring.subtasks().iter().map(|it| it.tests()).collect();
        let in_a_subtask: HashSet<&usize> = subtasks.iter().flatten().collect();
        let mut others = problem.scoring.tests();
        others.retain(|test| !in_a_subtask.contains(test));
        let queue = |tests: Vec<usize>| Queue { tests: tests.into(), running: 0 };
        Self {
            problem,
            runs_all,
            outcomes: (0..count).map(|_| None).collect(),
            is_wanted: vec![true; count],
            is_taken: vec![false; count],
            queues: [others].into_iter().chain(subtasks).map(queue).collect(),
            is_halted: false,
        }
    }

    /// After a halt, the error may turn out to be on a test that an earlier failure makes needless.
    /// So it counts only once every test before it has its outcome.
    fn has_a_test_still_to_run(&self) -> bool {
        let is_settled = |test: &usize| matches!(self.outcomes[*test], Some(Ok(_)));
        let first_open = self.reached().into_iter().find(|test| !is_settled(test));
        first_open.is_some_and(|test| self.outcomes[test].is_none())
    }

    /// A second test of one subtask is wasted if the first fails, so idle subtasks go first.
    fn take(&mut self) -> Option<(usize, usize)> {
        for queue in &mut self.queues {
            let is_needless = |test: &mut usize| self.is_taken[*test] || !self.is_wanted[*test];
            while queue.tests.pop_front_if(is_needless).is_some() {}
        }
        let open = self.queues.iter_mut().enumerate().filter(|(_, queue)| !queue.tests.is_empty());
        let (place, queue) =
            open.min_by_key(|(_, queue)| queue.running).filter(|_| !self.is_halted)?;
        let test = queue.tests.pop_front()?;
        queue.running += 1;
        self.is_taken[test] = true;
        Some((place, test))
    }

    fn finish(&mut self, queue: usize, test: usize, outcome: Result<Outcome>) {
        self.queues[queue].running -= 1;
        self.is_halted |= outcome.is_err() && self.is_wanted[test];
        let failed = outcome.as_ref().is_ok_and(Outcome::failed);
        self.outcomes[test] = Some(outcome);
        if failed && self.problem.scoring.can_stop() {
            self.is_wanted.fill(false);
            for test in self.reached() {
                self.is_wanted[test] = true;
            }
        }
    }

    /// Only an earlier test's failure makes a test needless, so this never depends on timing.
    fn reached(&self) -> Vec<usize> {
        let result_of = |test: usize| match &self.outcomes[test] {
            Some(Ok(outcome)) if !self.runs_all => outcome.result(),
            _ => TestResult::ACCEPTED,
        };
        self.problem.scoring.tally(&result_of).reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::Verdict;
    use crate::problem::{Data, Group, Test};
    use anyhow::bail;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn any_number_of_workers_reports_what_one_plain_loop_would() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..300 {
            let mut some = || (0..12).filter(|_| rng.random_ratio(1, 3)).collect::<Vec<usize>>();
            let subtasks = [(10.0, some()), (20.0, some()), (70.0, some())];
            let (samples, failing) = (some(), some());
            let erring = rng.random_range(0..40);
            let test = Test::new("", Data::from(Vec::new()), Data::from(Vec::new()));
            let scoring = Group::all_or_nothing(&samples, &subtasks);
            let problem = Problem::new("", None, vec![test; 12], scoring);

            let mut expected = samples.clone();
            for (_, tests) in &subtasks {
                let end = tests.iter().position(|test| failing.contains(test));
                for test in &tests[..end.map_or(tests.len(), |end| end + 1)] {
                    expected.extend((!expected.contains(test)).then_some(test));
                }
            }
            let run_test = |test, _: IsWanted| {
                std::thread::yield_now();
                let verdict = match failing.contains(&test) {
                    _ if test == erring => bail!("a full disk"),
                    true => Verdict::WrongAnswer,
                    false => Verdict::Accepted,
                };
                Ok(Outcome { verdict, ..Outcome::default() })
            };
            for workers in [1, 2, 7] {
                let runs = run(&problem, false, workers, &run_test).ok();
                let tests = runs.map(|runs| runs.iter().map(|run| run.0).collect::<Vec<_>>());
                assert_eq!(tests.as_ref(), (!expected.contains(&erring)).then_some(&expected));
            }
        }
    }
}
