//! Ticks off the divisors of a factored number as they arrive.
//!
//! Only the odd divisors are stored. Numbers rich in divisors have many factors of 2, so this
//! makes the tables about eight times smaller, and they stay in cache.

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

/// Marks a free slot. It is past the end of every list of odd divisors.
const FREE: u16 = u16::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Checklist {
    set: DivisorSet,
    /// An open-addressing table of indices into the odd divisors.
    slots: Vec<u16>,
    /// One bit for each divisor, in lattice order.
    seen: Vec<u64>,
}

impl Checklist {
    pub(crate) fn new(factorization: Factorization) -> Self {
        let odd_divisors = factorization.odd_part().divisors();
        let mut slots = vec![FREE; 4 * odd_divisors.len()];
        for (index, &odd) in odd_divisors.iter().enumerate() {
            let mut slot = home(odd, &slots);
            while slots[slot] != FREE {
                slot = (slot + 1) % slots.len();
            }
            slots[slot] = index as u16;
        }
        let count = factorization.divisor_count();
        let set = DivisorSet { factorization, odd_divisors, places: Vec::with_capacity(count) };
        Self { set, slots, seen: vec![0; count.div_ceil(64)] }
    }

    pub(crate) fn tick(&mut self, values: &[u64]) -> Result<(), DivisorError> {
        let most_twos = self.set.factorization.value().trailing_zeros() as usize;
        let (odd_divisors, slots) = (&self.set.odd_divisors[..], &self.slots[..]);
        let places = &mut self.set.places;
        // Look all up and then tick all off: in one loop, each look-up would wait for a tick.
        let start = places.len();
        places.extend(values.iter().map(|&value| {
            let twos = value.trailing_zeros();
            Place { odd: find(value.wrapping_shr(twos), odd_divisors, slots), twos: twos as u8 }
        }));
        let seen = &mut self.seen[..];
        for (index, &Place { odd, twos }) in (start..).zip(&places[start..]) {
            let bit = usize::from(odd) * (most_twos + 1) + usize::from(twos);
            let stranger = odd == FREE || usize::from(twos) > most_twos;
            if stranger || seen[bit / 64] >> (bit % 64) & 1 == 1 {
                let value = values[index - start];
                places.truncate(index);
                return Err(match stranger {
                    true => DivisorError::NotADivisor { index, value },
                    false => DivisorError::Repeated { index, value },
                });
            }
            seen[bit / 64] |= 1 << (bit % 64);
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<DivisorSet, DivisorError> {
        let n = &self.set.factorization;
        if self.set.places.len() == n.divisor_count() {
            return Ok(self.set);
        }
        let unseen = |&(bit, _): &(usize, u64)| self.seen[bit / 64] >> (bit % 64) & 1 == 0;
        let missing = n.divisors().into_iter().enumerate().filter(unseen);
        Err(DivisorError::Missing { divisor: missing.fold(u64::MAX, |min, (_, d)| min.min(d)) })
    }
}

/// The index of `odd`, or `FREE` if it is not there.
fn find(odd: u64, odd_divisors: &[u64], slots: &[u16]) -> u16 {
    let is_other =
        |slot: usize| odd_divisors.get(usize::from(slots[slot])).is_some_and(|&d| d != odd);
    let mut slot = home(odd, slots);
    // Take the first step without a branch: whether it is needed cannot be predicted.
    slot += usize::from(is_other(slot));
    while is_other(slot) {
        slot = (slot + 1) % slots.len();
    }
    slots[slot]
}

/// Fibonacci hashing, scaled to all slots but the last, so that the first step stays inside.
fn home(key: u64, slots: &[u16]) -> usize {
    ((u128::from(key.wrapping_mul(0x9E37_79B9_7F4A_7C15)) * (slots.len() - 1) as u128) >> 64)
        as usize
}
