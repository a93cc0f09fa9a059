//! The editorial's solver, with no tuning.
//!
//! Call g *affordable* if k additions can make every value a multiple of g. The answer is the
//! largest affordable g. Value a must rise to g·⌈a/g⌉, so with S = Σa and T(g) = Σ⌈a/g⌉,
//!
//! g is affordable ⇔ g·T(g) ≤ k + S.
//!
//! Bisection fails: for 1050, 2831, 758 and k = 131, 265 is affordable but 137 is not.
//!
//! T never shrinks as g falls. So any affordable h ≤ g has h·T(g) ≤ k + S, and the search can jump
//! from an unaffordable g straight to ⌊(k + S)/T(g)⌋. For 3, 4, 9 and k = 6, k + S = 22: start at
//! ⌊22/3⌋ = 7; T(7) = 4 leads to 5; T(5) = 4 and 5·4 ≤ 22, so 5 it is.

use crate::limits::{check_header, check_value, LimitError};
use std::iter::successors;

/// What [`solve`](crate::solve) returns, errors included. It can take minutes on many large values.
///
/// ```
/// assert_eq!(maxgcd::plain::solve(&[3, 4, 9], 6), Ok(5));
/// ```
pub fn solve(values: &[u32], k: u64) -> Result<u64, LimitError> {
    check_header(values.len() as u64, k)?;
    for (index, &a) in values.iter().enumerate() {
        check_value(index, a.into())?;
    }
    Ok(Instance::new(values, k).candidates().last().expect("a first candidate").g)
}

/// A gcd to try, and its T.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub g: u64,
    pub t: u64,
}

/// An input within the limits.
pub(crate) struct Instance {
    sorted: Vec<u32>,
    /// k + S.
    pub total: u64,
}

impl Instance {
    pub fn new(values: &[u32], k: u64) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        let sum: u64 = values.iter().map(|&a| u64::from(a)).sum();
        Self { sorted, total: k + sum }
    }

    /// Each g that the search tries. The last is the answer.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        let candidate = |g| Candidate { g, t: self.t(g) };
        // T is at least n, so nothing above this is affordable.
        let first = candidate(self.total / self.sorted.len() as u64);
        successors(Some(first), move |&Candidate { g, t }| {
            (g * t > self.total).then(|| candidate(self.total / t))
        })
    }

    /// T(g), in whichever way is quicker.
    fn t(&self, g: u64) -> u64 {
        if self.steps(g) == self.sorted.len() as u64 {
            self.sorted.iter().map(|&a| u64::from(a).div_ceil(g)).sum()
        } else {
            // ⌈a/g⌉ is how many of 0, g, 2g, … lie below a.
            (0..self.multiples(g)).map(|i| self.count_above(i * g)).sum()
        }
    }

    /// The work of T(g): a division for each value, or a binary search for each multiple of g.
    pub fn steps(&self, g: u64) -> u64 {
        let n = self.sorted.len() as u64;
        n.min(self.multiples(g) * u64::from(n.ilog2() + 1))
    }

    /// How many of 0, g, 2g, … lie below the largest value.
    fn multiples(&self, g: u64) -> u64 {
        u64::from(self.sorted[self.sorted.len() - 1]).div_ceil(g)
    }

    fn count_above(&self, x: u64) -> u64 {
        (self.sorted.len() - self.sorted.partition_point(|&a| u64::from(a) <= x)) as u64
    }
}
