//! The mathematics.
//!
//! Call g *affordable* if k additions can make every value a multiple of g. The answer is the
//! largest affordable g. Value a must rise to g·⌈a/g⌉, so with S = Σa and T(g) = Σ⌈a/g⌉,
//!
//! g is affordable ⇔ g·T(g) ≤ k + S.
//!
//! Bisection fails: for 1050, 2831, 758 and k = 131, 265 is affordable but 137 is not.
//!
//! **Jumps.** T never shrinks as g falls. So any affordable h ≤ g has h·T(g) ≤ k + S, and the
//! search can jump from an unaffordable g straight to ⌊(k + S)/T(g)⌋. For 3, 4, 9 and k = 6,
//! k + S = 22: start at ⌊22/3⌋ = 7; T(7) = 4 leads to 5; T(5) = 4 and 5·4 ≤ 22, so 5 it is.
//!
//! **Subsets.** What some of the values cannot afford, all of them cannot. Few values are quick
//! to count, and small ones give long jumps. So the search climbs a ladder of subsets, each the
//! smaller half of the next: up when g is affordable, down when g is far too dear.

/// Some of the values.
pub(crate) struct Subset<T: FnMut(u64) -> u64> {
    pub(crate) len: u64,
    /// S.
    pub(crate) sum: u64,
    /// T, as a function of g. Each call has a smaller g than the one before.
    pub(crate) quotients: T,
}

/// The g up to which everything is affordable, since no value rises by more than g − 1.
pub(crate) fn always_affordable(n: u64, k: u64) -> u64 {
    k / n + 1
}

/// The answer for `n` values. `smallest(h)` is any subset of about n/2ʰ of them, all when h = 0.
pub(crate) fn largest_affordable<T: FnMut(u64) -> u64>(
    n: u64,
    k: u64,
    smallest: impl Fn(u32) -> Subset<T>,
) -> u64 {
    let top = n.ilog2();
    let mut ladder = vec![smallest(top)];
    let (mut rung, mut g) = (0, u64::MAX);
    while g > always_affordable(n, k) {
        let Subset { len, sum, quotients } = &mut ladder[rung];
        let total = k + *sum;
        g = g.min(total / *len);
        let t = quotients(g);
        let cost = g * t - *sum;
        if cost > k {
            g = total / t;
            rung -= usize::from(rung > 0 && cost / 4 > k);
        } else if rung as u32 == top {
            break;
        } else {
            rung += 1;
            if rung == ladder.len() {
                ladder.push(smallest(top - rung as u32));
            }
        }
    }
    g
}

/// T of each of the falling `candidates`, for `len` values in `min..=max`. `rank(x)` is how many
/// of them are at most x.
///
/// ⌈a/g⌉ is the number of multiples 0, g, 2g, … that lie below a, so T(g) adds up, over the
/// multiples, the values above each.
#[inline]
pub(crate) fn quotients_by_rank<const N: usize>(
    candidates: [u64; N],
    len: u64,
    (min, max): (u32, u32),
    rank: impl Fn(u32) -> u32,
) -> [u64; N] {
    let below_all = u64::from(min).div_ceil(candidates[0]);
    let mut totals = [below_all * len; N];
    for j in below_all..u64::from(max).div_ceil(candidates[N - 1]) {
        for (total, g) in totals.iter_mut().zip(candidates) {
            *total += match j * g {
                x if N > 1 && x < min.into() => len,
                x if N > 1 && x >= max.into() => 0,
                x => len - u64::from(rank(x as u32)),
            };
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    #[test]
    fn ranks_give_the_same_quotients_as_division() {
        let values = [12, 12, 17, 30, 31, 60];
        let rank = |x| values.iter().filter(|&&a| a <= x).count() as u32;
        for g in 3..70 {
            let candidates = [g, g - 1, g - 2];
            let divided =
                candidates.map(|g| values.iter().map(|&a| u64::from(a).div_ceil(g)).sum());
            assert_eq!(super::quotients_by_rank(candidates, 6, (12, 60), rank), divided);
        }
    }
}
