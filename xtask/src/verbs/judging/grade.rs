//! `grade`.

use super::chosen::{self, Origin};
use super::sheet::Sheet;
use super::{TimeLimits, warn_if_unconfined};
use crate::feedback;
use crate::pages;
use crate::verbs::progress_bar;
use anyhow::{Context, Result, bail, ensure};
use grader::class::{Cell, Class, Feedback, Kept, Marked, Nature, Pupil, Row, note_copies};
use grader::files::{Files, Folder, Guard, Inputs};
use grader::language::Source;
use grader::{Judge, Options, Secrets, catch_signals, cores, is_interrupted};
use std::path::{Path, PathBuf};

const MARKS: &str = "marks.csv";
const INDEX: &str = "index.html";
const RECORD: &str = ".grade.generated";
/// A search for a cause keeps this many cores busy.
const CORES_FOR_A_CAUSE: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// A folder or zip, with a folder, a zip or named files for each pupil
    class: PathBuf,
    /// maxgcd, divxor, or a folder or zip with a problem of your own
    #[arg(required = true, value_name = "PROBLEM")]
    problems: Vec<PathBuf>,
    #[command(flatten)]
    time_limits: TimeLimits,
    /// Write marks.csv, index.html and a page for each pupil there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files in DIR even if they are your own or you have edited them
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        catch_signals()?;
        let opened = self.problems.iter().map(|name| chosen::open(name));
        let (problems, origins): (Vec<_>, Vec<Origin>) = opened.collect::<Result<_>>()?;
        let names: Vec<String> = problems.iter().map(|problem| problem.name.clone()).collect();
        for (place, name) in names.iter().enumerate() {
            let is_twin = |earlier: &String| earlier.to_lowercase() == name.to_lowercase();
            ensure!(!names[..place].iter().any(is_twin), "two problems are called {name}");
        }
        let no_pupils = [&self.problems[..], self.out.as_slice()].concat();
        let class = Class::read(&self.class, &names, &no_pupils)?;

        let mut read = vec![self.class.clone()];
        read.extend(
            class.pupils.iter().flat_map(|pupil| &pupil.work).map(|work| work.path.clone()),
        );
        read.extend(
            origins.iter().zip(&problems).flat_map(|(origin, problem)| origin.files(problem)),
        );
        let guard = Guard { verb: "grade", force: self.force, inputs: &Inputs::new(&read) };
        let folder = self.out.as_ref().map(|out| checked_folder(out, &class, guard)).transpose()?;

        let secrets = self.secrets(&class, &origins);
        let options = Options { time_limits: self.time_limits.given.clone(), ..Options::default() };
        let mut judges = Vec::new();
        for problem in problems {
            chosen::note_an_assumed_limit(&problem, &options)?;
            judges.push(Judge::new(problem, options.clone(), secrets.clone())?);
        }
        let kept: Vec<Kept> = judges.iter().map(Kept::new).collect();
        warn_if_unconfined();

        let mut rows = rows(&class, &names, &kept)?;
        let sheet = Sheet::of_pupils(&names, &rows);
        // The pages are written even if the reader of standard output has gone.
        let printed = print(&sheet, &class);
        if let Some(mut folder) = folder {
            add_feedback(&mut rows, &kept, &origins)?;
            folder.files = pages::all(&judges, &rows)?;
            folder.files.insert(INDEX.into(), pages::index(&judges, &rows)?);
            folder.files.insert(MARKS.into(), sheet.csv()?);
            let edited = folder
                .update()
                .with_context(|| format!("cannot update {}", folder.path.display()))?;
            say!("\nWrote {MARKS}, {INDEX} and a page for each pupil in {}", folder.path.display());
            for path in edited {
                say!("  kept {path}: it is no longer written, but you edited it");
            }
        }
        printed?;
        Ok(rows.iter().all(|row| row.total.is_some()))
    }

    fn secrets(&self, class: &Class, origins: &[Origin]) -> Secrets {
        let mut secrets = Secrets::ours();
        class.hide(&mut secrets);
        secrets.hide_from_programs(&self.class);
        origins.iter().for_each(|origin| origin.hide(&mut secrets));
        for out in self.out.iter() {
            [MARKS, INDEX, pages::FOLDER].iter().for_each(|name| secrets.hide(&out.join(name)));
        }
        secrets
    }
}

/// The folder for the output, once it is known that nothing stands in the way.
fn checked_folder<'a>(out: &Path, class: &Class, guard: Guard<'a>) -> Result<Folder<'a>> {
    let pages = pages::paths(class.pupils.iter());
    let paths = pages.iter().cloned().chain([MARKS.into(), INDEX.into()]);
    let files: Files = paths.map(|path| (path, b"not yet known".into())).collect();
    let folder =
        Folder { path: out.into(), record: out.join(RECORD), files, remarks: Vec::new(), guard };
    folder.check().with_context(|| format!("nothing was changed in {}", out.display()))?;

    let record = folder.old_record();
    let earlier: Vec<&str> =
        record.paths().filter(|path| path.starts_with(pages::FOLDER)).collect();
    let gone = earlier.iter().filter(|path| !folder.files.contains_key(**path)).count();
    ensure!(
        2 * gone <= earlier.len() || guard.force,
        "{} holds the marks of other pupils, which would be lost; grade a late pupil with the whole \
         class, which is quick, or choose another folder, or add --force",
        out.display()
    );
    Ok(folder)
}

/// Judges each source whose mark is not kept.
fn rows<'a>(class: &'a Class, names: &[String], kept: &[Kept]) -> Result<Vec<Row<'a>>> {
    let sources_of = |pupil: &'a Pupil| {
        let sources = pupil.work.iter().filter(|work| work.nature == Nature::Source);
        sources.filter_map(|work| Some((&kept[work.problem?], pupil.source(work))))
    };
    let sources: Vec<(&Kept, Source)> = class.pupils.iter().flat_map(sources_of).collect();
    let known = cores::map(cores::count(), &sources, |(kept, source)| kept.get(source));
    let unknown = sources.iter().zip(&known).filter(|(_, known)| known.is_none());
    let new: Vec<&(&Kept, Source)> = unknown.map(|(source, _)| source).collect();

    let bar = progress_bar(new.len(), "judging");
    let workers = cores::count().div_ceil(new.len().max(1));
    let judge = |(kept, source): &&(&Kept, Source)| {
        let marked = (!is_interrupted()).then(|| kept.judge(source, workers)).flatten();
        bar.inc(1);
        marked
    };
    let judged = cores::map_with_priority(cores::count(), &new, |it| it.1.starts_slowly(), judge);
    let judged: Option<Vec<Marked>> = judged.into_iter().collect();
    let Some(judged) = judged else { bail!("interrupted; the same command goes on from here") };

    let mut judged = judged.into_iter();
    let mut marks = known.into_iter().filter_map(|known| known.or_else(|| judged.next()));
    let row =
        |pupil| Row::new(pupil, names, marks.by_ref().take(sources_of(pupil).count()).collect());
    let mut rows: Vec<Row> = class.pupils.iter().map(row).collect();
    note_copies(&mut rows);
    Ok(rows)
}

fn print(sheet: &Sheet, class: &Class) -> Result<()> {
    say!("{}", sheet.table()?);
    if !class.skipped.is_empty() {
        say!("\nSkipped as nobody's work: {}", class.skipped.join(", "));
    }
    Ok(())
}

/// Finds the cause for each source that counts and has failed, unless that is kept.
fn add_feedback(rows: &mut [Row], kept: &[Kept], origins: &[Origin]) -> Result<()> {
    let mut wanting: Vec<(Source, usize, &mut Cell)> = Vec::new();
    for row in rows {
        for (problem, cell) in row.cells.iter_mut().enumerate() {
            let Some(cell) = cell.as_mut().filter(|cell| cell.marked.feedback.is_none()) else {
                continue;
            };
            if cell.marked.mark.summary().is_some_and(|summary| summary.first_failure.is_some()) {
                wanting.push((row.pupil.source(cell.work), problem, cell));
            }
        }
    }
    let bar = progress_bar(wanting.len(), "looking for the causes");
    let find = |(source, problem, cell): &(Source, usize, &mut Cell)| -> Option<Feedback> {
        let (kept, summary) = (&kept[*problem], cell.marked.mark.summary()?);
        let feedback = feedback::of_a_source(
            origins[*problem].built_in,
            kept.judge,
            source,
            summary,
            CORES_FOR_A_CAUSE,
        );
        bar.inc(1);
        feedback.inspect(|feedback| kept.keep_feedback(source, feedback)).ok()
    };
    let found = cores::map(cores::count().div_ceil(CORES_FOR_A_CAUSE), &wanting, find);
    ensure!(
        !is_interrupted(),
        "interrupted before any file was written; the same command goes on from here"
    );
    for ((_, _, cell), feedback) in wanting.into_iter().zip(found) {
        cell.marked.feedback = feedback;
    }
    Ok(())
}
