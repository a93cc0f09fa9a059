//! One pupil's line on the sheet: which source counts for each problem, and what a coach must know.

use super::{Mark, Marked, Nature, Pupil, Work};
use crate::files::{hash, read_text};
use crate::text::{listed, rounded, tokens};
use std::collections::HashMap;

pub struct Row<'a> {
    pub pupil: &'a Pupil,
    /// For each problem, the source that counts.
    pub cells: Vec<Option<Cell<'a>>>,
    /// `None` if some of the pupil's work may be missing from it.
    pub total: Option<f64>,
    pub notes: Vec<String>,
    /// These name other pupils, so they are for the coach alone.
    pub copies: Vec<String>,
}

pub struct Cell<'a> {
    pub work: &'a Work,
    pub points: f64,
    pub marked: Marked,
}

impl<'a> Row<'a> {
    /// `marks` has one for each source of the pupil's that fits a problem, in their order.
    pub fn new(pupil: &'a Pupil, problems: &[String], marks: Vec<Marked>) -> Self {
        let mut notes = Vec::new();
        let mut has_unjudged_work = false;
        let mut judged: Vec<Vec<Cell>> = problems.iter().map(|_| Vec::new()).collect();
        let mut marks = marks.into_iter();
        for work in &pupil.work {
            let why = match (&work.nature, work.problem) {
                (Nature::Other, _) => continue,
                (Nature::Unusable(why), _) => why.clone(),
                (Nature::Source, None) => "its path does not name one problem".into(),
                (Nature::Source, Some(problem)) => {
                    let marked = marks.next().expect("a mark for each source");
                    match &marked.mark {
                        Mark::NotJudged(why) => why.clone(),
                        mark => {
                            let points = mark.score().unwrap_or_default();
                            judged[problem].push(Cell { work, points, marked });
                            continue;
                        }
                    }
                }
            };
            notes.push(format!("{} is not judged: {why}", work.name));
            has_unjudged_work = true;
        }

        let best = |(problem, cells): (&String, _)| best_of(problem, cells, &mut notes);
        let cells: Vec<Option<Cell>> = problems.iter().zip(judged).map(best).collect();
        let skipped: Vec<&Work> =
            pupil.work.iter().filter(|work| work.nature == Nature::Other).collect();
        if !skipped.is_empty() {
            let names: Vec<&str> = skipped.iter().map(|work| &*work.name).collect();
            notes.push(format!("skipped as no source: {}", names.join(", ")));
        }
        // A solution may have been pasted into maxgcd.txt, or photographed.
        has_unjudged_work |=
            skipped.iter().any(|work| work.problem.is_some_and(|p| cells[p].is_none()));

        let is_in_doubt = has_unjudged_work && cells.iter().any(Option::is_none);
        // The total must be the sum of the cells as they are shown.
        let shown = cells.iter().flatten().map(|cell| rounded(cell.points));
        let total = (!is_in_doubt).then(|| shown.sum());
        Self { pupil, cells, total, notes, copies: Vec::new() }
    }

    pub fn all_notes(&self) -> String {
        [&self.notes[..], &self.copies].concat().join("; ")
    }
}

fn best_of<'a>(problem: &str, cells: Vec<Cell<'a>>, notes: &mut Vec<String>) -> Option<Cell<'a>> {
    let count = cells.len();
    let rank =
        |cell: &Cell| (cell.points, cell.marked.mark.summary().map(|summary| summary.passed));
    let most = cells.iter().map(|cell| cell.points).fold(f64::MIN, f64::max);
    for cell in &cells {
        let Some(summary) = cell.marked.mark.summary() else { continue };
        // A source that does not count might, on a quieter machine.
        if let Some(words) = summary.borderline_note()
            && (cell.points == most || summary.has_borderline_time_out())
        {
            notes.push(format!("{} is borderline: {words}", cell.work.name));
        }
    }
    let best = cells
        .into_iter()
        .reduce(|best, next| if rank(&next) > rank(&best) { next } else { best })?;
    let name = &best.work.name;
    if count > 1 {
        notes.push(format!("{problem}: {name} counts, as the best of {count} sources"));
    }
    if let Mark::Rejected(_) = best.marked.mark {
        notes.push(format!("{name} does not compile"));
    }
    Some(best)
}

/// Notes each source that is another pupil's but for white space.
pub fn note_copies(rows: &mut [Row]) {
    let mut sources = Vec::new();
    let mut authors: HashMap<String, Vec<&str>> = HashMap::new();
    for (place, row) in rows.iter().enumerate() {
        let pupil = row.pupil;
        for work in pupil.work.iter().filter(|work| work.nature == Nature::Source) {
            let text = read_text(&work.path).unwrap_or_default();
            let letters: Vec<u8> = tokens(&text).flatten().copied().collect();
            if !letters.is_empty() {
                let key = hash(&letters);
                let names = authors.entry(key.clone()).or_default();
                if names.last() != Some(&&*pupil.name) {
                    names.push(&pupil.name);
                }
                sources.push((place, work, key));
            }
        }
    }
    for (place, work, key) in sources {
        let row = &mut rows[place];
        let others: Vec<&str> =
            authors[&key].iter().copied().filter(|name| *name != row.pupil.name).collect();
        if !others.is_empty() {
            let others = listed(&others);
            row.copies.push(format!("{} is the same as a source of {others}", work.name));
        }
    }
}
