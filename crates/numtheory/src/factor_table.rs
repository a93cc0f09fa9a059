//! A table of smallest prime factors, for factoring many small numbers.

use crate::{primes_up_to, Factorization};
use std::iter::from_fn;

/// Cells that are sieved together, which should fit the second-level cache.
const SEGMENT: usize = 1 << 17;
/// What the cell of a prime holds, since the prime itself may not fit.
const PRIME: u16 = 0;

/// The smallest prime factor of every number up to a limit.
///
/// ```
/// let table = numtheory::FactorTable::new(1000);
/// assert_eq!(table.smallest_factor(91), Some(7));
/// assert_eq!(table.factor(360).unwrap().to_string(), "2^3 * 3^2 * 5");
/// assert_eq!(table.factor(1001), None);
/// ```
#[derive(Clone, Debug)]
pub struct FactorTable {
    limit: u32,
    /// Cell i is for the odd number 2i + 1. A composite below 2³² has a factor below 2¹⁶.
    cells: Vec<u16>,
}

impl FactorTable {
    /// Sieves the numbers up to and including `limit`.
    ///
    /// Takes O(limit · log log limit) time, and one byte for each number.
    pub fn new(limit: u32) -> Self {
        let mut cells = vec![PRIME; limit.div_ceil(2) as usize];
        let root = f64::from(limit).sqrt() as u64;
        // Each odd prime, with the cell of its next multiple. The first that it must mark is p².
        let odd_primes = primes_up_to(root).skip(1).map(|p| p as usize);
        let mut sievers: Vec<(usize, usize)> = odd_primes.map(|p| (p, p * p / 2)).collect();
        for start in (0..cells.len()).step_by(SEGMENT) {
            let end = cells.len().min(start + SEGMENT);
            let sieved = &mut cells[..end];
            // The smallest prime writes last, so no cell has to be read first.
            for (p, next) in sievers.iter_mut().rev() {
                while let Some(cell) = sieved.get_mut(*next) {
                    *cell = *p as u16;
                    *next += *p;
                }
            }
        }
        Self { limit, cells }
    }

    /// The smallest prime that divides `n`, or `None` if `n` is below 2 or above the limit.
    ///
    /// Takes one look-up.
    #[inline]
    pub fn smallest_factor(&self, n: u64) -> Option<u64> {
        self.prime_factors(n)?.next()
    }

    /// The prime factors of `n`, smallest first and with repeats, or `None` if `n` is 0 or above
    /// the limit.
    ///
    /// Takes one look-up and one division for each factor, and allocates nothing.
    ///
    /// ```
    /// let table = numtheory::FactorTable::new(1000);
    /// assert!(table.prime_factors(60).unwrap().eq([2, 2, 3, 5]));
    /// ```
    #[inline]
    pub fn prime_factors(&self, n: u64) -> Option<impl Iterator<Item = u64> + '_> {
        let mut rest = u32::try_from(n).ok().filter(|n| (1..=self.limit).contains(n))?;
        Some(from_fn(move || {
            if rest == 1 {
                return None;
            }
            let p = self.smallest_in_range(rest);
            rest /= p;
            Some(u64::from(p))
        }))
    }

    /// `n` as a product of prime powers, or `None` if `n` is 0 or above the limit.
    pub fn factor(&self, n: u64) -> Option<Factorization> {
        let mut factorization = Factorization::default();
        for p in self.prime_factors(n)? {
            factorization.multiply(p);
        }
        Some(factorization)
    }

    #[inline]
    fn smallest_in_range(&self, n: u32) -> u32 {
        if n % 2 == 0 {
            return 2;
        }
        match self.cells[n as usize / 2] {
            PRIME => n,
            p => p.into(),
        }
    }
}
