//! The parsing steps on eight bytes in one `u64`.
//!
//! Bit 4 is set in every digit and in no white space.

use super::{Lanes, Steps};

const ONES: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Steps for Portable {
    #[inline(always)]
    fn digit_mask(self, block: &[u8; 64]) -> u64 {
        let mut mask = 0;
        for i in 0..8 {
            let word = u64::from_le_bytes(std::array::from_fn(|j| block[8 * i + j]));
            // The product gathers one bit of each byte in the top byte.
            mask |= ((word >> 4 & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * i);
        }
        mask
    }

    #[inline(always)]
    fn trailing_digits(self, words: Lanes) -> (Lanes, Lanes) {
        let (mut values, mut full) = ([0; 4], [0; 4]);
        for (lane, word) in words.into_iter().enumerate() {
            // With the last byte lowest, subtracting 1 marks all that follows the last gap.
            let gaps = !word.swap_bytes() >> 4 & ONES;
            let digits = word & (gaps.wrapping_sub(1) & !gaps).swap_bytes() & (0x0F * ONES);
            let twos = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF_00FF_00FF;
            let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_FFFF_0000_FFFF;
            values[lane] = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
            full[lane] = if gaps == 0 { u64::MAX } else { 0 };
        }
        (values, full)
    }
}
