//! A task of Petlja's archive, or what a setter uploads to Petlja.

use super::open::is_checker;
use super::pairs::Finder;
use super::yaml::{Map, as_text};
use super::{
    Checker, Comparison, Convention, Group, Item, PETLJA, Place, Problem, Stake, Test, byte_limit,
    time_limit,
};
use crate::files::{entries, read_text};
use crate::text::name_of;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// Fractions may add up to a little more than their total.
const ROUNDING: f64 = 1e-6;

pub fn read(place: &mut Place, scoring: &Path, skipped: &mut Vec<String>) -> Result<Problem> {
    ensure!(place.find("grader").is_none(), "it has grader/, so it is a function-call task");
    let header = header(place).context("statement.md")?;
    let seconds = header.number("timelimit")?;
    ensure!(seconds != Some(0.0), "its limits are 0, so it is an output-only task");

    let folder = match (place.find("testcases"), place.find("testcases.zip")) {
        (Some(folder), _) => folder,
        (None, Some(zip)) => place.unpack(&zip).context("testcases.zip")?,
        (None, None) => bail!("it has neither testcases/ nor testcases.zip"),
    };
    let found = Finder::default().in_folder(&folder)?;
    let tests = found.tests(&folder)?;
    skipped.extend(found.others.iter().filter_map(|path| path.file_name()).map(name_of));

    let (scoring, divisor) = groups(scoring, &tests).context("scoring.yaml")?;
    let most = scoring.most.map(|_| divisor);
    let checker = match place.find("checker.cpp") {
        Some(source) => Checker::Program { source, convention: Convention::Petlja { most } },
        None if entries(&place.folder)?.iter().any(|path| is_checker(path)) => {
            bail!("its checker must be checker.cpp")
        }
        None if most.is_none() => bail!("without a score_total, it needs checker.cpp"),
        None => Checker::Tokens(Comparison { to_written_decimals: true, ..Comparison::default() }),
    };
    let time_limit = seconds.map(time_limit).transpose().context("timelimit")?;
    let mut problem = Problem::new(&place.name(), time_limit, tests, scoring);
    if let Some(megabytes) = header.number("memlimit")? {
        problem.memory_bytes = byte_limit(megabytes).context("memlimit")?;
    }
    Ok(Problem { checker, site: Some(PETLJA), ..problem })
}

/// What stands between the two lines of `---` at the start of the statement.
fn header(place: &Place) -> Result<Map> {
    let bytes = place.find("statement.md").map(|path| read_text(&path)).transpose()?;
    let text = String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
    let header = text.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    Map::parse(header.map_or("", |(header, _)| header))
}

/// Also returns what a checker's points are out of.
fn groups(path: &Path, tests: &[Test]) -> Result<(Group, f64)> {
    let known = "type score_total divisor score_overrides groups public";
    let scoring = Map::read(path)?.only(known)?;
    let places = places_by_number(tests);
    let place_of = |number: Option<String>| {
        let number = number.unwrap_or_default();
        let place = number.parse().ok().and_then(|number| places.get(&number));
        place.copied().with_context(|| format!("there is no test {number}"))
    };
    let mut whole = match scoring.text("type")?.as_deref() {
        Some("subtask") => by_subtask(&scoring, tests.len(), &place_of)?,
        Some("testcase") => by_test(&scoring, tests.len(), &place_of)?,
        _ => bail!("type must be subtask or testcase"),
    };
    let divisor = scoring.number("divisor")?.unwrap_or(1.0);
    ensure!(divisor > 0.0, "divisor must be above 0");
    divide(&mut whole, divisor);
    Ok((whole, divisor))
}

type PlaceOf<'a> = &'a dyn Fn(Option<String>) -> Result<usize>;

fn by_subtask(scoring: &Map, tests: usize, place_of: PlaceOf) -> Result<Group> {
    ensure!(scoring.list("score_overrides")?.is_empty(), "subtasks take no score_overrides");
    let mut subtasks = Vec::new();
    let mut is_sample = vec![true; tests];
    for (number, group) in (1..).zip(scoring.list("groups")?) {
        let group = Map::new(group)?.only("id score testcases")?;
        let points =
            group.number("score")?.with_context(|| format!("group {number} has no score"))?;
        let members = group.list("testcases")?.iter().map(|test| place_of(as_text(test)));
        let members = members.collect::<Result<Vec<usize>>>()?;
        ensure!(!members.is_empty(), "group {number} has no test");
        if points > 0.0 {
            members.iter().for_each(|&test| is_sample[test] = false);
            subtasks.push((points, members));
        }
    }
    ensure!(!subtasks.is_empty(), "no group is worth any points");
    let samples: Vec<usize> = (0..tests).filter(|&test| is_sample[test]).collect();
    Ok(Group::all_or_nothing(&samples, &subtasks))
}

fn by_test(scoring: &Map, tests: usize, place_of: PlaceOf) -> Result<Group> {
    ensure!(scoring.list("groups")?.is_empty(), "the type testcase takes no groups");
    let mut fixed = BTreeMap::new();
    for entry in scoring.list("score_overrides")? {
        let entry = Map::new(entry)?.only("name score")?;
        let points = entry.number("score")?.context("an override has no score")?;
        fixed.insert(place_of(entry.text("name")?)?, points);
    }
    let total = scoring.number("score_total")?;
    let taken: f64 = fixed.values().sum();
    ensure!(total.is_none_or(|total| taken - total < ROUNDING), "the overrides exceed score_total");
    let share = |total| (total - taken) / (tests - fixed.len()) as f64;
    // With no total, a test is worth what the checker prints.
    let usual = total.map_or(1.0, share);
    let stake = |test| Item::Test(Stake::new(test, *fixed.get(&test).unwrap_or(&usual)));
    let whole = Group::sum_of((0..tests).map(stake).collect());
    Ok(Group { most: total.and(whole.most), ..whole })
}

/// Tests are counted from 1. If their names are such numbers, a missing test leaves a gap.
fn places_by_number(tests: &[Test]) -> BTreeMap<usize, usize> {
    let named = tests.iter().map(|test| test.name.parse().ok().filter(|&number| number > 0));
    let numbers = named.collect::<Option<Vec<usize>>>();
    numbers.unwrap_or_else(|| (1..=tests.len()).collect()).into_iter().zip(0..).collect()
}

/// Makes a checker's points count out of the `divisor`.
fn divide(group: &mut Group, divisor: f64) {
    for item in &mut group.items {
        match item {
            Item::Test(stake) => stake.per_checker_point /= divisor,
            Item::Group(inner) => divide(inner, divisor),
        }
    }
}
