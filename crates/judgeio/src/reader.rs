//! Streams numbers from a source, a slab at a time.

use crate::lexer::Lexer;
use crate::slab::{Slab, SLAB};
use crate::{Kernel, ReadError};
use std::io::{BufRead, ErrorKind};
use std::ops::Range;

/// Reads a header and then a list of `u64`, separated by any Unicode white space.
///
/// It takes at most 60 KB, however long the input is. The result does not depend on how the source
/// cuts the input into reads.
pub struct Reader<R> {
    source: R,
    /// `None` until a whole slab of text is at hand. Asking the processor for its features is slow
    /// in a virtual machine, and a short input would not repay it.
    kernel: Option<Kernel>,
    lexer: Lexer,
    slab: Slab,
    /// The numbers in the slab that have not been handed out.
    ready: Range<usize>,
    /// A fault that comes after those numbers.
    fault: Option<ReadError>,
    /// Whether all that the source has delivered so far is parsed.
    drained: bool,
    ended: bool,
    typed: bool,
}

impl<R: BufRead> Reader<R> {
    /// Reads `source` with the fastest kernel.
    pub fn new(source: R) -> Self {
        Self {
            source,
            kernel: None,
            lexer: Lexer::new(),
            slab: Slab::new(),
            ready: 0..0,
            fault: None,
            drained: true,
            ended: false,
            typed: false,
        }
    }

    /// Reads `source` with the given kernel.
    pub fn with_kernel(source: R, kernel: Kernel) -> Self {
        Self { kernel: Some(kernel), ..Self::new(source) }
    }

    /// Says whether a person is typing the input. If so, [`list`](Self::list) returns after the
    /// line with the last value and does not wait for the end of the input.
    pub fn typed(self, typed: bool) -> Self {
        Self { typed, ..self }
    }

    /// Reads the next `N` numbers.
    ///
    /// # Errors
    ///
    /// If the input ends first, or holds something other than numbers. An input that has already
    /// ended gives [`ReadError::ShortHeader`] with `found: 0`.
    pub fn header<const N: usize>(&mut self) -> Result<[u64; N], ReadError> {
        let mut header = [0; N];
        for (found, number) in header.iter_mut().enumerate() {
            let next = self.batch(1)?.first();
            *number = *next.ok_or(ReadError::ShortHeader { expected: N, found })?;
        }
        Ok(header)
    }

    /// Reads the rest of the input, which must be `count` numbers, and passes them to `take` in
    /// batches. If `take` is inlined, its loops may use the kernel's vector instructions too.
    ///
    /// # Errors
    ///
    /// If there are more or fewer, if the input holds something other than numbers, or if `take`
    /// fails.
    pub fn list<E: From<ReadError>>(
        &mut self,
        count: usize,
        mut take: impl FnMut(&[u64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut found = 0;
        while found < count {
            let kernel = self.kernel.unwrap_or(Kernel::PORTABLE);
            let batch = self.batch(count - found)?;
            if batch.is_empty() {
                return Err(ReadError::TooFew { expected: count, found }.into());
            }
            found += batch.len();
            // The caller's loops over the batch gain from wide vectors as the parser's do.
            kernel.enable(
                #[inline(always)]
                || take(batch),
            )?;
        }
        self.fill(!self.typed)?;
        match self.ready.next() {
            Some(i) => {
                Err(ReadError::TooMany { expected: count, extra: self.slab.numbers[i] }.into())
            }
            None => Ok(()),
        }
    }

    /// Up to `most` numbers, and at least one unless the input has ended.
    fn batch(&mut self, most: usize) -> Result<&[u64], ReadError> {
        self.fill(true)?;
        let start = self.ready.start;
        self.ready.start += most.min(self.ready.len());
        Ok(&self.slab.numbers[start..self.ready.start])
    }

    /// Parses until a number is ready or the input ends. Unless it `may_wait`, it also stops at the
    /// end of what the source has delivered.
    fn fill(&mut self, may_wait: bool) -> Result<(), ReadError> {
        while self.ready.is_empty() {
            if let Some(fault) = self.fault.take() {
                self.ended = true;
                return Err(fault);
            }
            if self.ended || (self.drained && !may_wait) {
                break;
            }
            self.ready = 0..0;
            self.fault = self.parse_more().err();
        }
        Ok(())
    }

    /// Parses up to a slab of text, and adds its numbers to those that are ready.
    fn parse_more(&mut self) -> Result<(), ReadError> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(ReadError::Io)?,
        };
        let available = bytes.len();
        if available >= SLAB {
            self.kernel.get_or_insert_with(Kernel::best);
        }
        self.ended = available == 0;
        // A space stands in for the end of the input, to end the last number.
        let mut text = if self.ended { b" " } else { &bytes[..available.min(SLAB)] };

        self.slab.make_room(text.len());

        // Stop after white space, so that the next call starts between two numbers.
        let mut parsed = None;
        if !self.lexer.is_idle() {
            // The lexer has to finish the number that it has begun, but no more.
            if let Some(first_space) = text.iter().position(u8::is_ascii_whitespace) {
                text = &text[..=first_space];
            }
        } else if let Some(last_space) = text.iter().rposition(u8::is_ascii_whitespace) {
            text = &text[..=last_space];
            parsed = self.slab.parse(self.kernel.unwrap_or(Kernel::PORTABLE), text);
        }

        if let Some(parsed) = parsed {
            text = &text[..parsed.len];
            self.lexer.skip(text, parsed.line_breaks);
            self.ready.end = parsed.count;
        } else {
            for &byte in text {
                if let Some(number) = self.lexer.push(byte)? {
                    self.slab.numbers[self.ready.end] = number;
                    self.ready.end += 1;
                }
            }
        }
        let used = text.len().min(available);
        self.drained = used == available;
        self.source.consume(used);
        Ok(())
    }
}
