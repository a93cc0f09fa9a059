//! Finds and reads the user's files, and writes where they can see, but never over their work.

#[cfg(unix)]
pub mod cache;
mod folder;
mod guard;
mod inputs;
mod places;
mod plan;
mod record;
mod walk;
pub mod zip;

pub use folder::Folder;
pub use guard::{Guard, write_whole};
pub use inputs::Inputs;
pub use places::{checkout, own_folder, scratch_folder, scratch_parent};
pub use record::Record;
pub use walk::{Entry, Skip, entries, is_hidden, walk, within};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The most that a source or a file of settings may have.
const MOST_TEXT_BYTES: u64 = 16 << 20;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// SHA-256, in hexadecimal.
pub fn hash(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

pub fn hash_of_file(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut hasher = Sha256::new();
    while let piece @ [_, ..] = file.fill_buf()? {
        hasher.update(piece);
        let len = piece.len();
        file.consume(len);
    }
    Ok(hexadecimal(&hasher.finalize()))
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A file that a person wrote, without its byte-order mark, and in UTF-8 if it was in UTF-16.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    let shown = path.display();
    let file = File::open(path).with_context(|| format!("cannot open {shown}"))?;
    let mut bytes = Vec::new();
    let read = judgeio::cli::decoded(file).take(MOST_TEXT_BYTES + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {shown}"))?;
    ensure!(bytes.len() as u64 <= MOST_TEXT_BYTES, "{shown} is over {} MB", MOST_TEXT_BYTES >> 20);
    Ok(bytes)
}
