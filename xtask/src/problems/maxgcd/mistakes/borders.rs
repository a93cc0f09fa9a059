//! Solutions that go wrong at the border of a special case, of a table or of the formula.

use super::super::reference::{largest, raise, smallest, solve};
use super::super::statement::{MAX_A, MAX_K, MAX_N, SMALL_N};
use super::{Facts, Mistake, level, levels_when, only, with_formula, wrong};
use numtheory::gcd_all;

/// Prints the gcd that the values have if `gives_up(that gcd)`.
fn keeps_gcd(a: &[u64], k: u64, gives_up: impl Fn(u64) -> bool) -> u64 {
    let gcd = gcd_all(a.iter().copied());
    if gives_up(gcd) { gcd } else { solve(a, k) }
}

/// A `faulty` branch for lists that are too long for subtask 1, but short enough for brute force.
fn on_few_values(what: &str, faulty: fn(&[u64], u64) -> u64) -> Mistake {
    wrong(format!("on 6 to 100 values, {what}"), &[1], move |a, k| {
        if (6..=100).contains(&a.len()) { faulty(a, k) } else { solve(a, k) }
    })
}

pub fn all() -> Vec<Mistake> {
    let mut all = vec![
        wrong("prints the gcd if it is above 1 and k < n", &[], |a, k| {
            keeps_gcd(a, k, |gcd| gcd > 1 && k < a.len() as u64)
        }),
        wrong("prints 1 if that is the gcd and k < n", &[], |a, k| {
            keeps_gcd(a, k, |gcd| gcd == 1 && k < a.len() as u64)
        }),
        wrong("prints the gcd if it is above 10 k", &[], |a, k| {
            keeps_gcd(a, k, |gcd| gcd / 10 > k)
        }),
        wrong("tries only up to k if there is a 1", &[], |a, k| {
            let has_one = smallest(a) == 1;
            only(a, k, |g| !has_one || g <= k)
        }),
        wrong("never tries one below the largest value", &[], |a, k| {
            let top = largest(a);
            only(a, k, |g| g + 1 != top)
        }),
        wrong("has no room for a value at the limit", &[], |a, k| {
            let below: Vec<u64> = a.iter().copied().filter(|&x| x < MAX_A).collect();
            if below.is_empty() { solve(a, k) } else { solve(&below, k) }
        }),
        wrong("has no room for the last of the most values", &[1], |a, k| {
            solve(&a[..a.len().min(MAX_N as usize - 1)], k)
        })
        .needs_a_long_list(),
        wrong("adds at most 10 to each of up to five values, unless it can level", &[1], |a, k| {
            only(a, k, |g| a.len() as u64 > SMALL_N || a.iter().all(|&x| raise(x, g) <= 10))
        }),
        wrong("caps k + sum at the largest k", &[1], |a, k| {
            with_formula(a, k, level(a, k).min(MAX_K / a.len() as u64))
        }),
        wrong("bisects for the level up to half the largest k", &[1], |a, k| {
            solve(a, k).min(MAX_K / 2)
        }),
        on_few_values("stops at the largest value", |a, k| solve(a, k).min(largest(a))),
        on_few_values("misses an answer one above the limit", |a, k| {
            levels_when(a, k, level(a, k) > MAX_A + 1, MAX_A)
        }),
        on_few_values("needs more than the cost of levelling", |a, k| {
            if solve(a, k) == largest(a) { solve(a, k - 1) } else { solve(a, k) }
        }),
        on_few_values("levels with one operation too few", |a, k| {
            if level(a, k + 1) == largest(a) { largest(a) } else { solve(a, k) }
        }),
    ];
    for room in [0, 9] {
        all.push(wrong(
            format!("lets no value rise over {room} past the limit"),
            &[],
            move |a, k| {
                let top = largest(a);
                only(a, k, |g| top.next_multiple_of(g) <= MAX_A + room)
            },
        ));
    }
    for limit in [MAX_A + 5, MAX_A + 1000, 500_000, 1 << 19] {
        let what = format!("searches up to {limit} unless k is n times the limit");
        all.push(wrong(what, &[1], move |a, k| {
            levels_when(a, k, k >= a.len() as u64 * MAX_A, limit)
        }));
    }
    for limit in [400_000, 500_000, 1 << 19] {
        all.push(wrong(format!("prices multiples only up to {limit}"), &[], move |a, k| {
            let f = Facts::new(a, k);
            let beyond = |g| {
                a.iter()
                    .filter(|x| x.next_multiple_of(g) > limit)
                    .map(|&x| raise(x, g))
                    .sum::<u64>()
            };
            f.solve_with(&|g| f.cost(g) - beyond(g) <= k).unwrap_or(1)
        }));
    }
    for large in [1_000_000_000, 10_000_000_000, 89_000_000_000] {
        let levels = move |a: &[u64], k| levels_when(a, k, k >= large, u64::MAX);
        let clamps = move |a: &[u64], k: u64| {
            if level(a, k) >= largest(a) { level(a, k) } else { solve(a, k.min(large)) }
        };
        let long = [
            wrong(format!("takes k >= {large} for enough to level"), &[1], levels),
            wrong(format!("searches with k cut down to {large}"), &[1], clamps),
        ];
        all.extend(long.map(Mistake::needs_a_long_list));
    }
    all
}
