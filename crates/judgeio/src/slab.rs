//! Parses a few kilobytes of plain text with no branch that depends on a number's length.
//!
//! One pass checks the bytes, one lists where the numbers end, and one converts four numbers at a
//! time from the 8 bytes before each end. Longer numbers take a second and a third word.

use crate::kernel::{Lanes, Steps};
use std::array::from_fn;

/// The most bytes that one call parses.
pub(crate) const SLAB: usize = 4096;
/// Non-digits before the text, so that its first number has three words behind its end too.
const MARGIN: usize = 32;
/// Room for the most numbers in a slab, and for the writes of four that run past the last.
const ROOM: usize = SLAB / 2 + 4;

/// The positions of the set bits of a byte, as four `u16`. No two numbers end on adjacent bytes.
static SET_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 16 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

pub(crate) struct Slab {
    text: [u8; MARGIN + SLAB],
    /// The offset of the byte after each number, as a little-endian `u16`.
    ends: [u8; 2 * (SLAB + 32)],
    pub(crate) numbers: [u64; ROOM],
}

pub(crate) struct Parsed {
    pub(crate) count: usize,
    pub(crate) line_breaks: u64,
}

impl Slab {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self { text: [0; MARGIN + SLAB], ends: [0; 2 * (SLAB + 32)], numbers: [0; ROOM] })
    }

    /// Parses `text`, which ends in white space, into `numbers`. Declines if it holds anything
    /// but digits and ASCII white space, or a number that overflows or has 24 digits or more.
    #[inline(always)]
    pub(crate) fn parse(&mut self, steps: impl Steps, text: &[u8]) -> Option<Parsed> {
        let padded = text.len().next_multiple_of(64);
        self.text[MARGIN..][..text.len()].copy_from_slice(text);
        self.text[MARGIN..][text.len()..padded].fill(b' ');
        let line_breaks = self.check(padded)?;
        let count = self.find_ends(steps, padded);
        self.convert(steps, count)?;
        Some(Parsed { count, line_breaks })
    }

    /// Counts the line breaks, if all bytes are plain. No loop exits early, so each vectorizes.
    #[inline(always)]
    fn check(&self, len: usize) -> Option<u64> {
        let (text, before) = (&self.text[MARGIN..][..len], &self.text[MARGIN - 1..][..len]);
        let common = |byte: u8| byte.is_ascii_digit() | (byte == b' ');
        if text.iter().fold(true, |all, &byte| all & common(byte)) {
            return Some(0);
        }
        let (mut plain, mut breaks) = (true, 0u16);
        for (&byte, &before) in text.iter().zip(before) {
            plain &= common(byte) | (b'\t'..=b'\r').contains(&byte);
            breaks += u16::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
        }
        plain.then_some(breaks.into())
    }

    #[inline(always)]
    fn find_ends(&mut self, steps: impl Steps, len: usize) -> usize {
        const EACH: u64 = 0x0001_0001_0001_0001;
        let (mut count, mut carry, mut offset) = (0, 0, 0);
        for block in self.text[MARGIN..][..len].chunks_exact(64) {
            let digits = steps.digit_mask(block.try_into().expect("64 bytes"));
            let ends = !digits & (digits << 1 | carry);
            carry = digits >> 63;
            // Write four ends for every 8 bytes; the next write covers those that were not real.
            let out = &mut self.ends[2 * (count % SLAB)..];
            let mut at = 0;
            for byte in ends.to_le_bytes() {
                let found = SET_BITS[usize::from(byte)] + offset;
                out[2 * at..][..8].copy_from_slice(&found.to_le_bytes());
                at += byte.count_ones() as usize;
                offset += 8 * EACH;
            }
            count += at;
        }
        // Pad the last group of four with numbers that are empty.
        self.ends[2 * count..][..8].fill(0);
        count
    }

    #[inline(always)]
    fn convert(&mut self, steps: impl Steps, count: usize) -> Option<()> {
        let groups = self.ends.chunks_exact(8).zip(self.numbers.chunks_exact_mut(4));
        for (ends, numbers) in groups.take(count.div_ceil(4)) {
            let words = |back: usize| -> Lanes {
                from_fn(|lane| {
                    let end = usize::from(u16::from_le_bytes([ends[2 * lane], ends[2 * lane + 1]]));
                    let word = &self.text[MARGIN + end % SLAB - back..][..8];
                    u64::from_le_bytes(word.try_into().expect("8 bytes"))
                })
            };
            let (mut values, mut longer) = steps.trailing_digits(words(8));
            if longer != [0; 4] {
                let (middle, full) = steps.trailing_digits(words(16));
                let middle: Lanes = from_fn(|i| middle[i] & longer[i] & 0xFFFF_FFFF);
                values = from_fn(|i| values[i] + middle[i] * 100_000_000);
                longer = from_fn(|i| longer[i] & full[i]);
                if longer != [0; 4] {
                    let (top, full) = steps.trailing_digits(words(24));
                    for i in 0..4 {
                        let top = ((top[i] | full[i]) & longer[i]).checked_mul(10u64.pow(16))?;
                        values[i] = values[i].checked_add(top)?;
                    }
                }
            }
            numbers.copy_from_slice(&values);
        }
        Some(())
    }
}
