//! Parses a few kilobytes of plain text with no branch that depends on a number's length.
//!
//! One pass checks the bytes, one collects the 8-byte word that ends each number, and one converts
//! four words at a time. Text with longer numbers takes three words for each. This is several times
//! as fast as the lexer.

use crate::kernel::{Kernel, Lanes};

/// The most bytes that one call parses.
pub(crate) const SLAB: usize = 4096;
/// Non-digits before the text, so that its first number has three words behind its end too.
const MARGIN: usize = 32;
/// A block of 64 bytes ends at most this many numbers.
const MOST_IN_BLOCK: usize = 32;
/// How far past the last number the passes may write: a block's worth, and two groups of four.
const OVERRUN: usize = MOST_IN_BLOCK + 8;

pub(crate) struct Slab {
    text: Vec<u8>,
    /// The last word of each number, until it is replaced by the number.
    pub(crate) numbers: Vec<u64>,
    /// The two words before each of those. Empty until a long number is met.
    earlier: Vec<[u64; 2]>,
    /// Whether the last slab had a long number, of 8 digits or more. The next one probably will.
    long: bool,
}

pub(crate) struct Parsed {
    /// How many bytes of the text it covers.
    pub(crate) len: usize,
    pub(crate) count: usize,
    pub(crate) line_breaks: u64,
}

impl Slab {
    pub(crate) fn new() -> Self {
        Self { text: vec![0; MARGIN], numbers: Vec::new(), earlier: Vec::new(), long: false }
    }

    /// Makes room for the most numbers in `bytes` of text, and for the writes that run past the
    /// last. Taking no more spares a short input the time to get fresh pages of memory.
    pub(crate) fn make_room(&mut self, bytes: usize) {
        let room = bytes / 2 + OVERRUN;
        if self.numbers.len() < room {
            self.numbers.resize(room, 0);
        }
    }

    /// Parses most or all of `text`, which ends in white space, into `numbers`. Declines if it
    /// meets anything but digits and ASCII white space, an overflow, or 24 digits in a row.
    pub(crate) fn parse(&mut self, kernel: Kernel, text: &[u8]) -> Option<Parsed> {
        kernel.specialize(
            #[inline(always)]
            |kernel| self.parse_inlined(kernel, text),
        )
    }

    #[inline(always)]
    fn parse_inlined(&mut self, kernel: Kernel, text: &[u8]) -> Option<Parsed> {
        if let Some(parsed) = self.parse_even(kernel, text) {
            return Some(parsed);
        }
        self.text.truncate(MARGIN);
        self.text.extend_from_slice(text);
        self.text.resize(MARGIN + text.len().next_multiple_of(128), b' ');
        let line_breaks = self.check()?;
        // The long way suits any number, but is slower.
        if !self.long {
            let count = self.collect::<false>(kernel);
            if self.convert_short(kernel, count) {
                return Some(Parsed { len: text.len(), count, line_breaks });
            }
        }
        self.earlier.resize(self.numbers.len(), [0; 2]);
        let count = self.collect::<true>(kernel);
        self.long = self.convert_long(kernel, count)?;
        Some(Parsed { len: text.len(), count, line_breaks })
    }

    /// Short numbers of one width, each with one space after it, need not be searched for. Sorted,
    /// clustered and repeated values look so. Declines unless they make up most of `text`.
    #[inline(always)]
    fn parse_even(&mut self, kernel: Kernel, text: &[u8]) -> Option<Parsed> {
        let width = text.iter().take(8).position(|&byte| byte == b' ')?;
        if width == 0 {
            return None;
        }
        let stride = width + 1;
        // Shifting a word this far leaves one number and its space, in the top bytes.
        let shift = 64 - 8 * stride;
        // XOR with the pattern leaves 0 to 9 of a digit and 0 of the space. Adding the headroom
        // takes anything larger to 128 or more.
        let pattern = u64::from_le_bytes(*b"0000000 ") >> shift << shift;
        let headroom = 0x7F76_7676_7676_7676;
        let top_bits = 0x8080_8080_8080_8080;

        let mut rest = text;
        let mut count = 0;
        for group in self.numbers.chunks_exact_mut(4) {
            let Some(window) = rest.get(..40) else { break };
            // The `% 32` changes nothing, but proves to the compiler that the word is in range.
            let words = lanes(|i| word(&window[i * stride % 32..]) << shift);
            let excess = lanes(|i| words[i] ^ pattern);
            let misfits = lanes(|i| (excess[i] | excess[i].wrapping_add(headroom)) & top_bits);
            if misfits != [0; 4] {
                break;
            }
            let without_spaces = lanes(|i| words[i] << 8);
            group.copy_from_slice(&kernel.trailing_digits(without_spaces).values);
            rest = &rest[4 * stride..];
            count += 4;
        }
        let len = count * stride;
        (len > rest.len()).then_some(Parsed { len, count, line_breaks: 0 })
    }

    /// Counts the line breaks, if all bytes are plain. No loop exits early, so each vectorizes.
    #[inline(always)]
    fn check(&self) -> Option<u64> {
        let text = &self.text[MARGIN..];
        let common = |byte: u8| byte.is_ascii_digit() | (byte == b' ');
        // Most slabs lie within one line, and this test for that is quicker than counting.
        if text.iter().fold(true, |all, &byte| all & common(byte)) {
            return Some(0);
        }
        let mut plain = true;
        let mut breaks = 0u16;
        for (&byte, &before) in text.iter().zip(&self.text[MARGIN - 1..]) {
            plain &= common(byte) | (b'\t'..=b'\r').contains(&byte);
            let lone_line_feed = (byte == b'\n') & (before != b'\r');
            breaks += u16::from((byte == b'\r') | lone_line_feed);
        }
        plain.then_some(breaks.into())
    }

    /// Copies out the word that ends each number, and if `LONG` the two before it. Returns how
    /// many numbers there are.
    #[inline(always)]
    fn collect<const LONG: bool>(&mut self, kernel: Kernel) -> usize {
        let mut count = 0;
        // 1 if the block before ended in a digit.
        let mut carry = 0;
        for block in self.text.windows(MARGIN + 64).step_by(64) {
            let digits = kernel.digit_mask(block[MARGIN..].try_into().expect("64 bytes"));
            // A number ends where a non-digit follows a digit.
            let mut ends = !digits & (digits << 1 | carry);
            carry = digits >> 63;
            let found = ends.count_ones() as usize;
            let last = &mut self.numbers[count..count + MOST_IN_BLOCK];
            let earlier =
                if LONG { &mut self.earlier[count..count + MOST_IN_BLOCK] } else { &mut [] };
            // Copying in fours makes the loop's length easier to predict. The next block overwrites
            // what is copied in excess.
            for group in 0..MOST_IN_BLOCK / 4 {
                for i in 4 * group..4 * group + 4 {
                    let end = MARGIN + ends.trailing_zeros() as usize;
                    ends &= ends.wrapping_sub(1);
                    last[i] = word(&block[end - 8..]);
                    if LONG {
                        earlier[i] = [word(&block[end - 24..]), word(&block[end - 16..])];
                    }
                }
                if ends == 0 {
                    break;
                }
            }
            count += found;
        }
        // Pad the last group of four with words that hold no digit.
        self.numbers[count..count + 4].fill(0);
        count
    }

    /// Converts the numbers, and tells whether all were shorter than a word.
    #[inline(always)]
    fn convert_short(&mut self, kernel: Kernel, count: usize) -> bool {
        let mut longer = [0; 4];
        for group in self.numbers[..count.next_multiple_of(4)].chunks_exact_mut(4) {
            let digits = kernel.trailing_digits(lanes(|i| group[i]));
            group.copy_from_slice(&digits.values);
            longer = lanes(|i| longer[i] | digits.full[i]);
        }
        longer == [0; 4]
    }

    /// Converts the numbers if they all fit, and tells whether any was long.
    #[inline(always)]
    fn convert_long(&mut self, kernel: Kernel, count: usize) -> Option<bool> {
        let mut longer = [0; 4];
        let groups = self.numbers[..count.next_multiple_of(4)].chunks_exact_mut(4);
        for (group, earlier) in groups.zip(self.earlier.chunks_exact(4)) {
            // A word belongs to the number only if all that follows it is digits.
            let low = kernel.trailing_digits(lanes(|i| group[i]));
            let middle = kernel.trailing_digits(lanes(|i| earlier[i][1] & low.full[i]));
            // The cast changes nothing, but allows a 32-bit vector multiplication.
            let upper = lanes(|i| u64::from(middle.values[i] as u32) * 100_000_000);
            let mut values = lanes(|i| upper[i] + low.values[i]);
            // Only a number of 16 digits or more reaches a third word.
            if middle.full != [0; 4] {
                let top = kernel.trailing_digits(lanes(|i| earlier[i][0] & middle.full[i]));
                for (i, value) in values.iter_mut().enumerate() {
                    // A full top word may have digits before it, so it is made to overflow.
                    let top_value = top.values[i] | top.full[i];
                    *value = value.checked_add(top_value.checked_mul(10u64.pow(16))?)?;
                }
            }
            group.copy_from_slice(&values);
            longer = lanes(|i| longer[i] | low.full[i]);
        }
        Some(longer != [0; 4])
    }
}

#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes[..8].try_into().expect("8 bytes"))
}

/// `array::from_fn` is not always inlined, and a call would leave the vector registers.
#[inline(always)]
fn lanes(lane: impl Fn(usize) -> u64) -> Lanes {
    [lane(0), lane(1), lane(2), lane(3)]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lexer reads whatever a slab declines, so no result shows that one declines too much.
    #[test]
    fn plain_text_is_not_declined() {
        let numbers = [7, 300_000, 12_345_678, 10u64.pow(16), u64::MAX];
        for kernel in [Kernel::PORTABLE, Kernel::best()] {
            for (number, gap) in
                numbers.iter().flat_map(|&number| [(number, " "), (number, "\r\n")])
            {
                let text = format!("{number}{gap}").repeat(100);
                let mut slab = Slab::new();
                slab.make_room(text.len());
                let is_even = number < 10_000_000 && gap == " ";
                assert_eq!(slab.parse_even(kernel, text.as_bytes()).is_some(), is_even);
                let parsed = slab.parse(kernel, text.as_bytes()).expect("plain text");
                assert!(parsed.count > 50);
                assert_eq!(slab.numbers[..parsed.count], vec![number; parsed.count]);
                assert_eq!(slab.long, number >= 10_000_000);
            }
        }
    }
}
