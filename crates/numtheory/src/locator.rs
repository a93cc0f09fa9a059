//! Computes where an odd divisor stands in lattice order, with no table to search.
//!
//! Its index is its exponents, read as the digits of a mixed-radix number. So each prime power that
//! divides it adds that prime's stride. For 45 = 3²·5 the strides are 1 and 3, and 15 stands at
//! 1 + 3 = 4 in the list 1, 3, 9, 5, 15, 45.
//!
//! The tests of divisibility are multiplications of 32-bit numbers, which vectorize, and need
//! none of the memory that a hash table would.

use crate::inverse::inverse;
use crate::Factorization;

/// The most values that are located at a time.
pub(crate) const MOST_AT_ONCE: usize = 256;
/// The compiler's vector loop takes this many numbers at a time, and any others one by one. So
/// the numbers are padded to a multiple of it.
const VECTOR_ROUND: usize = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct Locator {
    groups: Vec<SharedMultiple>,
    /// The prime powers past 32 bits, each with its stride. They are rare, and are divided by.
    wide: Vec<(u64, u32)>,
}

/// Prime powers with a common multiple that fits in 32 bits, so that a value is shortened once for
/// them all.
#[derive(Clone, Debug)]
struct SharedMultiple {
    multiple: u32,
    powers: Vec<PrimePower>,
}

/// Multiplying by the inverse of an odd q permutes the 32-bit numbers, and takes each multiple of q
/// to its quotient. So the multiples are exactly the numbers that it takes to a possible quotient.
#[derive(Clone, Copy, Debug)]
struct PrimePower {
    inverse: u32,
    largest_quotient: u32,
    stride: u32,
}

impl Locator {
    pub(crate) fn new(odd_number: &Factorization) -> Self {
        let mut locator = Self::default();
        let mut stride = 1;
        for &(p, e) in odd_number.powers() {
            let mut narrow = Vec::new();
            for q in (1..=e).map(|exponent| p.pow(exponent)) {
                match u32::try_from(q) {
                    Ok(q) => narrow.push(q),
                    Err(_) => locator.wide.push((q, stride)),
                }
            }
            locator.add_to_a_group(&narrow, stride);
            stride *= e + 1;
        }
        locator
    }

    /// Adds the ascending `powers` of one prime to the first group that has room for them.
    fn add_to_a_group(&mut self, powers: &[u32], stride: u32) {
        let Some(&highest) = powers.last() else { return };
        let powers = powers.iter().map(|&q| PrimePower {
            inverse: inverse(q.into()) as u32,
            largest_quotient: u32::MAX / q,
            stride,
        });
        for group in &mut self.groups {
            if let Some(multiple) = group.multiple.checked_mul(highest) {
                group.multiple = multiple;
                group.powers.extend(powers);
                return;
            }
        }
        self.groups.push(SharedMultiple { multiple: highest, powers: powers.collect() });
    }

    /// For each of up to `MOST_AT_ONCE` values, the index of its gcd with the odd number.
    #[inline(always)]
    pub(crate) fn locate(&self, values: &[u64]) -> [u32; MOST_AT_ONCE] {
        let mut indices = [0; MOST_AT_ONCE];
        let shortened = &mut [0; MOST_AT_ONCE][..values.len().next_multiple_of(VECTOR_ROUND)];
        for group in &self.groups {
            group.shorten(values, shortened);
            for &PrimePower { inverse, largest_quotient, stride } in &group.powers {
                for (index, short) in indices.iter_mut().zip(&*shortened) {
                    let divides = short.wrapping_mul(inverse) <= largest_quotient;
                    *index += if divides { stride } else { 0 };
                }
            }
        }
        for &(q, stride) in &self.wide {
            for (index, value) in indices.iter_mut().zip(values) {
                *index += if value % q == 0 { stride } else { 0 };
            }
        }
        indices
    }
}

impl SharedMultiple {
    /// Finds for each value a 32-bit number that the same powers of the group divide.
    ///
    /// It subtracts a multiple of them all that has the same low half as the value. That leaves
    /// the difference of the high halves times 2³², and a power of 2 is nothing to an odd divisor.
    #[inline(always)]
    fn shorten(&self, values: &[u64], shortened: &mut [u32]) {
        let inverse = inverse(self.multiple.into()) as u32;
        let high_half = |x: u64| (x >> 32) as u32;
        for (short, &value) in shortened.iter_mut().zip(values) {
            let times = (value as u32).wrapping_mul(inverse);
            let same_low_half = u64::from(times) * u64::from(self.multiple);
            *short = high_half(value).abs_diff(high_half(same_low_half));
        }
    }
}
