//! An input or an answer. A file stays on the disk until it is needed, and reads the same whether
//! or not it was saved on Windows.

use anyhow::{Context, Result};
use judgeio::cli::copy_as_unix_text;
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Those of UTF-8 and of UTF-16 in either order.
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

#[derive(Clone, Debug)]
pub enum Data {
    Bytes(Arc<[u8]>),
    File(PathBuf),
}

impl From<Vec<u8>> for Data {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes.into())
    }
}

impl Data {
    pub fn read(&self) -> Result<Cow<'_, [u8]>> {
        let path = match self {
            Self::Bytes(bytes) => return Ok(Cow::Borrowed(bytes)),
            Self::File(path) => path,
        };
        let read = || {
            let bytes = fs::read(path)?;
            if is_clean(&mut &bytes[..])? {
                return Ok(bytes);
            }
            let mut cleaned = Vec::new();
            copy_as_unix_text(&mut &bytes[..], &mut cleaned).map(|()| cleaned)
        };
        read().map(Cow::Owned).with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Bytes(_) => None,
            Self::File(path) => Some(path),
        }
    }

    /// In bytes, as it is stored.
    pub fn size(&self) -> u64 {
        match self {
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::File(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// A clean file with this data: its own if that will do, or else a new one at `spare`.
    pub fn as_file(&self, spare: &Path) -> Result<PathBuf> {
        let written = match self {
            Self::Bytes(bytes) => fs::write(spare, bytes),
            Self::File(path) => {
                let file = File::open(path).map(|file| BufReader::with_capacity(1 << 16, file));
                let is_clean = file.and_then(|mut file| is_clean(&mut file));
                if is_clean.with_context(|| format!("cannot read {}", path.display()))? {
                    return Ok(std::path::absolute(path)?);
                }
                let mut original = File::open(path)?;
                File::create(spare).and_then(|mut copy| copy_as_unix_text(&mut original, &mut copy))
            }
        };
        written.context("cannot write to the scratch folder; free some space, or set TMPDIR")?;
        Ok(spare.into())
    }
}

fn is_clean(text: &mut dyn BufRead) -> io::Result<bool> {
    let start = text.fill_buf()?;
    if BYTE_ORDER_MARKS.iter().any(|mark| start.starts_with(mark)) {
        return Ok(false);
    }
    while let piece @ [_, ..] = text.fill_buf()? {
        if piece.contains(&b'\r') {
            return Ok(false);
        }
        let len = piece.len();
        text.consume(len);
    }
    Ok(true)
}
