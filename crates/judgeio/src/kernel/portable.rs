//! The parsing steps on eight bytes in one `u64`.

use super::{Digits, Lanes};

const ONES: u64 = 0x0101_0101_0101_0101;

/// A 1 in each byte that is a digit. Bit 4 is set in every digit and in no white space.
#[inline(always)]
fn digit_flags(word: u64) -> u64 {
    (word >> 4) & ONES
}

#[inline(always)]
pub(super) fn digit_mask(block: &[u8; 64]) -> u64 {
    let mut mask = 0;
    for i in 0..8 {
        let word = u64::from_le_bytes(std::array::from_fn(|j| block[8 * i + j]));
        // The product gathers the eight flags in its top byte.
        let flags = digit_flags(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        mask |= flags << (8 * i);
    }
    mask
}

#[inline(always)]
pub(super) fn trailing_digits(words: Lanes) -> Digits {
    let mut found = Digits { values: [0; 4], full: [0; 4] };
    for (lane, word) in words.into_iter().enumerate() {
        // Reverse the word, so that its last byte is the lowest. Subtracting 1 from the gaps then
        // borrows through exactly the digits that follow the last gap.
        let gaps = digit_flags(word.swap_bytes()) ^ ONES;
        let keep = (gaps.wrapping_sub(1) & !gaps).swap_bytes();
        let digits = word & keep & (0x0F * ONES);

        // Join neighbours into numbers of two digits, then four, then eight.
        let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
        found.values[lane] = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
        found.full[lane] = if gaps == 0 { u64::MAX } else { 0 };
    }
    found
}
