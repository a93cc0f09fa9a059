//! The page that a pupil gets back. It has nothing of another pupil.

use super::paths::Folders;
use super::{Part, document, most_total, shade};
use anyhow::Result;
use grader::cause::Cause;
use grader::class::{Cell, Example, Mark, Row};
use grader::files::read_text;
use grader::text::{compiler_messages, megabytes, out_of, printable};
use grader::{Judge, Summary};
use horrorshow::{box_html, html};

const MOST_SOURCE_LINES: usize = 3000;
const MOST_LINE_CHARACTERS: usize = 1000;

pub fn page(judges: &[Judge], row: &Row) -> Result<Vec<u8>> {
    let folders = &Folders::around(row.pupil);
    let total = match row.total {
        Some(total) => format!("Total: {}", out_of(total, most_total(judges))),
        None => "There is no total yet, because some of your work could not be judged.".into(),
    };
    let body = html! {
        p { strong : &total }
        @ for note in &row.notes { p(class = "quiet") : folders.removed_from(note) }
        @ for (judge, cell) in judges.iter().zip(&row.cells) {
            @ if let Some(cell) = cell {
                h2 : format!("{}: {}", judge.problem.name, out_of(cell.points, judge.problem.scoring.most));
                : result(judge, cell, folders);
                : source(cell);
            } else {
                h2 : &judge.problem.name;
                p : "No source was judged.";
            }
        }
    };
    document(&row.pupil.name, body)
}

fn result<'a>(judge: &'a Judge, cell: &'a Cell, folders: &'a Folders) -> Part<'a> {
    let feedback = cell.marked.feedback.as_ref();
    box_html! {
        @ if let Mark::Rejected(rejection) = &cell.marked.mark {
            p : format!("It does not compile with {}.", rejection.toolchain);
            pre : folders.removed_from(&compiler_messages(&rejection.messages));
        }
        @ if let Some(summary) = cell.marked.mark.summary() { : points(judge, summary) }
        @ if let Some(found) = feedback.and_then(|it| it.cause.as_ref()) { : cause(found, folders) }
        @ if let Some(found) = feedback.and_then(|it| it.example.as_ref()) { : example(found, folders) }
    }
}

fn points<'a>(judge: &'a Judge, summary: &'a Summary) -> Part<'a> {
    let usage = format!(
        "Judged with {}. At most {:.2} s of {} s, and {:.0} MB.",
        summary.toolchain.as_deref().unwrap_or_default(),
        summary.slowest.cpu.as_secs_f64(),
        summary.time_limit.as_secs_f64(),
        megabytes(summary.peak_bytes)
    );
    box_html! {
        table {
            @ for subtask in &summary.subtasks {
                tr {
                    th : format!("Subtask\u{A0}{}", subtask.number);
                    td(class = shade(subtask.earned, subtask.most)) : out_of(subtask.earned, subtask.most);
                    td : subtask.note().unwrap_or_default();
                }
            }
        }
        @ if let Some(test) = &summary.first_failure {
            p {
                : format!("First failure: {test}. ");
                : judge.problem.tests[test.index].purpose.as_deref().unwrap_or_default();
            }
        }
        p(class = "quiet") {
            : usage;
            @ if let Some(lack) = judge.site_warning(summary) { : format!(" {lack}.") }
        }
    }
}

fn cause<'a>(cause: &'a Cause, folders: &'a Folders) -> Part<'a> {
    box_html! {
        div(class = "cause") {
            p {
                strong : format!("Likely cause: {}: ", cause.kind.name());
                : &cause.advice;
            }
            p(class = "quiet") {
                : folders.removed_from(&cause.evidence);
                @ if let Some(line) = &cause.line { : format!(" (line {}, marked below)", line.number) }
            }
        }
    }
}

fn example<'a>(example: &'a Example, folders: &'a Folders) -> Part<'a> {
    let printed = example.output.as_deref().map(|it| if it.is_empty() { "(nothing)" } else { it });
    let texts = [
        ("An input that it fails", Some(&*example.input)),
        ("Expected", Some(&*example.expected)),
        ("Your program printed", printed),
        ("Its standard error", Some(&*example.errors).filter(|errors| !errors.is_empty())),
    ];
    let unindented = |text: &str| {
        let lines: Vec<&str> =
            text.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
        folders.removed_from(&lines.join("\n"))
    };
    box_html! {
        @ for (title, text) in texts {
            @ if let Some(text) = text {
                h3 : title;
                pre : unindented(text);
            }
        }
        p : folders.removed_from(&example.reasons.join(" "));
    }
}

fn source<'a>(cell: &'a Cell) -> Part<'a> {
    let at_fault = match (&cell.marked.mark, &cell.marked.feedback) {
        (Mark::Rejected(rejection), _) => rejection.line.as_ref(),
        (_, Some(feedback)) => {
            let of_the_cause = feedback.cause.as_ref().and_then(|cause| cause.line.as_ref());
            of_the_cause.or(feedback.example.as_ref().and_then(|example| example.line.as_ref()))
        }
        _ => None,
    };
    let text =
        String::from_utf8_lossy(&read_text(&cell.work.path).unwrap_or_default()).into_owned();
    let shown = |line: &str| {
        let start: String = line.chars().take(MOST_LINE_CHARACTERS).collect();
        printable(&start.replace('\t', "    ")) + if start.len() < line.len() { " ..." } else { "" }
    };
    box_html! {
        h3 : format!("Your source, {}", cell.work.name);
        ol(class = "source") {
            @ for (number, line) in (1..=MOST_SOURCE_LINES).zip(text.lines()) {
                li(class? = at_fault.filter(|it| it.number == number).map(|_| "marked")) : shown(line);
            }
        }
        @ if text.lines().count() > MOST_SOURCE_LINES { p(class = "quiet") : "The rest is not shown." }
    }
}
