//! A folder of tests, with an optional `problem.toml`.

use super::open::is_checker;
use super::pairs::Finder;
use super::{Checker, Comparison, Convention, Group, Place, Problem, Test, byte_limit, time_limit};
use crate::files::read_text;
use crate::text::{file_name, name_of};
use anyhow::{Context, Result, anyhow, bail, ensure};
use glob::{MatchOptions, Pattern};
use std::path::{Path, PathBuf};
use std::time::Duration;
use toml::de::{DeTable, DeValue};

const SETTINGS: &str = "problem.toml";
const ASSUMED_TIME: Duration = Duration::from_secs(1);

pub fn read(place: &Place, skipped: &mut Vec<String>) -> Result<Problem> {
    let mut found = Finder::default().in_folder(&place.folder)?;
    let settings = place.find(SETTINGS);
    found.others.retain(|path| Some(path) != settings.as_ref());
    let shown = |path: &PathBuf| name_of(path.strip_prefix(&place.folder).unwrap_or(path));
    if let Some(marker) = found.others.iter().find(|path| marks_a_problem(path)) {
        let advice = format!("give that problem's own folder, or call it {SETTINGS} at the top");
        bail!("it has {}, which would be ignored; {advice}", shown(marker));
    }

    let tests = found.tests(&place.folder)?;
    let scoring = Group::point_each(tests.len());
    let mut problem = Problem::new(&place.name(), Some(ASSUMED_TIME), tests, scoring);
    problem.time_is_assumed = true;
    if let Some(settings) = settings {
        apply(&settings, &mut problem).context(SETTINGS)?;
    }
    match &problem.checker {
        Checker::Program { source, .. } => found.others.retain(|path| path != source),
        _ => {
            if let Some(checker) = found.others.iter().find(|path| is_checker(path)).map(shown) {
                bail!("it has {checker}; write checker = \"{checker}\" in {SETTINGS}, or move it");
            }
        }
    }
    skipped.extend(found.others.iter().map(shown));
    Ok(problem)
}

fn marks_a_problem(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    [SETTINGS, "problem.yaml", "scoring.yaml", "init.yml"].contains(&name)
}

fn apply(settings: &Path, problem: &mut Problem) -> Result<()> {
    let text = String::from_utf8_lossy(&read_text(settings)?).into_owned();
    let table = DeTable::parse(&text).map_err(|error| anyhow!("{error}"))?;
    let has = |key: &str| table.get_ref().contains_key(key);
    ensure!(!(has("tolerance") && has("checker")), "give a tolerance or a checker, not both");
    for (key, value) in table.get_ref() {
        let key: &str = key.get_ref();
        set(key, value.get_ref(), settings, problem).with_context(|| key.to_owned())?;
    }
    Ok(())
}

fn set(key: &str, value: &DeValue, settings: &Path, problem: &mut Problem) -> Result<()> {
    match key {
        "name" => {
            problem.name = name_of(text(value)?.trim());
            ensure!(!problem.name.is_empty(), "it is empty");
        }
        "seconds" => {
            problem.time_limit = Some(time_limit(number(value)?)?);
            problem.time_is_assumed = false;
        }
        "megabytes" => problem.memory_bytes = byte_limit(number(value)?)?,
        "tolerance" => {
            let tolerance = Some(number(value)?);
            problem.checker = Checker::Tokens(Comparison {
                absolute_tolerance: tolerance,
                relative_tolerance: tolerance,
                ..Comparison::default()
            });
        }
        "checker" => {
            let source = settings.with_file_name(text(value)?.replace('\\', "/"));
            ensure!(source.is_file(), "there is no file {}", text(value)?);
            problem.checker = Checker::Program { source, convention: Convention::Testlib };
        }
        "subtask" => {
            let tables = value.as_array().context("start each with the line [[subtask]]")?;
            let mut subtasks = Vec::new();
            let mut is_sample = vec![true; problem.tests.len()];
            for (number, table) in (1..).zip(tables.iter()) {
                let read = subtask(table.get_ref(), &problem.tests);
                let (points, tests) = read.with_context(|| format!("number {number}"))?;
                tests.iter().for_each(|&test| is_sample[test] = false);
                subtasks.push((points, tests));
            }
            let samples: Vec<usize> = (0..is_sample.len()).filter(|&i| is_sample[i]).collect();
            if !subtasks.is_empty() {
                problem.scoring = Group::all_or_nothing(&samples, &subtasks);
            }
        }
        _ => bail!("no such key; use name, seconds, megabytes, tolerance, checker or subtask"),
    }
    Ok(())
}

/// Its points, and the places of its tests.
fn subtask(value: &DeValue, tests: &[Test]) -> Result<(f64, Vec<usize>)> {
    let table = value.as_table().context("expected points and tests")?;
    let mut keys = table.keys().map(|key| key.get_ref());
    if let Some(key) = keys.find(|&key| key != "points" && key != "tests") {
        bail!("{key} is no key of a subtask; the problem's own keys go above the first subtask");
    }
    let get = |key| value.get(key).with_context(|| format!("no {key}"));
    let points = number(get("points")?.get_ref()).context("points")?;
    let patterns = get("tests")?.get_ref().as_array().context("tests must be a list")?;
    let mut chosen = Vec::new();
    for pattern in patterns.iter() {
        let written = text(pattern.get_ref())?;
        let pattern = Pattern::new(&written.replace('\\', "/")).context(written.to_owned())?;
        let before = chosen.len();
        chosen.extend((0..tests.len()).filter(|&i| matches(&pattern, &tests[i])));
        let example = &tests[0].name;
        ensure!(
            chosen.len() > before,
            "no test matches {written:?}; they are named like {example:?}"
        );
    }
    ensure!(!chosen.is_empty(), "it has no test");
    chosen.sort_unstable();
    chosen.dedup();
    Ok((points, chosen))
}

/// `in/01` also answers to `01`, and Themis's `Test01/SUM` to `Test01`.
fn matches(pattern: &Pattern, test: &Test) -> bool {
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let short = match test.name.rsplit_once('/') {
        Some(("in" | "input" | "inputs", name)) => name,
        Some((folder, _)) if test.file_names.is_some() => folder,
        _ => &test.name,
    };
    [&test.name, short].iter().any(|name| pattern.matches_with(name, options))
}

fn text<'a>(value: &'a DeValue) -> Result<&'a str> {
    value.as_str().context("expected text in quotes")
}

fn number(value: &DeValue) -> Result<f64> {
    let digits = match value {
        DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str(),
        DeValue::Float(real) => real.as_str(),
        _ => "",
    };
    let number = digits.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.context("expected a number that is not negative")
}
