//! A number as a product of prime powers, and the lattice of its divisors.

use crate::is_prime;
use std::fmt;

/// A positive `u64` as a product of powers of distinct primes.
///
/// ```
/// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
/// assert_eq!(n.to_string(), "2^2 * 3");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Factorization {
    /// By increasing prime. The product fits in a `u64`.
    powers: Vec<(u64, u32)>,
}

impl Factorization {
    /// The product of `primes`, which may repeat and come in any order.
    ///
    /// Returns `None` if one is not prime or the product overflows.
    ///
    /// ```
    /// use numtheory::Factorization;
    ///
    /// assert!(Factorization::from_primes([2, 5, 2]).is_some());
    /// assert!(Factorization::from_primes([4, 5]).is_none());
    /// assert!(Factorization::from_primes([2; 64]).is_none());
    /// ```
    pub fn from_primes(primes: impl IntoIterator<Item = u64>) -> Option<Self> {
        let mut n = Self::default();
        let mut product = 1u64;
        for p in primes {
            if !is_prime(p) {
                return None;
            }
            product = product.checked_mul(p)?;
            n.multiply(p);
        }
        Some(n)
    }

    /// Multiplies by `p`. The caller knows that it is prime and that the product fits.
    pub(crate) fn multiply(&mut self, p: u64) {
        match self.powers.binary_search_by_key(&p, |&(prime, _)| prime) {
            Ok(i) => self.powers[i].1 += 1,
            Err(i) => self.powers.insert(i, (p, 1)),
        }
    }

    /// Each prime with its exponent, smallest prime first.
    ///
    /// ```
    /// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
    /// assert_eq!(n.powers(), [(2, 2), (3, 1)]);
    /// ```
    pub fn powers(&self) -> &[(u64, u32)] {
        &self.powers
    }

    /// The number itself.
    ///
    /// ```
    /// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
    /// assert_eq!(n.value(), 12);
    /// ```
    pub fn value(&self) -> u64 {
        self.powers.iter().map(|&(p, e)| p.pow(e)).product()
    }

    /// The number without its factors of 2.
    ///
    /// ```
    /// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
    /// assert_eq!(n.odd_part().value(), 3);
    /// ```
    pub fn odd_part(&self) -> Self {
        Self { powers: self.powers.iter().copied().filter(|&(p, _)| p != 2).collect() }
    }

    /// How many divisors the number has.
    ///
    /// ```
    /// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
    /// assert_eq!(n.divisor_count(), 6);
    /// ```
    pub fn divisor_count(&self) -> usize {
        self.powers.iter().map(|&(_, e)| e as usize + 1).product()
    }

    /// All divisors in *lattice order*: the exponents count up like the digits of a mixed-radix
    /// number, the smallest prime's fastest.
    ///
    /// Takes one multiplication and 8 bytes for each divisor.
    ///
    /// ```
    /// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
    /// assert_eq!(n.divisors(), [1, 2, 4, 3, 6, 12]);
    /// ```
    pub fn divisors(&self) -> Vec<u64> {
        let mut divisors = Vec::with_capacity(self.divisor_count());
        divisors.push(1);
        for &(p, e) in &self.powers {
            let stride = divisors.len();
            for _ in 0..e {
                let end = divisors.len();
                divisors.extend_from_within(end - stride..);
                divisors[end..].iter_mut().for_each(|d| *d *= p);
            }
        }
        divisors
    }

    /// Turns a table of f(d), in the order of [`divisors`](Self::divisors), into the table of the
    /// sums of f(c) over all c that divide d. `add` must be associative and commutative.
    ///
    /// c divides d when none of its exponents is larger, so this is a prefix sum along each
    /// prime in turn: at most one `add` for each pair of a divisor and a prime.
    ///
    /// # Panics
    ///
    /// If `table` does not have one entry for each divisor.
    ///
    /// ```
    /// let n = numtheory::Factorization::from_primes([3, 2, 2]).unwrap();
    /// let mut sigma = n.divisors();
    /// n.sum_over_divisors(&mut sigma, |a, b| a + b);
    /// assert_eq!(sigma, [1, 3, 7, 4, 12, 28]);
    /// ```
    pub fn sum_over_divisors<T: Copy>(&self, table: &mut [T], add: impl Fn(T, T) -> T) {
        assert_eq!(table.len(), self.divisor_count(), "one entry for each divisor");
        let mut stride = 1;
        for &(_, e) in &self.powers {
            let span = stride * (e as usize + 1);
            for block in table.chunks_exact_mut(span) {
                // Entry i − stride belongs to entry i's divisor with one factor p fewer.
                for i in stride..block.len() {
                    block[i] = add(block[i], block[i - stride]);
                }
            }
            stride = span;
        }
    }
}

impl fmt::Display for Factorization {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.powers.is_empty() {
            return f.pad("1");
        }
        let power = |&(p, e): &(u64, u32)| match e {
            1 => format!("{p}"),
            _ => format!("{p}^{e}"),
        };
        let powers: Vec<String> = self.powers.iter().map(power).collect();
        f.pad(&powers.join(" * "))
    }
}
