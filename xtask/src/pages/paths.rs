//! Keeps the paths of the coach's machine off a pupil's page.

use grader::class::Pupil;
use grader::text::name_of;
use std::env;
use std::path::PathBuf;

/// The folders that are known to be in messages. They may have spaces in them.
pub struct Folders(Vec<String>);

impl Folders {
    pub fn around(pupil: &Pupil) -> Self {
        let own = pupil.work.iter().map(|work| work.path.with_file_name(""));
        let own = own.flat_map(|folder| [std::path::absolute(&folder).ok(), Some(folder)]);
        let known: Vec<PathBuf> = own
            .chain([env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())])
            .flatten()
            .collect();
        let mut names: Vec<String> = known.iter().map(|folder| name_of(folder.join(""))).collect();
        names.retain(|name| name.matches('/').count() > 1);
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        Self(names)
    }

    /// `text` with only the last part of each whole path.
    pub fn removed_from(&self, text: &str) -> String {
        let is_between_words = |c: char| c.is_whitespace() || "\"'`‘’()<>=,".contains(c);
        let text = self.0.iter().fold(text.to_owned(), |text, folder| text.replace(folder, "/./"));
        // A path in quotes may have spaces too.
        let text: String =
            text.split_inclusive('"')
                .map(|part| {
                    if part.starts_with('/') && part.ends_with('"') {
                        last_part(part)
                    } else {
                        part
                    }
                })
                .collect();
        text.split_inclusive(is_between_words).map(last_part).collect()
    }
}

fn last_part(word: &str) -> &str {
    match word.rsplit_once('/') {
        Some((folders, name)) if folders.starts_with('/') || folders.contains("/./") => name,
        _ => word,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn paths_lose_their_folders_and_other_slashes_stay() {
        let folders = super::Folders(vec!["/srv/Class 7b/".into()]);
        let text = "File \"/opt/My Tools/re.py\", in /srv/Class 7b/An/a.h:3 (/x/y+0x1) a / b, a/b";
        assert_eq!(folders.removed_from(text), "File \"re.py\", in a.h:3 (y+0x1) a / b, a/b");
    }
}
