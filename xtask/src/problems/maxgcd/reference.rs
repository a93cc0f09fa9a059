//! The textbook solution: price every gcd from the largest value down.

/// A list this short is quicker to price value by value than with a table.
const SHORT: usize = 8;

/// The operations that make `a` a multiple of `g`.
pub fn raise(a: u64, g: u64) -> u64 {
    a.next_multiple_of(g) - a
}

/// The operations that make every value a multiple of `g`.
pub fn cost(values: &[u64], g: u64) -> u64 {
    values.iter().map(|&a| raise(a, g)).sum()
}

pub fn smallest(values: &[u64]) -> u64 {
    values.iter().copied().min().unwrap_or(1)
}

pub fn largest(values: &[u64]) -> u64 {
    values.iter().copied().max().unwrap_or(1)
}

/// The number and the sum of some values.
#[derive(Clone, Copy, Default)]
struct Total {
    count: u64,
    sum: u64,
}

/// Prices all the values between two multiples of g together.
pub struct Prices<'a> {
    values: &'a [u64],
    /// The total of the values up to each x. It is empty for a short list.
    up_to: Vec<Total>,
}

impl<'a> Prices<'a> {
    pub fn new(values: &'a [u64]) -> Self {
        if values.len() <= SHORT {
            return Self { values, up_to: Vec::new() };
        }
        let mut up_to = vec![Total::default(); largest(values) as usize + 1];
        for &a in values {
            up_to[a as usize].count += 1;
        }
        let mut total = Total::default();
        for (x, entry) in (0..).zip(&mut up_to) {
            total.count += entry.count;
            total.sum += entry.count * x;
            *entry = total;
        }
        Self { values, up_to }
    }

    /// The cost of `g`, if that is at most `k`.
    pub fn within(&self, g: u64, k: u64) -> Option<u64> {
        let add = |spent: u64, more: u64| Some(spent + more).filter(|&spent| spent <= k);
        if self.up_to.is_empty() {
            return self.values.iter().map(|&a| raise(a, g)).try_fold(0, add);
        }
        let top = self.up_to.len() - 1;
        let between = |from: usize| {
            let multiple = from + g as usize;
            let low = self.up_to[from];
            let high = self.up_to[top.min(multiple)];
            (high.count - low.count) * multiple as u64 - (high.sum - low.sum)
        };
        (0..top).step_by(g as usize).map(between).try_fold(0, add)
    }
}

pub fn solve(values: &[u64], k: u64) -> u64 {
    let n = values.len() as u64;
    let top = largest(values);
    let levelling = n * top - values.iter().sum::<u64>();
    if k >= levelling {
        // Level all values with the largest, then raise them together.
        return top + (k - levelling) / n;
    }
    // The smallest value must be able to reach g.
    let start = top.min(smallest(values) + k);
    let prices = Prices::new(values);
    (2..=start).rev().find(|&g| prices.within(g, k).is_some()).unwrap_or(1)
}
