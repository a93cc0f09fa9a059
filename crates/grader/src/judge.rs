//! Takes a solution from its source to its report, with the best toolchain that it could have.

use crate::attempt::{Attempt, MACHINE};
use crate::check;
use crate::cores;
use crate::language::{
    Build, Language, MissingLibrary, Order, Rejection, Source, Toolchain, Variant,
};
use crate::outcome::{Outcome, Verdict};
use crate::problem::{Checker, Convention, Problem, Test};
use crate::program::{Budget, Program, Solution, USUAL_OUTPUT_BYTES};
use crate::report::{Report, Run, Summary};
use crate::run::{ALWAYS, End, IsWanted};
use crate::schedule;
use crate::secrets::{Access, Secrets};
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use std::sync::OnceLock;
use std::time::Duration;

/// Checks make a program up to this many times slower and larger.
const CHECKS_FACTOR: u32 = 5;
const CHECKER_BUDGET: Budget = Budget {
    time: Duration::from_secs(10),
    memory_bytes: 2 << 30,
    output_bytes: USUAL_OUTPUT_BYTES,
    with_checks: false,
};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// In place of the problem's. A later one wins, and one for a language wins in it.
    pub time_limits: Vec<TimeLimit>,
    pub with_checks: bool,
    /// Whether to run even the tests that can no longer change the score.
    pub runs_all: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub language: Option<&'static Language>,
    pub time: Duration,
}

pub struct Judge {
    pub problem: Problem,
    pub options: Options,
    output_bytes: u64,
    access: Access,
    /// Built when it is first needed.
    checker: OnceLock<Result<Program, String>>,
}

pub struct Judged {
    pub program: Program,
    pub report: Report,
}

/// Called after each test.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

impl Judge {
    /// No source will be able to read the problem's tests, or the other `secrets`.
    pub fn new(problem: Problem, options: Options, mut secrets: Secrets) -> Result<Self> {
        ensure!(
            problem.time_limit.is_some() || !options.time_limits.is_empty(),
            "{} states no time limit; give one with --time-limit SECONDS",
            problem.name
        );
        let files = problem.tests.iter().flat_map(|test| [&test.input, &test.answer]);
        files.filter_map(|data| data.path()).for_each(|path| secrets.hide(path));
        let longest = problem.tests.iter().map(|test| test.answer.size()).max().unwrap_or(0);
        let output_bytes = problem.output_bytes.unwrap_or(USUAL_OUTPUT_BYTES.max(2 * longest));
        let access = Access::new(secrets);
        let mut judge = Self { problem, options, output_bytes, access, checker: OnceLock::new() };
        if judge.problem.scoring.most.is_none() {
            judge.problem.scoring.most = judge.points_of_the_answers();
        }
        Ok(judge)
    }

    /// Fails with a `Rejection` if no toolchain compiles it. After any other error it has no mark.
    pub fn judge(&self, solution: &Solution, workers: usize, done: Progress) -> Result<Judged> {
        let program = self.build(solution)?;
        let first = self.report(&program, workers, done);
        let doubts =
            |report: &Report| report.failures().any(|run| run.outcome.may_be_the_toolchains());
        let other =
            first.as_ref().map_or(true, doubts).then(|| self.alternative(&program)).flatten();
        let Some(other) = other else { return Ok(Judged { report: first?, program }) };
        let Ok(first) = first else {
            return Ok(Judged { report: self.report(&other, workers, done)?, program: other });
        };
        match self.second_opinion(&other, &first, workers, done) {
            Ok(Some(report)) if report.is_better_than(&first) => {
                Ok(Judged { report, program: other })
            }
            Err(error) if !error.is::<MissingLibrary>() => Err(error),
            _ => Ok(Judged { report: first, program }),
        }
    }

    /// The outcome on one test, which need not be among the problem's.
    pub fn attempt(&self, program: &Program, test: &Test) -> Result<Outcome> {
        Attempt::new(self, program, test, ALWAYS).for_a_mark()
    }

    /// With the first toolchain that compiles it.
    pub fn build(&self, solution: &Solution) -> Result<Program> {
        let source = match solution {
            Solution::Source(source) => source,
            Solution::Command(words) => {
                return Ok(Program::of_command(words, self.budget(None, false)?));
            }
        };
        let language = source.language()?;
        let mut variants: Vec<&'static Variant> = language.variants.iter().collect();
        if !language.retries_runs {
            // What the problem's own judge lacks is used only if the source needs it.
            variants.sort_by_key(|variant| self.site_lacks(variant.name));
        }
        let mut failure: Option<Error> = None;
        for variant in variants {
            if variant.is_optional && Toolchain::find(language, variant).is_err() {
                continue;
            }
            match self.build_with(source, variant.name, self.options.with_checks, ALWAYS) {
                Ok(program) => return Ok(program),
                Err(error) if failure.as_ref().is_none_or(|old| weight(&error) >= weight(old)) => {
                    failure = Some(error);
                }
                Err(_) => {}
            }
        }
        Err(failure.context("no toolchain")?)
    }

    /// With the toolchain of that name.
    pub fn build_with(
        &self,
        source: &Source,
        variant: &str,
        with_checks: bool,
        is_wanted: IsWanted,
    ) -> Result<Program> {
        let language = source.language()?;
        let variant = language.variants.iter().find(|known| known.name == variant);
        let toolchain = &Toolchain::find(language, variant.context("no such toolchain")?)?;
        let budget = self.budget(Some(language), with_checks)?;
        let Budget { memory_bytes, .. } = budget;
        let order =
            Order { source, toolchain, with_checks, memory_bytes, access: &self.access, is_wanted };
        let _shared = MACHINE.read();
        let built = Build::new(order);
        if built.is_err() {
            ensure_it_works(order, budget)?;
        }
        Ok(Program::of_build(built?, budget))
    }

    /// The same source under the next toolchain, where that may run it differently.
    pub fn alternative(&self, program: &Program) -> Option<Program> {
        let Build { source, toolchain, .. } = program.build.as_ref()?;
        let mut variants = toolchain.language.variants.iter().map(|variant| variant.name);
        variants.find(|&name| name == toolchain.variant.name);
        let next = variants.next().filter(|_| toolchain.language.retries_runs)?;
        self.build_with(source, next, self.options.with_checks, ALWAYS).ok()
    }

    /// Such as "Petlja has no C++20", if the result needed what the problem's own judge lacks.
    pub fn lack(&self, summary: &Summary) -> Option<String> {
        let variant = summary.variant.as_deref().filter(|variant| self.site_lacks(variant))?;
        Some(format!("{} has no {variant}", self.problem.site?.name))
    }

    fn site_lacks(&self, variant: &str) -> bool {
        self.problem.site.is_some_and(|site| site.lacks.contains(&variant))
    }

    /// Builds the problem's checker, if it has one and that is still to do.
    pub fn prepare(&self) -> Result<()> {
        match self.problem.checker {
            Checker::Program { .. } => self.checker().map(drop),
            _ => Ok(()),
        }
    }

    pub(crate) fn checker(&self) -> Result<&Program> {
        let build = || self.build_checker().map_err(|error| format!("{error:#}"));
        let built = self.checker.get_or_init(build).as_ref();
        built.map_err(|error| anyhow!("the checker cannot be built: {error}"))
    }

    fn build_checker(&self) -> Result<Program> {
        let Checker::Program { source, .. } = &self.problem.checker else { bail!("there is none") };
        let source = &Source { is_checker: true, ..Source::new(source) };
        let language = source.language()?;
        let mut built = Err(anyhow!("no toolchain"));
        // The last is the oldest standard, or the interpreter that starts fastest.
        for variant in language.variants.iter().rev() {
            let build = || {
                Build::new(Order {
                    source,
                    toolchain: &Toolchain::find(language, variant)?,
                    with_checks: false,
                    memory_bytes: CHECKER_BUDGET.memory_bytes,
                    access: &self.access,
                    is_wanted: ALWAYS,
                })
            };
            if built.is_err() && !variant.is_optional {
                built = build();
            }
        }
        Ok(Program::of_build(built?, CHECKER_BUDGET))
    }

    /// Where only Petlja's checker knows what a test is worth, its own answers get the most.
    fn points_of_the_answers(&self) -> Option<f64> {
        let Checker::Program { convention: convention @ Convention::Petlja { .. }, .. } =
            self.problem.checker
        else {
            return None;
        };
        let checker = self.checker().ok()?;
        let ask = |test: &Test| check::ask(checker, convention, test, &test.answer, ALWAYS).ok();
        let accepted = |test| ask(test).map(|(result, _)| result).filter(|result| result.accepted);
        let results: Vec<_> = self.problem.tests.iter().map(accepted).collect::<Option<_>>()?;
        Some(self.problem.scoring.tally(&|test| results[test]).points)
    }

    fn budget(&self, language: Option<&Language>, with_checks: bool) -> Result<Budget> {
        let factor = if with_checks { CHECKS_FACTOR } else { 1 };
        let given =
            |language| self.options.time_limits.iter().rfind(|limit| limit.language == language);
        let given = given(language).or(given(None)).map(|limit| limit.time);
        let time = given.or(self.problem.time_limit.map(|time| time * factor));
        Ok(Budget {
            time: time.context("it has no time limit; give one with --time-limit SECONDS")?,
            memory_bytes: self.problem.memory_bytes * u64::from(factor),
            output_bytes: self.output_bytes,
            with_checks,
        })
    }

    fn report(&self, program: &Program, workers: usize, done: Progress) -> Result<Report> {
        let run_test = |test: usize, is_wanted: IsWanted| {
            let outcome =
                Attempt::new(self, program, &self.problem.tests[test], is_wanted).for_a_mark();
            done();
            outcome
        };
        let runs = schedule::run(&self.problem, self.options.runs_all, workers, &run_test)?;
        let runs = runs.into_iter().map(|(test, outcome)| Run { test, outcome }).collect();
        let report = Report::new(&self.problem, program, runs);

        let never_ran =
            |run: &Run| matches!(run.outcome.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        if let Some(Build { source, toolchain, .. }) = &program.build
            && report.runs.iter().all(never_ran)
        {
            let Budget { with_checks, memory_bytes, .. } = program.budget;
            let (access, is_wanted) = (&self.access, ALWAYS);
            let order = Order { source, toolchain, with_checks, memory_bytes, access, is_wanted };
            ensure_it_works(order, program.budget)?;
        }
        Ok(report)
    }

    /// The report on the `other` program. There is none if it fails each test that the `first` one
    /// failed in the same way, since it cannot do better then.
    fn second_opinion(
        &self,
        other: &Program,
        first: &Report,
        workers: usize,
        done: Progress,
    ) -> Result<Option<Report>> {
        let failures: Vec<&Run> = first.failures().collect();
        let differs = |run: &&Run| {
            let again = self.attempt(other, &self.problem.tests[run.test])?;
            Ok(again.verdict != run.outcome.verdict || again.is_borderline)
        };
        let results: Result<Vec<bool>> =
            cores::map(workers, &failures, differs).into_iter().collect();
        results?.contains(&true).then(|| self.report(other, workers, done)).transpose()
    }
}

/// Of two toolchains' failures to build, the heavier one is reported. One that is not the pupil's
/// fault leaves open whether the source compiles. Otherwise the pupil most likely meant the
/// toolchain with fewer errors.
fn weight(failure: &Error) -> isize {
    failure.downcast_ref::<Rejection>().map_or(1, |rejection| -(rejection.error_count() as isize))
}

/// Fails if the toolchain cannot build and run even an empty program.
fn ensure_it_works(order: Order, budget: Budget) -> Result<()> {
    let source = &Source { name: "empty".into(), ..order.source.clone() };
    let works = || {
        let empty = order.toolchain.language.empty.as_bytes();
        let build = Build::of_text(Order { source, ..order }, empty)?;
        let program = Program::of_build(build, Budget { time: CHECKER_BUDGET.time, ..budget });
        let (finished, _) = program.run(None, program.limits, order.is_wanted, &|_, _| Ok(()))?;
        let fits = finished.usage.peak_bytes <= program.limits.resident_bytes;
        ensure!(fits, "it needs more memory than the problem allows");
        let words = finished.errors.lines().next().unwrap_or("it crashes");
        ensure!(finished.usage.end == End::Exited(0), "{words}");
        Ok(())
    };
    // The cause goes in as text, so that nobody takes it for a `Rejection` of the pupil's source.
    works().map_err(|error: Error| {
        let toolchain = order.toolchain.description();
        let settings = match order.toolchain.language.variables {
            Some((compiler, options)) => format!(", {compiler} and {options}"),
            None => String::new(),
        };
        anyhow!(
            "{toolchain} fails even on an empty program ({error:#}); check its set-up{settings}"
        )
    })
}
