//! A class's marks, as a table for the terminal and as CSV.

use super::report::{STRICTER, Scoring, brief, megabytes};
use crate::judge::{Mark, Report, Solution, printable};
use crate::problems::Rules;
use crate::verbs::aligned;
use anyhow::Result;

/// Without it, Excel takes a file for the local code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const MOST_NOTE_CHARACTERS: usize = 200;

/// The titles, and then a row for each source. Every number is whole, because the decimal mark
/// that a spreadsheet expects depends on the country.
pub struct Sheet(Vec<Vec<String>>);

impl Sheet {
    pub fn new(marks: &[(&Solution, Mark)], rules: &Rules, scoring: Scoring) -> Self {
        let subtask_title = |number| format!("Subtask {number}");
        let score_titles = match scoring {
            Scoring::Whole => {
                (1..=rules.points.len()).map(subtask_title).chain(["Total".into()]).collect()
            }
            Scoring::OneSubtask(number) => vec![subtask_title(number)],
            Scoring::TestsPassed => vec!["Passed".into()],
        };
        let every_score = |text: &str| vec![text.to_owned(); score_titles.len()];
        let row = |name: &str, scores: Vec<String>, usage: [String; 2], note: &str| {
            let note: String = note.chars().take(MOST_NOTE_CHARACTERS).collect();
            [vec![printable(name)], scores, usage.into(), vec![printable(&note)]].concat()
        };

        let usage_titles = ["Time (ms)".into(), "Memory (MB)".into()];
        let mut rows = vec![row("File", score_titles.clone(), usage_titles, "First failure")];
        for (solution, mark) in marks {
            let name = solution.name();
            rows.push(match mark {
                Mark::Judged(report) => {
                    row(&name, scores(report, scoring), usage(report), &note(report))
                }
                Mark::Rejected(error) => row(
                    &name,
                    every_score("0"),
                    Default::default(),
                    &format!("does not compile: {error}"),
                ),
                Mark::NotJudged(cause) => {
                    row(&name, every_score(""), Default::default(), &format!("not judged: {cause}"))
                }
            });
        }
        Self(rows)
    }

    pub fn table(&self) -> Result<String> {
        aligned(&self.0)
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut format = csv::WriterBuilder::new();
        let mut writer =
            format.terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in &self.0 {
            writer.write_record(row.iter().map(|cell| as_text(cell)))?;
        }
        Ok(writer.into_inner()?)
    }
}

fn scores(report: &Report, scoring: Scoring) -> Vec<String> {
    let mut scores: Vec<String> = report.subtasks().iter().map(|s| s.earned.to_string()).collect();
    match scoring {
        Scoring::Whole => scores.push(report.score().to_string()),
        Scoring::OneSubtask(_) => {}
        Scoring::TestsPassed => scores = vec![report.passed().to_string()],
    }
    scores
}

fn usage(report: &Report) -> [String; 2] {
    let millis = report.slowest().map_or(0, |run| run.outcome.cpu.as_millis());
    [millis.to_string(), format!("{:.0}", megabytes(report.peak_bytes()))]
}

fn note(report: &Report) -> String {
    match report.failures().next() {
        Some(run) => match &run.outcome.wrote_instead {
            Some(file) => format!("{}; it wrote {file} instead of standard output", brief(run)),
            None => brief(run),
        },
        None if report.breaks_differ() => format!("none; {STRICTER}"),
        None => String::new(),
    }
}

/// Puts an apostrophe before whatever a spreadsheet could take for a formula. In some countries
/// it starts a new cell at each semicolon.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    cell.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_can_become_a_formula() {
        for (cell, written) in [
            ("=1+1.cpp", "'=1+1.cpp"),
            (" @a", "' @a"),
            ("a;-b;\"+c", "a;'-b;'\"+c"),
            ("Đặng-Ђорђе=1.cpp", "Đặng-Ђорђе=1.cpp"),
        ] {
            assert_eq!(super::as_text(cell), written);
        }
    }
}
