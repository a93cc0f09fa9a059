//! Zip files that repeat byte for byte: they record no clock and no host.

use anyhow::Result;
use grader::cores;
use grader::files::Files;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use std::io::{self, Write};

const LEVEL: u8 = 6;
/// 1 January 2000, in Unix time. A zip cannot say "no date".
const FIXED_DATE: i64 = 946_684_800;
/// A regular file that anyone may read.
const MODE: u32 = 0o100_644;

/// The `files`, deflated.
pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let contents: Vec<&Vec<u8>> = files.values().collect();
    let deflate = |bytes: &&Vec<u8>| miniz_oxide::deflate::compress_to_vec(bytes, LEVEL);
    let deflated = cores::map(cores::count(), &contents, deflate);

    let mut archive = ZipArchiveWriter::new(Vec::new());
    for ((name, bytes), deflated) in files.iter().zip(deflated) {
        let file = archive.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE);
        let file = file.last_modified(UtcDateTime::from_unix(FIXED_DATE));
        let (mut entry, config) = file.unix_permissions(MODE).start()?;
        entry.write_all(&deflated)?;
        // The entry ends with the checksum and the length of the plain bytes.
        let mut checksum = config.wrap(io::sink());
        checksum.write_all(bytes)?;
        entry.finish(checksum.finish()?.1)?;
    }
    Ok(archive.finish()?)
}
