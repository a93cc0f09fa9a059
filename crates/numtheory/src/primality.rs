//! Miller–Rabin with sets of bases that no composite in range passes.
//!
//! The first few primes are a tempting set, but 3825123056546413051 passes every one up to 31.

use crate::inverse::inverse;

/// The least composite that passes the bases 2, 7 and 61.
const FIRST_TO_FOOL_JAESCHKE: u64 = 4_759_123_141;

/// Whether `n` is prime. Exact for every `u64`.
///
/// Takes O(log n) multiplications.
///
/// ```
/// assert!(numtheory::is_prime(18_446_744_073_709_551_557));
/// assert!(!numtheory::is_prime(3_825_123_056_546_413_051));
/// ```
pub fn is_prime(n: u64) -> bool {
    // A small factor settles most numbers.
    for p in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61] {
        if n % p == 0 {
            return n == p;
        }
    }
    // A composite with none of those factors is at least the square of the next prime.
    if n < 67 * 67 {
        return n > 1;
    }
    // Base 2 settles nearly every composite, so it is tried alone first.
    let ring = Montgomery::new(n);
    if !ring.passes([2]) {
        return false;
    }
    // In either set, each base is below n.
    if n < FIRST_TO_FOOL_JAESCHKE {
        ring.passes([7, 61]) // Jaeschke's set
    } else {
        ring.passes([325, 9375, 28178, 450_775, 9_780_504, 1_795_265_022]) // Sinclair's set
    }
}

/// Arithmetic modulo an odd n on values scaled by 2^64, which needs no division.
struct Montgomery {
    n: u64,
    /// n⁻¹ modulo 2^64.
    inverse: u64,
}

impl Montgomery {
    fn new(n: u64) -> Self {
        Self { n, inverse: inverse(n) }
    }

    fn scale(&self, x: u64) -> u64 {
        ((u128::from(x) << 64) % u128::from(self.n)) as u64
    }

    fn mul(&self, a: u64, b: u64) -> u64 {
        // Subtracting the multiple of n with the same low half leaves a high half in (−n, n).
        let product = u128::from(a) * u128::from(b);
        let times = (product as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(times) * u128::from(self.n);
        let (high, negative) = ((product >> 64) as u64).overflowing_sub((multiple >> 64) as u64);
        high.wrapping_add(if negative { self.n } else { 0 })
    }

    /// Whether n is a strong probable prime to all `bases`. They advance together, so that their
    /// multiplications overlap.
    fn passes<const N: usize>(&self, bases: [u64; N]) -> bool {
        let one = self.scale(1);
        let twos = (self.n - 1).trailing_zeros();
        let odd = (self.n - 1) >> twos;

        let bases = bases.map(|base| self.scale(base));
        let mut powers = bases;
        for bit in (0..odd.ilog2()).rev() {
            for (x, &base) in powers.iter_mut().zip(&bases) {
                *x = self.mul(*x, *x);
                if odd >> bit & 1 == 1 {
                    *x = self.mul(*x, base);
                }
            }
        }

        powers.into_iter().all(|x| {
            let squares = std::iter::successors(Some(x), |&x| Some(self.mul(x, x)));
            x == one || squares.take(twos as usize).any(|x| x == self.n - one)
        })
    }
}
