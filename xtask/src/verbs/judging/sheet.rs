//! Marks, as a table for the terminal and as CSV.

use super::report::{STRICTER, Scoring};
use crate::verbs::aligned;
use anyhow::Result;
use grader::class::{Mark, Row};
use grader::problem::Role;
use grader::text::{cut, megabytes, points, printable};
use grader::{Judge, Solution, Summary};

/// Without it, Excel takes a file for the local code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const MOST_NOTE_CHARACTERS: usize = 400;

pub struct Sheet {
    /// The titles come first.
    rows: Vec<Vec<String>>,
    /// The column with long texts. On a terminal it goes last.
    notes: usize,
}

impl Sheet {
    /// A row for each source, and a column for each subtask.
    pub fn of_sources(judge: &Judge, marks: &[(&Solution, Mark)], scoring: Scoring) -> Self {
        let mut titles = vec!["File".to_owned()];
        for subtask in judge.problem.scoring.subtasks() {
            if let Role::Subtask(number) = subtask.role {
                titles.push(format!("Subtask {number}"));
            }
        }
        match scoring {
            Scoring::Whole => titles.push("Total".into()),
            Scoring::OneSubtask => {}
            Scoring::TestsPassed => titles.push("Passed".into()),
        }
        let score_columns = titles.len() - 1;
        titles.extend(["Time (ms)", "Memory (MB)", "First failure"].map(String::from));
        let notes = titles.len() - 1;
        titles.extend(["Toolchain", "Borderline"].map(String::from));

        let without_a_run = |score: &str, note: String, toolchain: &str| {
            let note = cut(&note, MOST_NOTE_CHARACTERS);
            let rest = ["", "", &note, toolchain, ""];
            [&vec![score; score_columns][..], &rest]
                .concat()
                .into_iter()
                .map(String::from)
                .collect()
        };
        let mut rows = vec![titles];
        for (solution, mark) in marks {
            let cells: Vec<String> = match mark {
                Mark::Judged(summary) => cells(judge, summary, scoring),
                Mark::Rejected(it) => {
                    without_a_run("0", format!("does not compile: {it}"), &it.toolchain)
                }
                Mark::NotJudged(why) => without_a_run("", format!("not judged: {why}"), ""),
            };
            rows.push([vec![solution.name()], cells].concat());
        }
        Self { rows, notes }
    }

    /// A row for each pupil, and a column for each problem.
    pub fn of_pupils(problems: &[String], pupils: &[Row]) -> Self {
        let mut rows =
            vec![[&["Pupil".into()], problems, &["Total".into(), "Notes".into()]].concat()];
        for row in pupils {
            let scores =
                row.cells.iter().map(|cell| Some(cell.as_ref()?.points)).chain([row.total]);
            let scores = scores.map(|score| score.map_or(String::new(), points)).collect();
            rows.push(
                [vec![row.pupil.name.clone()], scores, vec![printable(&row.all_notes())]].concat(),
            );
        }
        Self { rows, notes: problems.len() + 2 }
    }

    pub fn table(&self) -> Result<String> {
        let mut rows = self.rows.clone();
        rows.iter_mut().for_each(|row| row[self.notes..].rotate_left(1));
        aligned(&rows)
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut format = csv::WriterBuilder::new();
        let mut writer =
            format.terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| as_text(cell)))?;
        }
        Ok(writer.into_inner()?)
    }
}

/// All but the file's name.
fn cells(judge: &Judge, summary: &Summary, scoring: Scoring) -> Vec<String> {
    let mut cells: Vec<String> =
        summary.subtasks.iter().map(|subtask| points(subtask.earned)).collect();
    match scoring {
        Scoring::Whole => cells.push(points(summary.score)),
        Scoring::OneSubtask => {}
        Scoring::TestsPassed => cells.push(summary.passed.to_string()),
    }
    cells.push(summary.slowest.cpu.as_millis().to_string());
    cells.push(format!("{:.0}", megabytes(summary.peak_bytes)));
    cells.push(match (&summary.first_failure, &summary.wrote_instead) {
        (Some(test), Some(file)) => format!("{test}; it wrote {file} instead of standard output"),
        (Some(test), None) => test.to_string(),
        (None, _) if summary.breaks_differ => format!("none; {STRICTER}"),
        (None, _) => String::new(),
    });
    let lack = judge.site_warning(summary).map_or(String::new(), |lack| format!(" ({lack})"));
    cells.push(summary.toolchain.clone().unwrap_or_default() + &lack);
    cells.push(summary.borderline.as_ref().map_or(String::new(), |_| "borderline".into()));
    cells
}

/// Puts an apostrophe before whatever a spreadsheet could take for a formula. In some countries
/// it starts a new cell at each semicolon.
fn as_text(cell: &str) -> String {
    if cell.parse::<f64>().is_ok_and(|number| points(number) == cell) {
        return cell.into();
    }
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
            ("-2.5", "-2.5"),
            (" @a", "' @a"),
            ("a;-b;\"+c", "a;'-b;'\"+c"),
            ("Đặng-Ђорђе=1.cpp", "Đặng-Ђорђе=1.cpp"),
        ] {
            assert_eq!(super::as_text(cell), written);
        }
    }
}
