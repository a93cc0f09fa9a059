//! A Kattis package in the legacy format, scored as problemtools scores it.

use super::yaml::Map;
use super::{
    Checker, Combine, Comparison, Convention, Data, Group, Item, Passes, Place, Problem, Role,
    Stake, Test, byte_limit, time_limit,
};
use crate::files::{entries, extension, is_hidden, read_text, within};
use crate::language::Language;
use crate::text::name_of;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

const PROBLEM_KEYS: &str = "problem_format_version type name uuid author source source_url license \
                            rights_owner keywords limits validation validator_flags grading";
/// All but the first two only tell problemtools how to check the package.
const LIMIT_KEYS: &str = "memory output time_multiplier time_safety_margin code compilation_time \
                          compilation_memory validation_time validation_memory validation_output";
const GROUP_KEYS: &str = "on_reject grading grader_flags accept_score reject_score range \
                          input_validator_flags output_validator_flags";
const USUAL_MEGABYTES: f64 = 1024.0;
const USUAL_OUTPUT_MEGABYTES: f64 = 8.0;
/// Deeper groups can only come from a loop of links.
const MOST_DEPTH: usize = 10;

pub fn read(place: &Place, settings: &Path) -> Result<Problem> {
    let mut package = PackageReader::read(place, settings).context("problem.yaml")?;
    let has_includes = place.find("include").is_some();
    ensure!(!has_includes, "it has include/, so it is a function-call problem");
    let data = place.find("data").context("it has no folder data")?;
    let mut scoring = package.group(&data, &data, &Settings::USUAL)?;
    ensure!(
        package.tests.iter().any(|test| !test.name.starts_with("sample/"))
            || !scoring.subtasks().is_empty(),
        "data/secret has no test"
    );
    if !package.is_scored {
        scoring = pass_or_fail(package.tests.len());
    }

    let seconds = place.find(".timelimit").map(|path| read_text(&path)).transpose()?;
    let parse = |text: Vec<u8>| time_limit(String::from_utf8(text)?.trim().parse()?);
    let time_limit = seconds.map(parse).transpose().context(".timelimit")?;
    Ok(Problem {
        memory_bytes: package.memory_bytes,
        output_bytes: Some(package.output_bytes),
        checker: package.checker,
        ..Problem::new(&place.name(), time_limit, package.tests, scoring)
    })
}

/// One point, for passing every test.
fn pass_or_fail(tests: usize) -> Group {
    Group {
        combine: Combine::Least,
        stops_at_failure: true,
        most: Some(1.0),
        ..Group::point_each(tests)
    }
}

/// What `problem.yaml` says, and the tests that have been found so far.
struct PackageReader {
    is_scored: bool,
    memory_bytes: u64,
    output_bytes: u64,
    checker: Checker,
    validator_flags: String,
    tests: Vec<Test>,
    /// Groups share a test through links, and it runs once.
    places: HashMap<(FileId, FileId, Vec<String>), usize>,
}

type FileId = u64;

impl PackageReader {
    fn read(place: &Place, path: &Path) -> Result<Self> {
        let settings = Map::read(path)?;
        let version = settings.text("problem_format_version")?.unwrap_or("legacy".into());
        ensure!(version.starts_with("legacy"), "its format is {version}, and only legacy is read");
        let settings = settings.only(PROBLEM_KEYS)?;
        let grading = settings.map("grading")?.only("objective show_test_data_groups")?;
        let objective = grading.text("objective")?.unwrap_or("max".into());
        ensure!(objective == "max", "objective: {objective} is not implemented");
        let limits = settings.map("limits")?.only(LIMIT_KEYS)?;
        let limit = |key, usual| byte_limit(limits.number(key)?.unwrap_or(usual)).context(key);
        Ok(Self {
            is_scored: match settings.text("type")?.as_deref() {
                None | Some("pass-fail") => false,
                Some("scoring") => true,
                Some(other) => bail!("type: {other} is not implemented"),
            },
            memory_bytes: limit("memory", USUAL_MEGABYTES)?,
            output_bytes: limit("output", USUAL_OUTPUT_MEGABYTES)?,
            checker: checker(place, &settings.text("validation")?.unwrap_or_default())?,
            validator_flags: settings.text("validator_flags")?.unwrap_or_default(),
            tests: Vec::new(),
            places: HashMap::new(),
        })
    }

    /// The group in `folder`, which is `data` or lies in it.
    fn group(&mut self, data: &Path, folder: &Path, inherited: &Settings) -> Result<Group> {
        let name = Path::new("data").join(folder.strip_prefix(data)?);
        ensure!(name.iter().count() <= MOST_DEPTH, "{} lies too deep", name.display());
        let own = folder.join("testdata.yaml");
        let settings = if own.exists() { inherited.with(&own) } else { Ok(inherited.clone()) };
        let settings = settings.with_context(|| name_of(name.join("testdata.yaml")))?;
        let needs_every_test = settings.passes == Passes::IfAllDo && !settings.ignores_samples;
        ensure!(
            self.is_scored || needs_every_test,
            "grader_flags that forgive a failure are implemented only for type: scoring"
        );

        let mut items = Vec::new();
        let mut subtasks = 0;
        for path in entries(folder)? {
            let shown = name_of(name.join(path.file_name().unwrap_or_default()));
            let has = |extension| path.with_extension(extension).is_file();
            match extension(&path).as_str() {
                _ if is_hidden(&path) => {}
                _ if path.is_dir() => {
                    let mut group = self.group(data, &path, &settings)?;
                    if shown == "data/sample" {
                        group.role = Role::Samples;
                        group.counts = !settings.ignores_samples;
                    } else if name == Path::new("data/secret") {
                        subtasks += 1;
                        group.role = Role::Subtask(subtasks);
                    }
                    let is_empty = group.items.is_empty();
                    ensure!(!is_empty || group.role == Role::Samples, "{shown} has no test");
                    items.extend((!is_empty).then_some(Item::Group(group)));
                }
                "in" => ensure!(has("ans"), "the input {shown} has no answer"),
                "ans" => {
                    ensure!(has("in"), "the answer {shown} has no input");
                    let name = name_of(path.strip_prefix(data)?.with_extension(""));
                    items.push(Item::Test(self.stake(name, &path, &settings)?));
                }
                _ => {
                    let is_a_test = folder != data && path.extension().is_none();
                    ensure!(path.exists() || !is_a_test, "{shown} is a broken link");
                }
            }
        }
        Ok(self.scored(items, &settings))
    }

    fn scored(&self, items: Vec<Item>, settings: &Settings) -> Group {
        let Settings { combine, passes, stops, .. } = *settings;
        let has_checker_points = matches!(
            self.checker,
            Checker::Program { convention: Convention::Kattis { gives_points: true }, .. }
        );
        // After one failure, the other tests of such a group cannot change anything.
        let is_all_or_nothing = (combine, passes) == (Combine::Least, Passes::IfAllDo)
            && !has_checker_points
            && settings.reject_score <= settings.accept_score
            && items.iter().all(|item| matches!(item, Item::Test(_)));
        let stops_at_failure = stops || is_all_or_nothing;
        let group = Group { combine, passes, stops_at_failure, ..Group::sum_of(items) };
        let most =
            if has_checker_points { settings.most } else { Some(group.points_if_all_pass()) };
        Group { most, ..group }
    }

    fn stake(&mut self, name: String, answer: &Path, settings: &Settings) -> Result<Stake> {
        let flags = format!("{} {}", self.validator_flags, settings.validator_flags);
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        if let Checker::KattisDefault = self.checker {
            Comparison::from_kattis_flags(&flags)?;
        }
        let input = answer.with_extension("in");
        let key = (id(&input)?, id(answer)?, flags.clone());
        let test = *self.places.entry(key).or_insert(self.tests.len());
        if test == self.tests.len() {
            let new = Test::new(name, Data::File(input), Data::File(answer.into()));
            self.tests.push(Test { flags, ..new });
        }
        Ok(Stake {
            test,
            if_accepted: settings.accept_score,
            if_rejected: settings.reject_score,
            per_checker_point: 1.0,
        })
    }
}

/// The same for every link to one file.
fn id(path: &Path) -> Result<FileId> {
    let mut hasher = DefaultHasher::new();
    same_file::Handle::from_path(path)?.hash(&mut hasher);
    Ok(hasher.finish())
}

fn checker(place: &Place, validation: &str) -> Result<Checker> {
    let gives_points = match validation.split_whitespace().collect::<Vec<_>>()[..] {
        [] | ["default"] => return Ok(Checker::KattisDefault),
        ["custom"] => false,
        ["custom", "score"] => true,
        ref words if words.contains(&"interactive") => bail!("it is an interactive problem"),
        _ => bail!("validation: {validation} is not implemented"),
    };
    let folder = place.find("output_validators").context("there is no output_validators/")?;
    let files = within(&folder)?;
    let is_script = |path: &PathBuf| path.ends_with("build") || path.ends_with("run");
    ensure!(
        !files.iter().any(is_script),
        "a validator's build and run scripts are not implemented"
    );
    let sources: Vec<&PathBuf> = files.iter().filter(|path| Language::of(path).is_some()).collect();
    let [source] = sources[..] else {
        bail!("output_validators/ must hold one source that we can build, not {}", sources.len())
    };
    Ok(Checker::Program { source: source.clone(), convention: Convention::Kattis { gives_points } })
}

/// What `testdata.yaml` says. A group inherits each setting that it does not give.
#[derive(Clone)]
struct Settings {
    stops: bool,
    combine: Combine,
    passes: Passes,
    ignores_samples: bool,
    accept_score: f64,
    reject_score: f64,
    most: Option<f64>,
    validator_flags: String,
}

impl Settings {
    const USUAL: Self = Self {
        stops: true,
        combine: Combine::Sum,
        passes: Passes::IfAllDo,
        ignores_samples: false,
        accept_score: 1.0,
        reject_score: 0.0,
        most: None,
        validator_flags: String::new(),
    };

    fn with(&self, path: &Path) -> Result<Self> {
        let own = Map::read(path)?.only(GROUP_KEYS)?;
        let mut settings = self.clone();
        let grading = own.text("grading")?.unwrap_or("default".into());
        ensure!(grading == "default", "a grader of the package's own is not implemented");
        match own.text("on_reject")?.as_deref() {
            None => {}
            Some("break") => settings.stops = true,
            Some("continue") => settings.stops = false,
            Some(other) => bail!("on_reject: {other} is not implemented"),
        }
        if let Some(flags) = own.text("grader_flags")? {
            settings.set_grader_flags(&flags)?;
        }
        if let Some(range) = own.text("range")? {
            let top = range.split_whitespace().nth(1).and_then(|top| top.parse::<f64>().ok());
            settings.most =
                Some(top.context("range must be two numbers")?).filter(|x| x.is_finite());
        }
        settings.accept_score = own.number("accept_score")?.unwrap_or(self.accept_score);
        settings.reject_score = own.number("reject_score")?.unwrap_or(self.reject_score);
        if let Some(flags) = own.text("output_validator_flags")? {
            settings.validator_flags = flags;
        }
        Ok(settings)
    }

    fn set_grader_flags(&mut self, flags: &str) -> Result<()> {
        let has = |flag| flags.split_whitespace().any(|word| word == flag);
        self.ignores_samples = has("ignore_sample");
        self.combine = Combine::Sum;
        self.passes = Passes::IfAllDo;
        for flag in flags.split_whitespace() {
            match flag {
                "sum" => self.combine = Combine::Sum,
                "avg" => self.combine = Combine::Mean,
                "min" => self.combine = Combine::Least,
                "max" => self.combine = Combine::Most,
                "first_error" | "worst_error" | "no_errors" => self.passes = Passes::IfAllDo,
                "always_accept" => self.passes = Passes::Always,
                "ignore_sample" | "accept_if_any_accepted" => {}
                _ => bail!("the grader flag {flag} is not implemented"),
            }
        }
        if has("accept_if_any_accepted") && self.passes == Passes::IfAllDo {
            self.passes = Passes::IfAnyDoes;
        }
        Ok(())
    }
}
