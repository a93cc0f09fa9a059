//! A problem for DMOJ and its fork LQDOJ.

use crate::files::Files;
use crate::problems::Rules;
use crate::suite::Test;
use anyhow::Result;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

pub fn files(rules: &Rules, tests: Vec<Test>) -> Result<Files> {
    let mut init = String::from("archive: data.zip\nchecker: standard\ntest_cases:\n");
    for batch in tests.chunk_by(|a, b| a.subtask == b.subtask) {
        let points = batch[0].subtask.checked_sub(1).map_or(0, |i| rules.points[i]);
        // Without `score_type`, LQDOJ adds up the cases of a batch.
        init += &format!("- points: {points}\n  score_type: min\n  batched:\n");
        for Test { name, .. } in batch {
            init += &format!("  - {{in: {name}.in, out: {name}.out}}\n");
        }
    }
    // No clock and no host, so that the bytes repeat.
    let options = SimpleFileOptions::DEFAULT.system(zip::System::Unix).unix_permissions(0o644);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in super::plain(tests) {
        archive.start_file(name, options)?;
        archive.write_all(&bytes)?;
    }
    Ok([("init.yml".into(), init.into()), ("data.zip".into(), archive.finish()?.into_inner())]
        .into())
}
