//! The pages that `grade` writes. Each is one file, with no script, and all that comes from a
//! user is escaped.

mod index;
mod paths;
mod pupil;

pub use index::index;

use anyhow::Result;
use grader::Judge;
use grader::class::{Pupil, Row};
use grader::files::Files;
use grader::text::falls_short;
use horrorshow::{Raw, RenderBox, RenderOnce, Template, helper::doctype, html};
use std::collections::HashSet;

pub const FOLDER: &str = "pupils/";
/// No character takes more than four bytes, and a file's name may have 255.
const MOST_NAME_CHARACTERS: usize = 60;

type Part<'a> = Box<dyn RenderBox + 'a>;

/// Each pupil's page.
pub fn all(judges: &[Judge], rows: &[Row]) -> Result<Files> {
    let pages = rows.iter().map(|row| pupil::page(judges, row));
    paths(rows.iter().map(|row| row.pupil))
        .into_iter()
        .zip(pages)
        .map(|(path, page)| Ok((path, page?)))
        .collect()
}

/// Where each pupil's page goes. The names are distinct even where letter case does not count.
pub fn paths<'a>(pupils: impl Iterator<Item = &'a Pupil>) -> Vec<String> {
    let mut taken = HashSet::new();
    let path = |pupil: &Pupil| {
        let name = pupil.name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let stem: String = name.chars().take(MOST_NAME_CHARACTERS).collect();
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        let free =
            [stem.clone()].into_iter().chain(numbered).find(|it| taken.insert(it.to_lowercase()));
        format!("{FOLDER}{}.html", free.unwrap_or_default())
    };
    pupils.map(path).collect()
}

fn document(title: &str, body: impl RenderOnce) -> Result<Vec<u8>> {
    let page = html! {
        : doctype::HTML;
        html(lang = "en") {
            head {
                meta(charset = "utf-8");
                meta(name = "viewport", content = "width=device-width, initial-scale=1");
                meta(http-equiv = "Content-Security-Policy", content = "default-src 'none'; style-src 'unsafe-inline'");
                title : title;
                style : Raw(include_str!("style.css"));
            }
            body {
                h1 : title;
                : body;
            }
        }
    };
    Ok(page.into_string()?.into())
}

/// The class of a cell with that many points.
fn shade(points: f64, most: Option<f64>) -> &'static str {
    match most {
        _ if points <= 0.0 => "number none",
        Some(_) if !falls_short(points, most) => "number all",
        _ => "number some",
    }
}

/// The most points that all the problems give together.
fn most_total(judges: &[Judge]) -> Option<f64> {
    judges.iter().map(|judge| judge.problem.scoring.most).sum()
}
