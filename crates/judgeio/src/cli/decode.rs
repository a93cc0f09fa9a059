//! From the bytes of a file, as people save it, to UTF-8.

use super::buffer::GrowingBuffer;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, Read};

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
