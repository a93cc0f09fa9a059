//! The parsing steps on 32 bytes at a time.

#![allow(unsafe_code)]

use super::{Digits, Lanes};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Holding one proves that the processor has the features that `detect` asks for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    /// Calls `work`. As much of it as is inlined may use these features.
    #[inline(always)]
    pub(super) fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    pub(super) fn digit_mask(self, block: &[u8; 64]) -> u64 {
        // SAFETY: `self` proves AVX2, and any 64 bytes are two valid vectors.
        unsafe {
            let [low, high] = transmute::<[u8; 64], [__m256i; 2]>(*block);
            let below_digits = _mm256_set1_epi8(b'0' as i8 - 1);
            let low = _mm256_movemask_epi8(_mm256_cmpgt_epi8(low, below_digits)) as u32;
            let high = _mm256_movemask_epi8(_mm256_cmpgt_epi8(high, below_digits)) as u32;
            u64::from(high) << 32 | u64::from(low)
        }
    }

    #[inline(always)]
    pub(super) fn trailing_digits(self, words: Lanes) -> Digits {
        // SAFETY: `self` proves AVX2, and any 32 bytes are valid as a vector and as four lanes.
        unsafe {
            // Reverse each word, so that its last byte is the lowest. Subtracting 1 from the gaps
            // then borrows through exactly the digits that follow the last gap.
            let low = 0x0001_0203_0405_0607;
            let high = 0x0809_0A0B_0C0D_0E0F;
            let reverse = _mm256_setr_epi64x(low, high, low, high);
            let text = _mm256_shuffle_epi8(transmute::<Lanes, __m256i>(words), reverse);
            let zero = _mm256_set1_epi8(b'0' as i8);
            let gaps = _mm256_cmpgt_epi8(zero, text);
            let keep = _mm256_sub_epi64(gaps, _mm256_set1_epi64x(1));
            let digits = _mm256_and_si256(_mm256_subs_epu8(text, zero), keep);

            // Join neighbours into numbers of two digits, then four, then eight.
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
            let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1));
            let paired = _mm256_or_si256(fours, _mm256_srli_epi64::<16>(fours));
            let values = _mm256_madd_epi16(paired, _mm256_set1_epi64x(10_000 << 16 | 1));
            let full = _mm256_cmpeq_epi64(gaps, _mm256_setzero_si256());
            Digits {
                values: transmute::<__m256i, Lanes>(values),
                full: transmute::<__m256i, Lanes>(full),
            }
        }
    }
}
