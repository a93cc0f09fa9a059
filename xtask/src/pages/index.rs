//! The coach's page: the marks, how they are spread, and what the class found hard.

use super::{Part, document, most_total, paths, shade};
use anyhow::Result;
use grader::Judge;
use grader::class::{Cell, Mark, Row};
use grader::text::{out_of, points};
use horrorshow::{box_html, html};
use std::collections::BTreeMap;

/// The picture has a bar for each tenth of the points, and one for all of them.
const BARS: usize = 11;
const BAR_WIDTH: usize = 40;
const BAR_HEIGHT: usize = 90;
/// Room for a line of text, above the bars and below them.
const LABEL_HEIGHT: usize = 18;

pub fn index(judges: &[Judge], rows: &[Row]) -> Result<Vec<u8>> {
    let body = html! {
        p(class = "quiet") : format!("Pupils: {}. Each name leads to that pupil's page.", rows.len());
        : marks(judges, rows);
        h2 : "How the totals are spread";
        : spread(judges, rows);
        @ for (place, judge) in judges.iter().enumerate() {
            : problem(judge, rows.iter().filter_map(|row| Some((&*row.pupil.name, row.cells[place].as_ref()?))).collect());
        }
    };
    document("Marks", body)
}

fn marks<'a>(judges: &'a [Judge], rows: &'a [Row]) -> Part<'a> {
    let pages = paths(rows.iter().map(|row| row.pupil));
    box_html! {
        div(class = "wide") {
            table {
                thead {
                    tr {
                        th : "Pupil";
                        @ for judge in judges { th(class = "number") : &judge.problem.name }
                        th(class = "number") : "Total";
                    }
                }
                @ for (row, page) in rows.iter().zip(pages) {
                    tr(class? = (!row.all_notes().is_empty()).then_some("noted")) {
                        th { a(href = as_link(&page)) : &row.pupil.name }
                        @ for (judge, cell) in judges.iter().zip(&row.cells) {
                            td(class? = cell.as_ref().map(|it| shade(it.points, judge.problem.scoring.most))) {
                                : cell.as_ref().map(|cell| points(cell.points));
                            }
                        }
                        td(class = "number") { strong : row.total.map(points) }
                    }
                    @ if !row.all_notes().is_empty() {
                        tr { td(class = "quiet", colspan = judges.len() + 2) : row.all_notes() }
                    }
                }
            }
        }
    }
}

fn as_link(path: &str) -> String {
    let encode = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/.-_".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    path.bytes().map(encode).collect()
}

fn spread<'a>(judges: &[Judge], rows: &[Row]) -> Part<'a> {
    let totals: Vec<f64> = rows.iter().filter_map(|row| row.total).collect();
    let most = most_total(judges).unwrap_or_else(|| totals.iter().copied().fold(1.0, f64::max));
    let step = most / (BARS - 1) as f64;
    let mut counts = [0; BARS];
    for total in &totals {
        counts[(((total + 0.005) / step) as usize).min(BARS - 1)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    let floor = LABEL_HEIGHT + BAR_HEIGHT;
    let mean = points(totals.iter().sum::<f64>() / totals.len().max(1) as f64);
    let caption =
        format!("Each bar counts the pupils from that total up to the next. The mean is {mean}.");
    box_html! {
        svg(viewBox = format!("0 0 {} {}", BARS * BAR_WIDTH, floor + LABEL_HEIGHT), role = "img") {
            @ for (bar, count, height) in (0..BARS).map(|bar| (bar, counts[bar], counts[bar] * BAR_HEIGHT / tallest)) {
                rect(x = bar * BAR_WIDTH + 2, y = floor - height - 1, width = BAR_WIDTH - 4, height = height + 1) {}
                text(x = bar * BAR_WIDTH + BAR_WIDTH / 2, y = floor - height - 5) : (count > 0).then_some(count);
                text(x = bar * BAR_WIDTH + BAR_WIDTH / 2, y = floor + LABEL_HEIGHT - 3) : points(bar as f64 * step);
            }
        }
        p(class = "quiet") : caption;
    }
}

/// `cells` are those of the pupils who have a mark for the problem, each with the pupil's name.
fn problem<'a>(judge: &'a Judge, cells: Vec<(&'a str, &'a Cell)>) -> Part<'a> {
    let problem = &judge.problem;
    let count = cells.len();
    let mean = cells.iter().map(|(_, cell)| cell.points).sum::<f64>() / count.max(1) as f64;
    let loses = |cell: &Cell, place: usize| {
        let subtask = cell.marked.mark.summary().map(|summary| &summary.subtasks[place]);
        subtask.is_none_or(|subtask| subtask.note().is_some())
    };
    let lost_by = |place| cells.iter().filter(|(_, cell)| loses(cell, place)).count();
    let lost: Vec<usize> = (0..problem.scoring.subtasks().len()).map(lost_by).collect();
    let causes = shared_causes(&cells);
    box_html! {
        h2 : &problem.name;
        p : format!("Pupils with a mark: {count}. The mean is {}.", out_of(mean, problem.scoring.most));
        @ if !lost.is_empty() {
            table {
                tr {
                    th : "Subtask";
                    @ for number in 1..=lost.len() { th(class = "number") : number }
                }
                tr {
                    th : "Pupils who lost it";
                    @ for pupils in &lost { td(class = "number") : pupils }
                }
            }
        }
        @ if !causes.is_empty() { h3 : "What to teach next" }
        @ for ((kind, advice), pupils) in causes {
            div(class = "cause") {
                p {
                    strong : format!("{} × {kind}: ", pupils.len());
                    : advice;
                }
                p(class = "quiet") : pupils.join(", ");
            }
        }
    }
}

/// The pupils with each kind of cause and advice, the most common first.
fn shared_causes<'a>(cells: &[(&'a str, &'a Cell)]) -> Vec<((&'a str, &'a str), Vec<&'a str>)> {
    let mut causes: BTreeMap<(&str, &str), Vec<&str>> = BTreeMap::new();
    for &(pupil, cell) in cells {
        let found = cell.marked.feedback.as_ref().and_then(|feedback| feedback.cause.as_ref());
        let cause = match (&cell.marked.mark, found) {
            (_, Some(cause)) => (cause.kind.name(), &*cause.advice),
            (Mark::Rejected(_), _) => ("does not compile", "each page has the compiler's message."),
            (Mark::Judged(summary), _) if summary.first_failure.is_some() => {
                ("no cause found", "each page has an input that the program fails.")
            }
            _ => continue,
        };
        causes.entry(cause).or_default().push(pupil);
    }
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|(_, pupils)| std::cmp::Reverse(pupils.len()));
    causes
}
