//! From the bytes of a file, as people save it, to UTF-8.

use super::buffer::GrowingBuffer;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, Read, Write};

/// `source` as UTF-8: a byte-order mark is dropped, and UTF-16 that starts with one
/// becomes UTF-8. Any other bytes pass through as they are.
///
/// ```
/// let utf16: &[u8] = b"\xFF\xFE4\x002\x00";
/// assert_eq!(std::io::read_to_string(judgeio::cli::decoded(utf16))?, "42");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decoded(source: impl Read) -> impl BufRead {
    let source = UpToFirstEnd { source, ended: false };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    let text = decoder.build_with_buffer(source, [0; 1 << 10]).expect("room for a character");
    GrowingBuffer::new(text)
}

/// Copies `source` as [`decoded`] reads it, with LF for each CRLF.
///
/// ```
/// let mut copy = Vec::new();
/// judgeio::cli::copy_as_unix_text(&mut "\u{FEFF}1\r\n2\r3\r".as_bytes(), &mut copy)?;
/// assert_eq!(copy, b"1\n2\r3");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn copy_as_unix_text(source: &mut dyn Read, copy: &mut dyn Write) -> io::Result<()> {
    let mut text = decoded(source);
    let mut copy = io::BufWriter::with_capacity(1 << 16, copy);
    let mut piece = Vec::new();
    while text.read_until(b'\r', &mut piece)? > 0 {
        let ends_a_line = matches!(text.fill_buf()?, [b'\n', ..] | []);
        copy.write_all(piece.strip_suffix(b"\r").filter(|_| ends_a_line).unwrap_or(&piece))?;
        piece.clear();
    }
    copy.flush()
}

/// A terminal reports the end once for each Ctrl-D, and then waits for more. The decoder reads
/// again if it meets the end while looking for a byte-order mark, so the end must be remembered.
struct UpToFirstEnd<R> {
    source: R,
    ended: bool,
}

impl<R: Read> Read for UpToFirstEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended || buffer.is_empty() {
            return Ok(0);
        }
        let len = self.source.read(buffer)?;
        self.ended = len == 0;
        Ok(len)
    }
}
