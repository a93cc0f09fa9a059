//! The textbook solution: price every gcd from the largest value down.

use num_integer::Integer;

/// The operations that make every value a multiple of `g`.
pub fn cost(values: &[u64], g: u64) -> u64 {
    values.iter().map(|a| Integer::next_multiple_of(a, &g) - a).sum()
}

/// `cost` as a function of g, which prices the values between two multiples together.
pub fn prices(values: &[u64]) -> impl Fn(u64) -> u64 {
    let top = largest(values) as usize;
    // The number and the sum of the values up to each x. A short list is quicker without.
    let mut up_to = Vec::new();
    if values.len() > 8 {
        up_to = vec![(0, 0); top + 1];
        for &a in values {
            let (count, sum) = up_to[a as usize];
            up_to[a as usize] = (count + 1, sum + a);
        }
        for x in 1..=top {
            up_to[x] = (up_to[x].0 + up_to[x - 1].0, up_to[x].1 + up_to[x - 1].1);
        }
    }
    move |g| {
        if up_to.is_empty() {
            return cost(values, g);
        }
        let between = |from: usize| {
            let (low, high) = (up_to[from], up_to[top.min(from + g as usize)]);
            (high.0 - low.0) * (from as u64 + g) - (high.1 - low.1)
        };
        (0..top).step_by(g as usize).map(between).sum()
    }
}

pub fn largest(values: &[u64]) -> u64 {
    values.iter().copied().max().unwrap_or(1)
}

pub fn solve(values: &[u64], k: u64) -> u64 {
    let top = largest(values);
    match k.checked_sub(cost(values, top)) {
        // Level all values with the largest, then raise them together.
        Some(spare) => top + spare / values.len() as u64,
        None => {
            let price = prices(values);
            (2..top).rev().find(|&g| price(g) <= k).unwrap_or(1)
        }
    }
}
