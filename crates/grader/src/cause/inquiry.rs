//! Gathers the evidence: runs of a failed program on further inputs, within a fixed time.

use super::{Cause, Sizes};
use crate::attempt::{Attempt, Decided, NamedFiles};
use crate::cores;
use crate::judge::Judge;
use crate::outcome::{Outcome, Verdict};
use crate::problem::{Data, Test};
use crate::program::Executable;
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// By the clock: when no further inputs are tried, and when every run is given up.
const EXPLORING_TIME: Duration = Duration::from_secs(6);
const WHOLE_TIME: Duration = Duration::from_secs(13);
/// A slow program is timed for three time limits, or for this long if that is less.
const MOST_TIMING: Duration = Duration::from_secs(9);
/// What a further input is allowed beyond the time that the failed test took.
const TRIAL_TIME: Duration = Duration::from_millis(500);
/// Runs that pass a limit are slow and tell little.
const MOST_RUNS_PAST_A_LIMIT: usize = 4;
const MOST_KEPT_FAILURES: usize = 8;
/// Of a problem's own tests, this many are tried, and none that is larger.
const MOST_TESTS: usize = 40;
const MOST_TEST_BYTES: u64 = 16 << 20;

/// Tries inputs of every size, which takes knowledge of the problem. It may recognise a mistake.
pub type Search<'a> = &'a dyn Fn(&Inquiry) -> Option<Cause>;

/// One run on one input.
#[derive(Clone)]
pub struct Trial {
    pub test: Test,
    pub outcome: Outcome,
    pub output: Data,
    pub(super) errors: String,
    pub sizes: Sizes,
}

pub struct Inquiry<'a> {
    judge: &'a Judge,
    pub(super) program: &'a Executable,
    /// The one that is to be explained.
    pub verdict: Verdict,
    pub workers: usize,
    /// Whether a `Search` chose the inputs.
    pub(super) is_searched: bool,
    start: Instant,
    /// The failed test, run again.
    pub(super) rerun: OnceLock<Trial>,
    /// Of every trial.
    verdicts: Mutex<Vec<(Sizes, Verdict)>>,
    /// The shortest few with the verdict, shortest first.
    failures: Mutex<Vec<Trial>>,
    shortest: Mutex<Option<Trial>>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(
        judge: &'a Judge,
        program: &'a Executable,
        verdict: Verdict,
        workers: usize,
        is_searched: bool,
    ) -> Self {
        Self {
            judge,
            program,
            verdict,
            workers,
            is_searched,
            start: Instant::now(),
            rerun: OnceLock::new(),
            verdicts: Mutex::default(),
            failures: Mutex::default(),
            shortest: Mutex::default(),
        }
    }

    /// Returns the program as built with sanitizers, and what the `search` recognised.
    pub(super) fn gather(
        &self,
        test: &Test,
        search: Option<Search>,
    ) -> (Option<Executable>, Option<Cause>) {
        thread::scope(|scope| {
            let sanitized = scope.spawn(|| self.build_sanitized());
            let Some(rerun) = self.run(self.program, test, self.patience(), None) else {
                return (None, None);
            };
            let rerun = self.rerun.get_or_init(|| rerun);
            // Given more time it is right, or else its failure was chance. Any fault that other
            // inputs show is another one.
            if !rerun.outcome.failed() {
                return (sanitized.join().expect("no panic"), None);
            }
            self.record(rerun);
            if search.is_none() {
                self.try_the_problems_tests();
            }
            let recognised = search.and_then(|search| search(self));
            (sanitized.join().expect("no panic"), recognised)
        })
    }

    /// Runs the program on `test`, and keeps the result as evidence. `None` once time is up.
    pub fn try_test(&self, test: &Test) -> Option<Trial> {
        let is_costly = |verdict| matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let costly = self.verdicts().into_iter().filter(|(_, verdict)| is_costly(*verdict));
        if self.start.elapsed() > EXPLORING_TIME || costly.count() > MOST_RUNS_PAST_A_LIMIT {
            return None;
        }
        let trial = self.run(self.program, test, self.trial_time(), None)?;
        self.record(&trial);
        Some(trial)
    }

    /// Some of each size.
    fn try_the_problems_tests(&self) {
        let mut tests: Vec<&Test> = self.judge.problem.tests.iter().collect();
        tests.retain(|test| test.input.size() <= MOST_TEST_BYTES);
        tests.retain(|test| self.rerun.get().is_none_or(|rerun| rerun.test.name != test.name));
        tests.sort_by_cached_key(|test| test.input.size());
        let step = tests.len().div_ceil(MOST_TESTS).max(1);
        let tests: Vec<&Test> = tests.into_iter().step_by(step).collect();
        cores::map(self.workers, &tests, |test| drop(self.try_test(test)));
    }

    /// The shortest input that it was seen to fail in a like way.
    pub fn shortest(&self) -> Option<Trial> {
        self.shortest.lock().expect("no panic").clone()
    }

    /// Whether a trial with that `verdict` may show the same fault. One that reads past an array,
    /// say, gives a wrong answer on one input and a crash on another.
    pub fn is_alike(&self, verdict: Verdict) -> bool {
        let is_plain = |verdict| matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        verdict == self.verdict || (is_plain(verdict) && is_plain(self.verdict))
    }

    pub(super) fn failures(&self) -> Vec<Trial> {
        self.failures.lock().expect("no panic").clone()
    }

    pub(super) fn verdicts(&self) -> Vec<(Sizes, Verdict)> {
        self.verdicts.lock().expect("no panic").clone()
    }

    /// Whether the program passes `test`, with the `files` if there are any.
    pub(super) fn passes(&self, test: &Test, files: Option<NamedFiles>) -> bool {
        let trial = self.run(self.program, test, self.trial_time(), files);
        trial.is_some_and(|trial| !trial.outcome.failed())
    }

    /// `None` if it cannot be run, which is then no evidence for anything.
    pub(super) fn run(
        &self,
        program: &Executable,
        test: &Test,
        cpu: Duration,
        files: Option<NamedFiles>,
    ) -> Option<Trial> {
        let has_time = || self.has_time();
        has_time().then_some(())?;
        let mut attempt = Attempt::new(self.judge, program, test, &has_time);
        attempt.files = files.unwrap_or(attempt.files);
        let Decided { outcome, output, errors } = attempt.with_time_limit(cpu).ok()?;
        Some(Trial { sizes: Sizes::of(test), test: test.clone(), outcome, output, errors })
    }

    /// How long the failed test may run this time.
    pub(super) fn patience(&self) -> Duration {
        (3 * self.program.time_limit()).min(MOST_TIMING)
    }

    pub(super) fn trial_time(&self) -> Duration {
        let usual = self.rerun.get().filter(|_| self.verdict != Verdict::TimeLimit);
        let usual = usual.map_or(Duration::ZERO, |rerun| rerun.outcome.cpu);
        (2 * usual + TRIAL_TIME).min(self.program.time_limit())
    }

    fn has_time(&self) -> bool {
        self.start.elapsed() < WHOLE_TIME
    }

    fn record(&self, trial: &Trial) {
        let Outcome { verdict, cpu, .. } = trial.outcome;
        self.verdicts.lock().expect("no panic").push((trial.sizes, verdict));
        // Running out of a trial's short time is no failure under the real limit.
        let is_real = verdict != Verdict::TimeLimit || cpu > self.program.time_limit();
        let mut shortest = self.shortest.lock().expect("no panic");
        let is_shorter = shortest.as_ref().is_none_or(|known| trial.length() < known.length());
        if self.is_alike(verdict) && is_real && is_shorter {
            *shortest = Some(trial.clone());
        }
        if verdict == self.verdict && is_real {
            let mut failures = self.failures.lock().expect("no panic");
            let input = trial.test.input.read().ok();
            let is_same =
                |kept: &Trial| kept.sizes == trial.sizes && kept.test.input.read().ok() == input;
            if !failures.iter().any(is_same) {
                failures.push(trial.clone());
                failures.sort_by_key(Trial::length);
                failures.truncate(MOST_KEPT_FAILURES);
            }
        }
    }

    fn build_sanitized(&self) -> Option<Executable> {
        let build = self.program.build.as_ref().filter(|_| !self.program.budget.sanitize)?;
        let toolchain = &build.toolchain;
        (!toolchain.language.sanitizers.is_empty()).then_some(())?;
        self.judge.build_with(&build.source, toolchain.variant.name, true, &|| self.has_time()).ok()
    }
}

impl Trial {
    fn length(&self) -> (u64, u128) {
        (self.test.input.size(), self.sizes.sum)
    }

    /// Its answer and its output.
    pub(super) fn texts(&self) -> (Vec<u8>, Vec<u8>) {
        let read = |data: &Data| data.read().unwrap_or_default().into_owned();
        (read(&self.test.answer), read(&self.output))
    }
}

/// Whether there are `failures`, all are wrong answers, and `holds` for each answer and output.
pub(super) fn all_wrong_answers(failures: &[Trial], holds: impl Fn(&[u8], &[u8]) -> bool) -> bool {
    let is_wrong_so = |trial: &Trial| {
        let (answer, output) = trial.texts();
        trial.outcome.verdict == Verdict::WrongAnswer && holds(&answer, &output)
    };
    !failures.is_empty() && failures.iter().all(is_wrong_so)
}
