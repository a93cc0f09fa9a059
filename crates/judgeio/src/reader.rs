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
    /// `None` until there is enough text to be worth asking the processor, which a virtual
    /// machine makes slow.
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
        let (kernel, lexer, slab) = (None, Lexer::new(), Slab::new());
        let (drained, ended, typed) = (true, false, false);
        Self { source, kernel, lexer, slab, ready: 0..0, fault: None, drained, ended, typed }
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
    /// If the input ends first, or holds something other than numbers.
    pub fn header<const N: usize>(&mut self) -> Result<[u64; N], ReadError> {
        let mut header = [0; N];
        for (found, number) in header.iter_mut().enumerate() {
            let next = self.batch(1, true)?.first();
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
            let batch = self.batch(count - found, true)?;
            if batch.is_empty() {
                return Err(ReadError::TooFew { expected: count, found }.into());
            }
            found += batch.len();
            kernel.enable(
                #[inline(always)]
                || take(batch),
            )?;
        }
        match self.batch(1, !self.typed)? {
            &[extra] => Err(ReadError::TooMany { expected: count, extra }.into()),
            _ => Ok(()),
        }
    }

    /// Up to `most` numbers. None means that the input has ended, or that more would take a read
    /// and `wait` is false.
    fn batch(&mut self, most: usize, wait: bool) -> Result<&[u64], ReadError> {
        while self.ready.is_empty() {
            if let Some(fault) = self.fault.take() {
                self.ended = true;
                return Err(fault);
            }
            if self.ended || self.drained && !wait {
                break;
            }
            self.ready = 0..0;
            self.fault = self.parse_more(most == 1).err();
        }
        let start = self.ready.start;
        self.ready.start += most.min(self.ready.len());
        Ok(&self.slab.numbers[start..self.ready.start])
    }

    /// Parses a slab, or a `single` number: a long one in a header says nothing of the list.
    fn parse_more(&mut self, single: bool) -> Result<(), ReadError> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(ReadError::Io)?,
        };
        let available = bytes.len();
        self.ended = available == 0;
        // A space stands in for the end of the input, to end the last number.
        let mut text = if self.ended { b" " } else { &bytes[..available.min(SLAB)] };

        // Stop at white space, so that the next call can start between two numbers.
        let bulk = self.lexer.is_idle() && !single;
        let space = u8::is_ascii_whitespace;
        let cut = if bulk { text.iter().rposition(space) } else { text.iter().position(space) };
        text = cut.map_or(text, |cut| &text[..=cut]);

        if available >= SLAB {
            self.kernel.get_or_insert_with(Kernel::best);
        }
        let kernel = self.kernel.unwrap_or(Kernel::PORTABLE);
        let whole_numbers = bulk && cut.is_some();
        match whole_numbers.then(|| kernel.parse(&mut self.slab, text)).flatten() {
            Some(parsed) => {
                (text, self.ready.end) = (&text[..parsed.len], parsed.count);
                self.lexer.skip(text, parsed.line_breaks);
            }
            None => {
                for &byte in text {
                    if let Some(number) = self.lexer.push(byte)? {
                        self.slab.numbers[self.ready.end] = number;
                        self.ready.end += 1;
                    }
                }
            }
        }
        let used = text.len().min(available);
        self.drained = used == available;
        self.source.consume(used);
        Ok(())
    }
}
