//! Factors n from a list of its divisors, and proves the list complete.
//!
//! Every prime factor of n is in the list, so there is nothing to search for: a listed number
//! that divides n and passes the primality test is one. The test cannot be left out, since
//! `1 4 16` is what the divisors of 16 would be if 4 were prime. Once n is factored, its true
//! divisors are known and the list is ticked off against them.
//!
//! Primes below a small fixed bound are divided out before the list is seen. That usually factors
//! n, and then the list is checked as it streams past, without being stored.

use crate::checklist::Checklist;
use crate::{is_prime, DivisorError, Factorization, Place};

/// The most divisors that any `u64` has.
///
/// ```
/// let primes = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 5, 5, 7, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/// let n = numtheory::Factorization::from_primes(primes).unwrap();
/// assert_eq!(n.divisor_count(), numtheory::MAX_DIVISORS);
/// ```
pub const MAX_DIVISORS: usize = 184_320;

const SMALL_PRIME_BOUND: u64 = 1000;

/// All the divisors of a number, each once, in the order they were given.
///
/// ```
/// use numtheory::DivisorSet;
///
/// assert!(DivisorSet::new(16, &[1, 2, 4, 8, 16]).is_ok());
/// assert!(DivisorSet::new(16, &[1, 4, 16]).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DivisorSet {
    pub(crate) factorization: Factorization,
    pub(crate) odd_divisors: Vec<u64>,
    pub(crate) places: Vec<Place>,
}

impl DivisorSet {
    /// Checks that `divisors` are exactly the divisors of `n`, in any order.
    ///
    /// # Errors
    ///
    /// If they are not; the error names one fault.
    ///
    /// Takes O(log n) time and 3 bytes for each divisor, and 8 bytes for each odd one. If n has
    /// more than one prime factor above 1000, it also copies the list.
    ///
    /// ```
    /// let error = numtheory::DivisorSet::new(6, &[1, 2, 4, 6]).unwrap_err();
    /// assert_eq!(error.to_string(), "value 3 is 4, which does not divide n");
    /// ```
    pub fn new(n: u64, divisors: &[u64]) -> Result<Self, DivisorError> {
        let mut builder = DivisorSetBuilder::new(n)?;
        builder.extend(divisors)?;
        builder.finish()
    }

    /// The factorization of n.
    ///
    /// ```
    /// let set = numtheory::DivisorSet::new(9, &[9, 1, 3]).unwrap();
    /// assert_eq!(set.factorization().powers(), [(3, 2)]);
    /// ```
    pub fn factorization(&self) -> &Factorization {
        &self.factorization
    }

    /// The divisors, in the order they were given.
    ///
    /// ```
    /// let set = numtheory::DivisorSet::new(9, &[9, 1, 3]).unwrap();
    /// assert!(set.iter().eq([9, 1, 3]));
    /// ```
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.places.iter().map(|place| self.odd_divisors[usize::from(place.odd)] << place.twos)
    }

    /// The odd divisors in lattice order, and the [`Place`] of each divisor in the order given.
    ///
    /// ```
    /// let set = numtheory::DivisorSet::new(6, &[6, 1, 2, 3]).unwrap();
    /// let (odd_divisors, places) = set.into_parts();
    /// assert_eq!(odd_divisors, [1, 3]);
    /// assert_eq!(places[0], numtheory::Place { odd: 1, twos: 1 });
    /// ```
    pub fn into_parts(self) -> (Vec<u64>, Vec<Place>) {
        (self.odd_divisors, self.places)
    }
}

impl Factorization {
    /// Factors `n`, given all its divisors in any order.
    ///
    /// # Errors
    ///
    /// As [`DivisorSet::new`], whose cost it shares.
    ///
    /// ```
    /// let p = 999_999_937;
    /// let q = 1_000_000_007;
    /// let n = numtheory::Factorization::from_divisors(p * q, &[1, q, p * q, p]).unwrap();
    /// assert_eq!(n.powers(), [(p, 1), (q, 1)]);
    /// ```
    pub fn from_divisors(n: u64, divisors: &[u64]) -> Result<Self, DivisorError> {
        Ok(DivisorSet::new(n, divisors)?.factorization)
    }
}

/// Makes a [`DivisorSet`] from a list that arrives in batches.
///
/// ```
/// let mut builder = numtheory::DivisorSetBuilder::new(6)?;
/// builder.extend(&[6, 1])?;
/// builder.extend(&[2, 3])?;
/// assert_eq!(builder.finish()?.factorization().to_string(), "2 * 3");
/// # Ok::<(), numtheory::DivisorError>(())
/// ```
#[derive(Clone, Debug)]
pub struct DivisorSetBuilder(State);

#[derive(Clone, Debug)]
enum State {
    Factored(Checklist),
    /// n has several large prime factors, which only the whole list can reveal.
    Waiting(Factoring, Vec<u64>),
}

impl DivisorSetBuilder {
    /// Starts an empty list of the divisors of `n`.
    ///
    /// # Errors
    ///
    /// If `n` is 0.
    ///
    /// ```
    /// assert!(numtheory::DivisorSetBuilder::new(0).is_err());
    /// ```
    pub fn new(n: u64) -> Result<Self, DivisorError> {
        if n == 0 {
            return Err(DivisorError::Zero);
        }
        let mut factoring = Factoring { found: Factorization::default(), rest: n };
        factoring.divide_out(2..SMALL_PRIME_BOUND);
        Ok(Self(match factoring.rest {
            1 => State::Factored(Checklist::new(factoring.found)),
            _ => State::Waiting(factoring, Vec::new()),
        }))
    }

    /// Appends `values` to the list.
    ///
    /// # Errors
    ///
    /// If one repeats or does not divide n. That may show only in [`finish`](Self::finish).
    ///
    /// ```
    /// let mut builder = numtheory::DivisorSetBuilder::new(6).unwrap();
    /// assert!(builder.extend(&[1, 1]).is_err());
    /// ```
    #[inline(always)] // so that it can use the vector instructions of a caller's kernel
    pub fn extend(&mut self, values: &[u64]) -> Result<(), DivisorError> {
        match &mut self.0 {
            State::Factored(checklist) => checklist.tick(values)?,
            State::Waiting(_, list) => list.extend_from_slice(values),
        }
        Ok(())
    }

    /// Ends the list.
    ///
    /// # Errors
    ///
    /// If the list is not exactly the divisors of n.
    ///
    /// ```
    /// let builder = numtheory::DivisorSetBuilder::new(6).unwrap();
    /// assert_eq!(builder.finish().unwrap_err().to_string(), "the divisor 1 is missing");
    /// ```
    pub fn finish(self) -> Result<DivisorSet, DivisorError> {
        let (mut factoring, list) = match self.0 {
            State::Factored(checklist) => return checklist.finish(),
            State::Waiting(factoring, list) => (factoring, list),
        };
        factoring.divide_out(list.iter().copied());
        if factoring.rest > 1 {
            return Err(DivisorError::MissingFactors { composite: factoring.rest });
        }
        let mut checklist = Checklist::new(factoring.found);
        checklist.tick(&list)?;
        checklist.finish()
    }
}

/// A number part-way through being factored: it equals `found` times `rest`.
#[derive(Clone, Debug)]
struct Factoring {
    found: Factorization,
    rest: u64,
}

impl Factoring {
    /// Moves the primes among `candidates` into `found`, and then `rest` itself if it is prime.
    fn divide_out(&mut self, candidates: impl Iterator<Item = u64>) {
        for p in candidates {
            if self.rest == 1 {
                return;
            }
            if self.rest.checked_rem(p) == Some(0) && is_prime(p) {
                while self.rest % p == 0 {
                    self.found.multiply(p);
                    self.rest /= p;
                }
            }
        }
        if is_prime(self.rest) {
            self.found.multiply(self.rest);
            self.rest = 1;
        }
    }
}
