//! A read buffer that is no larger than its input needs.
//!
//! Over a decoder, `BufReader` zeroes its whole buffer first, and each fresh page costs a fault,
//! which shows on a short input.

use std::io::{self, BufRead, Read};
use std::ops::Range;

const FIRST_SIZE: usize = 1 << 11;
const FULL_SIZE: usize = 1 << 16;

pub(super) struct GrowingBuffer<R> {
    source: R,
    bytes: Vec<u8>,
    unread: Range<usize>,
}

impl<R> GrowingBuffer<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, bytes: vec![0; FIRST_SIZE], unread: 0..0 }
    }
}

impl<R: Read> BufRead for GrowingBuffer<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            let last_read_filled_it = self.unread.end == self.bytes.len();
            if last_read_filled_it {
                self.bytes.resize(FULL_SIZE, 0);
            }
            self.unread = 0..self.source.read(&mut self.bytes)?;
        }
        Ok(&self.bytes[self.unread.clone()])
    }

    fn consume(&mut self, len: usize) {
        self.unread.start += len.min(self.unread.len());
    }
}

impl<R: Read> Read for GrowingBuffer<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(out)?;
        self.consume(len);
        Ok(len)
    }
}
