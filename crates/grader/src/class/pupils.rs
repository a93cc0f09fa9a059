//! Who handed in what, from a class's folder or zip as it was downloaded.

use super::handed::{Handed, Nature, handed_in, is_a_tools};
use super::sorting::{
    Owner, Rest, has_a_problems_name, moodle_parts, problem_of, without_the_problem,
};
use crate::files::zip::{self, Allowance, TooLarge};
use crate::files::{entries, extension, is_hidden, scratch_folder};
use crate::language::Source;
use crate::problem::pairs::in_natural_order;
use crate::secrets::Secrets;
use crate::text::{file_name, name_of};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const MOST_PUPILS: usize = 2000;
const MOST_FILES_EACH: usize = 1000;
/// For all the zips of a class together.
const MOST_ZIPPED_FILES: usize = 200_000;
const MOST_GIGABYTES: u64 = 2;
/// Not counting the class's own zip.
const MOST_NESTED_ZIPS: usize = 3;

pub struct Class {
    /// By name.
    pub pupils: Vec<Pupil>,
    /// What is at the top, and is nobody's work.
    pub skipped: Vec<String>,
    /// Holds the zips' contents.
    scratch: TempDir,
}

pub struct Pupil {
    pub name: String,
    pub work: Vec<Work>,
    moodle_id: Option<String>,
    /// The files and folders that hold it.
    places: Vec<PathBuf>,
}

/// One file of a pupil's.
pub struct Work {
    pub path: PathBuf,
    /// Its path within what the pupil handed in.
    pub name: String,
    pub nature: Nature,
    /// The place of its problem, if it fits one.
    pub problem: Option<usize>,
}

struct ClassReader<'a> {
    class: Class,
    problems: &'a [String],
    allowance: Allowance,
    unpacked: usize,
}

impl Class {
    /// `others` are folders that may lie in the class's and are no pupils, such as the problems'.
    pub fn read(path: &Path, problems: &[String], others: &[PathBuf]) -> Result<Self> {
        let class = Self { pupils: Vec::new(), skipped: Vec::new(), scratch: scratch_folder()? };
        let allowance = Allowance::new(MOST_ZIPPED_FILES, MOST_GIGABYTES);
        let mut reader = ClassReader { class, problems, allowance, unpacked: 0 };
        reader.read(path, others).with_context(|| path.display().to_string())?;
        let mut class = reader.class;
        class.tell_namesakes_apart();
        class.pupils.sort_by_cached_key(|pupil| in_natural_order(&pupil.name.to_lowercase()));
        Ok(class)
    }

    /// Keeps each pupil's work from the others' sources.
    pub fn hide(&self, secrets: &mut Secrets) {
        secrets.hide_from_programs(self.scratch.path());
        self.pupils.iter().flat_map(|pupil| &pupil.places).for_each(|place| secrets.hide(place));
    }

    fn tell_namesakes_apart(&mut self) {
        let names: Vec<String> = self.pupils.iter().map(|pupil| pupil.name.clone()).collect();
        for pupil in &mut self.pupils {
            let has_a_namesake = names.iter().filter(|name| **name == pupil.name).count() > 1;
            if let Some(id) = pupil.moodle_id.as_ref().filter(|_| has_a_namesake) {
                pupil.name += &format!(" ({id})");
            }
        }
    }
}

impl Pupil {
    pub fn source(&self, work: &Work) -> Source {
        Source { name: work.name.clone(), own: self.places.clone(), ..Source::new(&work.path) }
    }
}

impl ClassReader<'_> {
    fn read(&mut self, path: &Path, others: &[PathBuf]) -> Result<()> {
        let is_folder = path.metadata().context("cannot open it")?.is_dir();
        ensure!(is_folder || is_zip(path), "it is neither a folder nor a zip");
        let top = if is_folder { path.into() } else { self.unpack_the_class(path)? };
        let others: Vec<PathBuf> = others.iter().flat_map(|other| other.canonicalize()).collect();
        let mut loose = Vec::new();
        for entry in entries(&top)? {
            let is_other = entry.canonicalize().is_ok_and(|real| others.contains(&real));
            if is_other || is_hidden(&entry) || is_a_tools(&entry) {
                self.class.skipped.push(file_name(&entry));
            } else if let Some((owner, rest)) = moodle_parts(&file_name(&entry)) {
                self.add(owner, &entry, if entry.is_dir() || rest == ".zip" { "" } else { rest })?;
            } else if entry.is_file() && !is_zip(&entry) {
                loose.push(entry);
            } else {
                let name = if entry.is_file() { stem(&entry) } else { file_name(&entry) };
                let is_a_problem = |problem: &String| problem.to_lowercase() == name.to_lowercase();
                let advice = "give each pupil a folder, or name the files like an_maxgcd.cpp";
                ensure!(!self.problems.iter().any(is_a_problem), "{name} is a problem; {advice}");
                self.add(Owner { name, moodle_id: None }, &entry, "")?;
            }
        }
        // The clearest names come first, since they tell who the pupils are.
        loose.sort_by_cached_key(|file| match without_the_problem(&stem(file), self.problems) {
            Some(rest) => usize::from(rest.more.is_some()),
            None => 2,
        });
        loose.iter().try_for_each(|file| self.add_loose(file))?;
        ensure!(!self.class.pupils.is_empty(), "it has no pupils");
        Ok(())
    }

    /// Zipping a class's folder puts that folder in the zip. But a lone folder may be a pupil's.
    fn unpack_the_class(&mut self, zip: &Path) -> Result<PathBuf> {
        let top = self.unpack(zip)?;
        let [only] = &entries(&top)?[..] else { return Ok(top) };
        let name = file_name(only);
        if !only.is_dir() || moodle_parts(&name).is_some() {
            return Ok(top);
        }
        let names_a_pupil = |entry: &PathBuf| {
            let stem = stem(entry);
            match without_the_problem(&stem, self.problems) {
                Some(rest) => rest.pupil != stem,
                None => entry.is_dir() || is_zip(entry) || self.problems.len() == 1,
            }
        };
        let pupils = entries(only)?.into_iter().filter(|it| !is_hidden(it) && !is_a_tools(it));
        let is_the_class = name == stem(zip) || pupils.filter(names_a_pupil).count() > 1;
        Ok(if is_the_class { only.clone() } else { top })
    }

    fn add_loose(&mut self, file: &Path) -> Result<()> {
        let stem = stem(file);
        let rest = without_the_problem(&stem, self.problems);
        let name = match &rest {
            Some(Rest { pupil, more: Some(more) }) if self.called(pupil).is_none() => {
                format!("{pupil} {more}")
            }
            Some(rest) => rest.pupil.into(),
            // With one problem, `an_2.cpp` may as well be another pupil's.
            None if self.problems.len() == 1 => stem.clone(),
            None => self.known_start_of(&stem).unwrap_or(&stem).into(),
        };
        let is_work = handed_in(file)?.iter().any(|handed| handed.nature != Nature::Other);
        let names_a_pupil = rest.is_some() && name != stem;
        let owner = match self.called(&name) {
            Some(pupil) => Owner { name: pupil.name.clone(), moodle_id: pupil.moodle_id.clone() },
            None if is_work || names_a_pupil => Owner { name, moodle_id: None },
            None => {
                self.class.skipped.push(file_name(file));
                return Ok(());
            }
        };
        self.add(owner, file, &file_name(file))
    }

    /// The pupil with that name, in the same letter case or else in any.
    fn called(&self, name: &str) -> Option<&Pupil> {
        let alike =
            self.class.pupils.iter().filter(|it| it.name.to_lowercase() == name.to_lowercase());
        alike.max_by_key(|pupil| pupil.name == name)
    }

    /// The most words at the start of `stem` that are a pupil's name.
    fn known_start_of<'a>(&self, stem: &'a str) -> Option<&'a str> {
        let mut starts =
            stem.rmatch_indices(|c: char| !c.is_alphanumeric()).map(|(end, _)| &stem[..end]);
        self.called(stem)
            .map(|_| stem)
            .or_else(|| starts.find(|start| self.called(start).is_some()))
    }

    /// Gives `owner` what is at `place`, under that `name`.
    fn add(&mut self, owner: Owner, place: &Path, name: &str) -> Result<()> {
        let is_owner =
            |pupil: &Pupil| pupil.name == owner.name && pupil.moodle_id == owner.moodle_id;
        let mut pupil = match self.class.pupils.iter().position(is_owner) {
            Some(known) => self.class.pupils.swap_remove(known),
            None => Pupil {
                name: owner.name,
                moodle_id: owner.moodle_id,
                work: Vec::new(),
                places: Vec::new(),
            },
        };
        ensure!(self.class.pupils.len() < MOST_PUPILS, "it has over {MOST_PUPILS} pupils");
        self.collect(&mut pupil, place, name, 0).with_context(|| pupil.name.clone())?;
        self.class.pupils.push(pupil);
        Ok(())
    }

    fn collect(&mut self, pupil: &mut Pupil, place: &Path, name: &str, zips: usize) -> Result<()> {
        pupil.places.push(place.into());
        for Handed { path, mut nature } in handed_in(place)? {
            let inner = name_of(path.strip_prefix(place)?);
            let name = [name, &inner].join("/").trim_matches('/').to_owned();
            if is_zip(&path) && nature != Nature::Other && path.is_file() {
                ensure!(zips < MOST_NESTED_ZIPS, "{name} lies in {MOST_NESTED_ZIPS} other zips");
                match self.unpack(&path) {
                    Ok(folder) => {
                        self.collect(pupil, &folder, &name, zips + 1)?;
                        continue;
                    }
                    Err(error) if error.is::<TooLarge>() => {
                        bail!("with {}, {error}", file_name(&path))
                    }
                    Err(error) => nature = Nature::Unusable(format!("{error:#}")),
                }
            }
            let name = if name.is_empty() { file_name(&path) } else { name };
            // The pupil's own folder counts too, but Sumit's is not for the problem "sum".
            let in_own_name =
                has_a_problems_name(&pupil.name, self.problems).then_some(&*pupil.name);
            let whole = [in_own_name.unwrap_or_default(), &name].join("/");
            pupil.work.push(Work {
                problem: problem_of(&whole, self.problems),
                path,
                name,
                nature,
            });
            ensure!(pupil.work.len() <= MOST_FILES_EACH, "there are over {MOST_FILES_EACH} files");
        }
        Ok(())
    }

    fn unpack(&mut self, zip: &Path) -> Result<PathBuf> {
        self.unpacked += 1;
        let folder = self.class.scratch.path().join(self.unpacked.to_string());
        zip::unpack(zip, &folder, &mut self.allowance)?;
        Ok(folder)
    }
}

fn is_zip(path: &Path) -> bool {
    extension(path) == "zip"
}

/// Without the extension, or both of `an.cpp.txt`.
fn stem(path: &Path) -> String {
    let shorter = path.with_extension("");
    let is_double = crate::language::Language::of(&shorter).is_some() && extension(path) == "txt";
    name_of(if is_double { &shorter } else { path }.file_stem().unwrap_or_default())
}
