//! Lets a source use files in place of standard input and output, as Themis does.
//!
//! Such sources are written on Windows, where letter case does not matter. So the input is put
//! under every spelling of its name that the source might use.

use crate::files::entries;
use crate::problem::Test;
use crate::program::Executable;
use crate::run::Job;
use crate::text::{file_name, name_of};
use anyhow::Result;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const MOST_SPELLINGS: usize = 12;

#[derive(Default)]
pub struct NamedFiles {
    pub inputs: BTreeSet<String>,
    /// How the name of its output may end, in lower case.
    pub output: Option<String>,
}

impl NamedFiles {
    pub fn of(test: &Test, program: &Executable) -> Self {
        let (Some(names), Some(build)) = (&test.file_names, &program.build) else {
            return Self::default();
        };
        // A macro may join the two parts.
        let (stem, extension) = names.input.rsplit_once('.').unwrap_or((&names.input, ""));
        let mut inputs = BTreeSet::from([names.input.clone()]);
        for stem in spellings(stem, &build.names.text) {
            let extensions = spellings(extension, &build.names.text);
            inputs.extend(extensions.iter().map(|extension| format!("{stem}.{extension}")));
        }
        Self { inputs, output: Some(format!("/{}", names.output.to_lowercase())) }
    }

    pub(super) fn put_input(&self, job: &Job, folder: &Path) -> Result<()> {
        let mut paths = self.inputs.iter().map(|name| folder.join(name));
        let Some(first) = paths.next() else { return Ok(()) };
        // A copy, because a program may open it for writing too.
        std::io::copy(&mut fs::File::open(job.input.get())?, &mut fs::File::create(&first)?)?;
        // Where case does not matter, the other names exist already.
        paths.filter(|path| !path.exists()).try_for_each(|path| fs::hard_link(&first, path))?;
        Ok(())
    }

    /// Puts the output file, if it wrote one, in place of `output`. Returns the name of any other
    /// file that it made.
    pub(super) fn take_output(
        &self,
        folder: &Path,
        output: &mut Vec<u8>,
    ) -> Result<Option<String>> {
        let mut other = None;
        for path in entries(folder).unwrap_or_default() {
            let name = file_name(&path);
            // A link could lead to the answer.
            let is_file =
                path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
            let is_output = |end: &String| name_of(&path).to_lowercase().ends_with(end);
            if self.inputs.iter().any(|input| input.eq_ignore_ascii_case(&name)) {
                continue;
            } else if is_file && self.output.as_ref().is_some_and(is_output) {
                *output = fs::read(&path).unwrap_or_default();
            } else {
                other = Some(name);
            }
        }
        Ok(other)
    }
}

/// `word` as it is, in each case, and as the `source` has it.
fn spellings(word: &str, source: &str) -> BTreeSet<String> {
    let lower = word.to_ascii_lowercase();
    let mut found = BTreeSet::from([word.into(), word.to_ascii_uppercase(), lower.clone()]);
    for (at, _) in source.to_ascii_lowercase().match_indices(&lower) {
        if found.len() < MOST_SPELLINGS {
            found.insert(source[at..at + word.len()].into());
        }
    }
    found
}
