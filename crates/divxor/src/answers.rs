//! The mathematics: the passes of `plain`, for the odd divisors alone.

use numtheory::{DivisorSet, Place};

/// f(d), the XOR of the divisors of d, for every d in a set.
///
/// **Odd divisors.** Write each as its vector of exponents. Then c divides d exactly when no
/// exponent of c is larger, so f is a prefix XOR over a grid with one axis for each prime, and
/// one pass along each axis computes it.
///
/// **Even divisors** need no table. For odd m, the divisors of 2ᵉ·m are those of m shifted left
/// by 0 to e places, and a shift distributes over XOR:
///
/// f(2ᵉ·m) = f(m) ⊕ f(m)≪1 ⊕ … ⊕ f(m)≪e.
///
/// Let P(m) be that series continued until every bit has left the word. The terms after the e-th
/// are P(m)≪(e+1), and XOR cancels them: f(2ᵉ·m) = P(m) ⊕ P(m)≪(e+1).
///
/// **Example.** f(3) = 1 ⊕ 3 = 2, so f(12) = 2 ⊕ 4 ⊕ 8 = 14.
///
/// An answer can exceed n, as here, but never has more bits than n.
///
/// ```
/// let set = divxor::DivisorSet::new(12, &[12, 1, 3, 6, 2, 4]).unwrap();
/// assert!(divxor::Answers::new(set).iter().eq([14, 1, 2, 6, 3, 7]));
/// ```
#[derive(Clone, Debug)]
pub struct Answers {
    /// P(m) for each odd divisor m.
    series: Vec<u64>,
    pub(crate) places: Vec<Place>,
}

impl Answers {
    /// Solves the problem for `set`, in the set's own memory.
    pub fn new(set: DivisorSet) -> Self {
        let odd_part = set.factorization().odd_part();
        let (mut series, places) = set.into_parts();
        odd_part.sum_over_divisors(&mut series, |a, b| a ^ b);
        for f in &mut series {
            // Each step doubles the number of terms.
            for shift in [1, 2, 4, 8, 16, 32] {
                *f ^= *f << shift;
            }
        }
        Self { series, places }
    }

    /// The answers, in the order that the divisors were given.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.places.iter().map(|&place| self.at(place))
    }

    #[inline]
    pub(crate) fn at(&self, place: Place) -> u64 {
        let series = self.series[usize::from(place.odd)];
        // Two shifts, because e + 1 can be 64.
        let later_terms = series << 1 << place.twos;
        series ^ later_terms
    }
}
