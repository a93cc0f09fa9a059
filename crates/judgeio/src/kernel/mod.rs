//! The two steps of parsing that depend on the processor, and the choice between them.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use crate::slab::{Parsed, Slab};

/// Four 64-bit lanes, one for each of four numbers.
pub(crate) type Lanes = [u64; 4];

/// Both steps may assume that every byte is an ASCII digit or ASCII white space.
pub(crate) trait Steps: Copy {
    /// Bit i tells whether byte i is a digit.
    fn digit_mask(self, block: &[u8; 64]) -> u64;

    /// Each lane of `words` holds 8 bytes of text, the first lowest. Returns the value of the
    /// digits that each ends in, and a lane of ones for each that is nothing but digits.
    fn trailing_digits(self, words: Lanes) -> (Lanes, Lanes);
}

/// The instructions that a [`Reader`](crate::Reader) parses with. All give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Choice);

#[derive(Clone, Copy, Debug)]
enum Choice {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    /// Plain 64-bit arithmetic, which works on any target.
    pub const PORTABLE: Self = Self(Choice::Portable);

    /// The fastest kernel that this processor supports.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self(Choice::Avx2(avx2));
        }
        Self::PORTABLE
    }

    pub(crate) fn parse(self, slab: &mut Slab, text: &[u8]) -> Option<Parsed> {
        match self.0 {
            Choice::Portable => slab.parse(portable::Portable, text),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(avx2) => avx2.enable(
                #[inline(always)]
                || slab.parse(avx2, text),
            ),
        }
    }

    /// Calls `work`. As much of it as is inlined may use this kernel's instructions, so that a
    /// caller's own loops over many numbers can be as wide as the reader's.
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Choice::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(avx2) => avx2.enable(work),
        }
    }
}
