//! The two steps of parsing that depend on the processor, and the choice between them.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

/// Four 64-bit lanes, one for each of four numbers.
pub(crate) type Lanes = [u64; 4];

/// The digits that each of four words ends in.
pub(crate) struct Digits {
    pub(crate) values: Lanes,
    /// All ones for each word that is nothing but digits, so that its number may have more.
    pub(crate) full: Lanes,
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

    /// Calls `work`. As much of it as is inlined may use this kernel's instructions, so that a
    /// caller's own loops over many numbers can be as wide as the reader's.
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        self.specialize(
            #[inline(always)]
            |_| work(),
        )
    }

    /// As `enable`, and hands `work` this kernel as a constant. `work` is thus compiled once for
    /// each kernel, with no choice left to make in the two steps below.
    #[inline(always)]
    pub(crate) fn specialize<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self.0 {
            Choice::Portable => work(Self::PORTABLE),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(avx2) => avx2.enable(
                #[inline(always)]
                || work(Self(Choice::Avx2(avx2))),
            ),
        }
    }

    /// Bit i tells whether byte i is a digit. Each byte must be a digit or ASCII white space.
    #[inline(always)]
    pub(crate) fn digit_mask(self, block: &[u8; 64]) -> u64 {
        match self.0 {
            Choice::Portable => portable::digit_mask(block),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(avx2) => avx2.digit_mask(block),
        }
    }

    /// Each lane holds 8 bytes of text, the first lowest: digits, ASCII white space or zeros.
    #[inline(always)]
    pub(crate) fn trailing_digits(self, words: Lanes) -> Digits {
        match self.0 {
            Choice::Portable => portable::trailing_digits(words),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(avx2) => avx2.trailing_digits(words),
        }
    }
}
