//! The problem that the user named, and the tests that it is judged by.

use crate::problems::{ALL, BuiltIn};
use crate::suite::{self, Listed, OwnTests};
use crate::verbs::note_skipped;
use anyhow::{Context, Result, ensure};
use grader::files::cache::Slot;
use grader::problem::pairs::Pair;
use grader::problem::{Checker, Group, Opened, Place, Problem, Role, Test};
use grader::text::{listed, name_of};
use grader::{Options, Secrets};
use std::path::{Path, PathBuf};

/// Where a problem comes from. Its files are there for as long as this lives.
#[derive(Default)]
pub struct Origin {
    pub built_in: Option<&'static dyn BuiltIn>,
    place: Option<Place>,
    own: Listed,
    _rewritten: OwnTests,
    _cached: Option<Slot>,
}

/// The problem that the word `name` stands for, with all its tests.
pub fn open(name: &Path) -> Result<(Problem, Origin)> {
    if let Some(built_in) = built_in(name) {
        let (problem, _cached) = suite::cached_problem(built_in)?;
        return Ok((problem, Origin { built_in: Some(built_in), _cached, ..Origin::default() }));
    }
    if name.symlink_metadata().is_err() {
        let ours = ALL.iter().map(|problem| problem.rules().name).collect::<Vec<_>>().join(", ");
        super::bad_usage(&format!("{} is not {ours}, a folder or a zip", name.display()))?;
    }
    let Opened { problem, place, skipped } = Opened::new(name)?;
    note_skipped(&skipped);
    note_unexpected_samples(&problem);
    Ok((problem, Origin { place: Some(place), ..Origin::default() }))
}

/// The same, with the user's `own` tests in place of its own, or those that fit the `subtask`.
pub fn open_with(name: &Path, own: Listed, subtask: Option<usize>) -> Result<(Problem, Origin)> {
    note_skipped(&own.skipped);
    let Some(built_in) = built_in(name) else {
        ensure!(subtask.is_none(), "only maxgcd and divxor can tell which subtask a test fits");
        let (mut problem, origin) = open(name)?;
        let test = |(name, pair): &(String, Pair)| {
            pair.test(name.clone()).with_context(|| format!("the input {name} has no answer"))
        };
        problem.replace_tests(own.pairs.iter().map(test).collect::<Result<_>>()?);
        return Ok((problem, Origin { own, ..origin }));
    };
    let mut rewritten = OwnTests::read(built_in, &own)?;
    for answer in &rewritten.disputed {
        say!("Note: {} disagrees with the solver, and is used all the same.", answer.display());
    }
    let fitting =
        rewritten.tests.extract_if(.., |(_, fits)| subtask.is_none_or(|it| fits.contains(&it)));
    let mut problem = suite::problem_without_tests(built_in.rules());
    problem.replace_tests(fitting.map(|(test, _)| test).collect());
    ensure!(!problem.tests.is_empty(), "none of the tests fits that subtask");
    Ok((
        problem,
        Origin { built_in: Some(built_in), own, _rewritten: rewritten, ..Origin::default() },
    ))
}

/// The two bare names always mean our own problems.
pub fn built_in(name: &Path) -> Option<&'static dyn BuiltIn> {
    ALL.iter().copied().find(|problem| name.as_os_str() == problem.rules().name)
}

/// A test that was meant for a subtask and is in none would go uncounted.
fn note_unexpected_samples(problem: &Problem) {
    let samples = problem.scoring.named_groups().into_iter().filter(|it| it.role == Role::Samples);
    let names = samples.flat_map(Group::tests).map(|test| &problem.tests[test].name);
    let is_called_so = |name: &str| name.starts_with('0') || name.to_lowercase().contains("ample");
    let unexpected: Vec<&String> = names.filter(|name| !is_called_so(name)).collect();
    if !unexpected.is_empty() {
        warn!("note: in no subtask, and so worth nothing: {}", listed(&unexpected));
    }
}

/// Says so if no one has stated the time limit.
pub fn note_an_assumed_limit(problem: &Problem, options: &Options) -> Result<()> {
    let is_given = options.time_limits.iter().any(|limit| limit.language.is_none());
    if let Some(limit) = problem.time_limit.filter(|_| problem.time_is_assumed && !is_given) {
        let (name, seconds) = (&problem.name, limit.as_secs_f64());
        say!(
            "Note: {name} states no time limit, so {seconds} s is assumed. Set it in problem.toml."
        );
    }
    Ok(())
}

impl Origin {
    /// Every file of the user's that is read for `problem`.
    pub fn files(&self, problem: &Problem) -> Vec<PathBuf> {
        let mut files = self.own.files();
        if let Some(place) = &self.place {
            let data = problem.tests.iter().flat_map(|test| [&test.input, &test.answer]);
            files.extend(data.filter_map(|data| data.path()).map(PathBuf::from));
            files.extend(grader::files::entries(&place.folder).unwrap_or_default());
            files.push(place.path.clone());
        }
        if let Checker::Program { source, .. } = &problem.checker {
            files.push(source.clone());
        }
        // A CSV may be kept in the problem's folder.
        files.retain(|file| grader::files::extension(file) != "csv");
        files
    }

    pub fn hide(&self, secrets: &mut Secrets) {
        self.own.files().iter().filter(|path| path.is_file()).for_each(|file| secrets.hide(file));
        if let Some(place) = &self.place {
            secrets.hide_from_programs(&place.path);
        }
    }

    /// The user's own file with that test's input, unless it is ours or in a zip.
    pub fn file_of<'a>(&'a self, test: &'a Test) -> Option<&'a Path> {
        match self.own.pairs.iter().find(|(name, _)| *name == test.name) {
            Some((name, pair)) => (*name == name_of(&pair.input)).then_some(&pair.input),
            None => test
                .input
                .path()
                .filter(|path| self.place.as_ref().is_some_and(|it| path.starts_with(&it.path))),
        }
    }
}
