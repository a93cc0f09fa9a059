//! Ticks off the divisors of a factored number as they arrive.
//!
//! Only the odd divisors are stored. Numbers rich in divisors have many factors of 2, so this
//! makes the table about eight times smaller, and it stays in cache.

use crate::locator::{Locator, MOST_AT_ONCE};
use crate::{DivisorError, DivisorSet, Factorization};

/// A divisor, as `odd_divisors[odd] << twos` with the odd divisors in lattice order.
///
/// ```
/// let set = numtheory::DivisorSet::new(12, &[12, 1, 3, 6, 2, 4]).unwrap();
/// let (odd_divisors, places) = set.into_parts();
/// assert_eq!(odd_divisors[usize::from(places[0].odd)] << places[0].twos, 12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed)]
pub struct Place {
    /// The index of its odd part. No `u64` has more than 49,152 odd divisors.
    pub odd: u16,
    /// Its exponent of 2.
    pub twos: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Checklist {
    set: DivisorSet,
    locator: Locator,
    /// One bit for each divisor, in lattice order.
    seen: Vec<u64>,
}

impl Checklist {
    pub(crate) fn new(factorization: Factorization) -> Self {
        let count = factorization.divisor_count();
        let odd_part = factorization.odd_part();
        let odd_divisors = odd_part.divisors();
        Self {
            set: DivisorSet { factorization, odd_divisors, places: Vec::with_capacity(count) },
            locator: Locator::new(&odd_part),
            seen: vec![0; count.div_ceil(64)],
        }
    }

    /// Ticks off `values`, up to the first that repeats or does not divide the number.
    #[inline(always)]
    pub(crate) fn tick(&mut self, values: &[u64]) -> Result<(), DivisorError> {
        let most_twos = self.set.factorization.value().trailing_zeros();
        let odd_divisors = &self.set.odd_divisors[..];
        let seen = &mut self.seen[..];
        let places = &mut self.set.places;
        for chunk in values.chunks(MOST_AT_ONCE) {
            let odd_indices = self.locator.locate(chunk);
            let located = chunk.iter().zip(&odd_indices);
            let start = places.len();
            places.extend(located.clone().map(|(value, &odd)| Place {
                odd: odd as u16,
                twos: value.trailing_zeros() as u8,
            }));
            for (index, (&value, &odd)) in (start..).zip(located) {
                let twos = value.trailing_zeros();
                if twos > most_twos || odd_divisors[odd as usize] != value >> twos {
                    places.truncate(index);
                    return Err(DivisorError::NotADivisor { index, value });
                }
                let bit = (odd * (most_twos + 1) + twos) as usize;
                if is_set(seen, bit) {
                    places.truncate(index);
                    return Err(DivisorError::Repeated { index, value });
                }
                seen[bit / 64] |= 1 << (bit % 64);
            }
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<DivisorSet, DivisorError> {
        let n = &self.set.factorization;
        if self.set.places.len() == n.divisor_count() {
            return Ok(self.set);
        }
        let divisors = n.divisors().into_iter().enumerate();
        let missing = divisors.filter(|&(bit, _)| !is_set(&self.seen, bit));
        let divisor = missing.map(|(_, d)| d).min().expect("fewer ticks than divisors");
        Err(DivisorError::Missing { divisor })
    }
}

#[inline]
fn is_set(bits: &[u64], bit: usize) -> bool {
    bits[bit / 64] >> (bit % 64) & 1 == 1
}
