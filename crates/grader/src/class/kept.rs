//! Keeps each source's mark under everything that it depends on, so that grading again is quick.
//!
//! A file's name is the hash of this build of the grader, the problem, the options, the toolchains
//! and the source. The headers are known only after a build, so they are listed inside.

use super::Mark;
use crate::cause::Cause;
use crate::cores;
use crate::files::cache::{state_of, this_build};
use crate::files::{entries, hash, hash_of_file, own_folder, within, write_whole};
use crate::judge::Judge;
use crate::language::{Line, Source, Toolchain};
use crate::problem::{Checker, Data, Problem, Test};
use crate::program::Solution;
use crate::run::is_interrupted;
use crate::wire::Word;
use anyhow::Result;
use nanoserde::{DeBin, SerBin};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A result that is older than this is removed.
const LIFETIME: Duration = Duration::from_secs(180 * 24 * 60 * 60);
const HASH_LENGTH: usize = 64;

/// The results for one problem.
pub struct Kept<'a> {
    pub judge: &'a Judge,
    /// `None` if nothing can be kept, which costs time and nothing else.
    folder_and_key: Option<(PathBuf, String)>,
}

/// A source's mark, and what is known of its failure.
#[derive(Clone, SerBin, DeBin)]
pub struct Marked {
    pub mark: Mark,
    pub feedback: Option<Feedback>,
}

#[derive(Clone, SerBin, DeBin)]
pub struct Feedback {
    pub cause: Option<Cause>,
    pub example: Option<Example>,
}

/// A failed run, as excerpts that are ready to show.
#[derive(Clone, Default, SerBin, DeBin)]
pub struct Example {
    pub input: String,
    pub expected: String,
    /// `None` after a time-out, when it may well be right.
    pub output: Option<String>,
    pub errors: String,
    pub reasons: Vec<String>,
    pub line: Option<Line>,
}

#[derive(SerBin, DeBin)]
struct Stored {
    /// Each with its state. One in or near the source's folder has its path from there.
    includes: Vec<(Word, String)>,
    marked: Marked,
}

impl<'a> Kept<'a> {
    pub fn new(judge: &'a Judge) -> Self {
        let locate =
            || Ok::<_, anyhow::Error>((own_folder()?.join("results"), fingerprint(judge)?));
        let kept = Self { judge, folder_and_key: locate().ok() };
        let _ = kept.remove_old_results();
        kept
    }

    pub fn get(&self, source: &Source) -> Option<Marked> {
        Some(self.load(source)?.marked)
    }

    /// Judges `source`, and keeps its mark if judging it again would give the same. `None` after
    /// Ctrl-C.
    pub fn judge(&self, source: &Source, workers: usize) -> Option<Marked> {
        // The pupil's file may be replaced while it is judged.
        let file = self.file_for(source).ok();
        let result = self.judge.judge(&Solution::Source(source.clone()), workers, &|| {});
        if is_interrupted() {
            return None;
        }
        let marked = Marked { mark: Mark::new(&result), feedback: None };
        let includes = match (&marked.mark, &result) {
            (Mark::Judged(summary), Ok(judged)) if !summary.has_borderline_time_out() => {
                judged.program.build.as_ref().and_then(|build| build.includes.clone())
            }
            (Mark::Rejected(rejection), _) => rejection.includes(),
            _ => None,
        };
        if let Some(includes) = includes
            && file == self.file_for(source).ok()
        {
            let _ = self.keep(source, &includes, &marked);
        }
        Some(marked)
    }

    /// Adds to the source's mark, if that is kept.
    pub fn keep_feedback(&self, source: &Source, feedback: &Feedback) {
        if let Some(mut stored) = self.load(source) {
            stored.marked.feedback = Some(feedback.clone());
            let _ = self.store(source, &stored);
        }
    }

    fn keep(&self, source: &Source, includes: &[PathBuf], marked: &Marked) -> Result<()> {
        let beside = source.beside()?;
        let with_state = |path: &PathBuf| {
            let path = path.strip_prefix(&beside).unwrap_or(path);
            Ok((Word::new(path), state(&beside, path)?))
        };
        let includes = includes.iter().map(with_state).collect::<Result<_>>()?;
        self.store(source, &Stored { includes, marked: marked.clone() })
    }

    fn store(&self, source: &Source, stored: &Stored) -> Result<()> {
        let bytes = stored.serialize_bin();
        Ok(write_whole(&self.file_for(source)?, &[hash(&bytes).as_bytes(), &bytes].concat())?)
    }

    fn load(&self, source: &Source) -> Option<Stored> {
        let file = fs::read(self.file_for(source).ok()?).ok()?;
        let (checksum, bytes) = file.split_at_checked(HASH_LENGTH)?;
        (checksum == hash(bytes).as_bytes()).then_some(())?;
        let stored = Stored::deserialize_bin(bytes).ok()?;
        let beside = source.beside().ok()?;
        let is_unchanged = |(path, then): &(Word, String)| {
            state(&beside, path.get().as_ref()).is_ok_and(|now| now == *then)
        };
        stored.includes.iter().all(is_unchanged).then_some(stored)
    }

    fn file_for(&self, source: &Source) -> Result<PathBuf> {
        let (folder, problem) =
            anyhow::Context::context(self.folder_and_key.as_ref(), "nothing is kept")?;
        let key = format!("{problem} {} {}", source.name, with_toolchains(source)?);
        Ok(folder.join(hash(key.as_bytes())))
    }

    fn remove_old_results(&self) -> Result<()> {
        for file in self.folder_and_key.iter().flat_map(|(folder, _)| entries(folder)).flatten() {
            if file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LIFETIME) {
                fs::remove_file(file)?;
            }
        }
        Ok(())
    }
}

/// A pupil's header counts by its contents, since a zip is unpacked anew each time.
fn state(beside: &Path, include: &Path) -> Result<String> {
    if include.is_absolute() { state_of(include) } else { Ok(hash_of_file(&beside.join(include))?) }
}

fn with_toolchains(source: &Source) -> Result<String> {
    let language = source.language()?;
    let of_variant = |variant| Toolchain::find(language, variant).ok().map(|it| it.fingerprint());
    let toolchains: Vec<_> = language.variants.iter().map(of_variant).collect();
    Ok(format!("{} {toolchains:?}", hash_of_file(&source.path)?))
}

/// All that marks depend on besides the source. It holds no path, for the same reason.
fn fingerprint(judge: &Judge) -> Result<String> {
    let Problem {
        name, time_limit, memory_bytes, output_bytes, tests, scoring, checker, site, ..
    } = &judge.problem;
    let of_data = |data: &Data| match data {
        Data::Bytes(bytes) => Ok(hash(bytes)),
        Data::File(path) => hash_of_file(path),
    };
    let of_test = |Test { name, input, answer, flags, file_names, .. }: &Test| {
        Ok(format!("{name} {} {} {flags:?} {file_names:?}", of_data(input)?, of_data(answer)?))
    };
    let tests: Result<Vec<String>> =
        cores::map(cores::count(), tests, of_test).into_iter().collect();
    let checker = match checker {
        Checker::Program { source, convention } => {
            let mut headers = within(&source.with_file_name("."))?;
            headers.retain(|path| crate::files::extension(path).starts_with('h'));
            let headers: Vec<_> = headers.iter().map(|path| hash_of_file(path).ok()).collect();
            format!("{convention:?} {} {headers:?}", with_toolchains(&Source::new(source))?)
        }
        built_in => format!("{built_in:?}"),
    };
    let limits = format!("{time_limit:?} {memory_bytes} {output_bytes:?} {:?}", judge.options);
    let whole =
        format!("{} {name} {limits} {:?} {scoring:?} {checker} {site:?}", this_build()?, tests?);
    Ok(hash(whole.as_bytes()))
}
