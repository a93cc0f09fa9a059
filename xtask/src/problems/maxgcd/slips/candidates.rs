//! Slips in which gcds are tried.

use super::super::reference::{raise, solve};
use super::{EVERY_GCD, FEWER_CANDIDATES, Facts, MAX_A, Slip, TEMPTING, accepting, form, solving};
use numtheory::{gcd_all, is_prime};

/// The numbers that programs take for the largest possible answer.
const UPPER_ENDS: [fn(&Facts) -> u64; 13] = [
    |f| f.level,
    |f| f.largest,
    |f| f.largest + f.k,
    |f| f.largest + f.k / f.n,
    |f| f.smallest + f.k,
    |f| f.sum + f.k,
    |f| MAX_A + f.k,
    |_| MAX_A,
    |_| 2 * MAX_A,
    |_| 1_000_000,
    |_| 1_000_000_000,
    |_| 1_000_000_000_000_000_000,
    |_| 2_000_000_000_000_000_000,
];

/// The usual loops: the low end, how far the high end is past an upper end, and whether the middle
/// rounds up.
const LOOPS: [(u64, u64, bool); 8] = [
    (0, 0, false),
    (0, 1, false),
    (0, 2, false),
    (1, 0, false),
    (1, 1, false),
    (1, 2, false),
    (0, 0, true),
    (0, 1, true),
];

fn bisection() -> Slip {
    let mut forms = Vec::new();
    for upper_end in UPPER_ENDS {
        for (low, past, rounds_up) in LOOPS {
            let bisect = move |f: &Facts| Some(f.bisect(low, upper_end(f) + past, rounds_up));
            forms.push(form(move |f| f.levelled().or_else(|| bisect(f))));
            forms.push(form(bisect));
        }
    }
    let advice = "Binary search on g does not work here, because a larger g can cost less than \
                  a smaller one: try every g.";
    Slip::new(advice, TEMPTING, forms)
}

/// The last g before the first that is too dear.
fn count_up(f: &Facts) -> Option<u64> {
    (1..f.largest).find(|g| !f.affords(g + 1)).or(Some(f.level))
}

fn first_gcd(f: &Facts) -> u64 {
    gcd_all(f.values.iter().copied())
}

pub fn all() -> Vec<Slip> {
    vec![
        bisection(),
        solving(
            "You stop at the first g that costs too much, but a larger g can cost less: \
             go on to the end.",
            TEMPTING,
            &[count_up, |f| f.levelled().or_else(|| count_up(f))],
        ),
        solving(
            "Your search never keeps a g above 1: check that the cost starts from 0 for each g, \
             and that you keep the largest g that fits.",
            EVERY_GCD,
            &[|f| f.levelled()],
        ),
        solving(
            "You never try a g above the largest value, but all the values can rise past it \
             together, as far as (k + sum) / n.",
            FEWER_CANDIDATES,
            &[|f| f.best_up_to(f.largest)],
        ),
        solving(
            "You try no g above 300000, but the values can rise past that together, \
             as far as (k + sum) / n, even if k is small.",
            FEWER_CANDIDATES,
            &[
                |f| f.best_up_to(MAX_A),
                |f| if f.k >= f.n * MAX_A { Some(f.level) } else { f.best_up_to(MAX_A) },
            ],
        ),
        solving(
            "Your answer never passes a fixed number, but a large k gives an answer of up to 18 \
             digits: (k + sum) / n.",
            FEWER_CANDIDATES,
            &[
                |f| Some(solve(f.values, f.k).min(500_000)),
                |f| Some(solve(f.values, f.k).min(2 * MAX_A)),
                |f| Some(solve(f.values, f.k).min(1_000_000)),
                |f| Some(solve(f.values, f.k).min(2_000_000)),
                |f| Some(solve(f.values, f.k).min(1_000_000_000)),
            ],
        )
        .passing(&[1]),
        solving(
            "You try no g far above the smallest value, but that value can take all k operations.",
            EVERY_GCD,
            &[
                |f| f.best_up_to(f.smallest),
                |f| f.levelled().or_else(|| f.best_up_to(f.smallest)),
                |f| f.best_up_to(f.smallest + f.k / f.n),
                |f| f.levelled().or_else(|| f.best_up_to(f.smallest + f.k / f.n)),
            ],
        ),
        solving(
            "You try g only up to half of the largest value, or up to its square root, \
             but any g below the largest value can be the answer.",
            EVERY_GCD,
            &[
                |f| f.levelled().or_else(|| f.best_up_to(f.largest / 2)),
                |f| f.levelled().or_else(|| f.best_up_to(f.largest.isqrt())),
            ],
        ),
        solving(
            "You try no g above k, but a large g is cheap if the values are near its multiples.",
            EVERY_GCD,
            &[|f| f.best_up_to(f.k), |f| f.levelled().or_else(|| f.best_up_to(f.k))],
        ),
        solving(
            "Your range of g ends one too soon, so you miss an answer that is at its very top.",
            EVERY_GCD,
            &[
                |f| f.best_up_to(f.level - 1),
                |f| f.best_up_to(f.smallest + f.k - 1),
                |f| f.levelled().or_else(|| f.best_up_to(f.smallest + f.k - 1)),
                |f| if f.level > f.largest { Some(f.level) } else { f.best_up_to(f.largest - 1) },
                |f| {
                    let has_spare = f.k > f.cost(f.largest);
                    if has_spare { Some(f.level) } else { f.best_up_to(f.largest - 1) }
                },
            ],
        ),
        solving(
            "Your search stops before it reaches the smallest gcds, but the answer can be 2 or 1.",
            EVERY_GCD,
            &[
                |f| f.solve_with(&|g| g > 1 && f.affords(g)).or(Some(0)),
                |f| f.solve_with(&|g| g > 2 && f.affords(g)),
            ],
        ),
        solving(
            "You jump only once, but the new g may cost too much as well: repeat until it fits.",
            FEWER_CANDIDATES,
            &[|f| f.jump(f.level).or(Some(f.level))],
        ),
        solving(
            "When k is small you print the gcd as it is, but even one operation can change it.",
            EVERY_GCD,
            &[
                |f| Some(if f.k < f.n { first_gcd(f) } else { solve(f.values, f.k) }),
                |f| f.levelled().or(Some(first_gcd(f))),
            ],
        ),
        accepting(
            "You try only primes, but the best g can be any number.",
            EVERY_GCD,
            &[|f, g| f.affords(g) && is_prime(g)],
        ),
        accepting(
            "You try only divisors of the values as they are, but the best g may divide \
             none of them until they are raised: try every g.",
            TEMPTING,
            &[
                |f, g| f.affords(g) && f.values.iter().any(|a| a.is_multiple_of(g)),
                |f, g| f.affords(g) && (g == 1 || f.values.contains(&g)),
                |f, g| f.affords(g) && f.largest.is_multiple_of(g),
                |f, g| f.affords(g) && f.smallest.is_multiple_of(g),
                |f, g| f.affords(g) && f.values[0].is_multiple_of(g),
            ],
        ),
        accepting(
            "You try only multiples of the gcd that the values start with, \
             but the best g need not be one: try every g.",
            EVERY_GCD,
            &[|f, g| f.affords(g) && g.is_multiple_of(first_gcd(f))],
        ),
        accepting(
            "You never give all k operations to one value: its rise can be anything from 0 to k.",
            EVERY_GCD,
            &[
                |f, g| f.affords(g) && f.values.iter().all(|&a| raise(a, g) < f.k),
                |f, g| f.affords(g) && raise(f.smallest, g) < f.k,
                |f, g| f.affords(g) && raise(f.largest, g) < f.k,
                |f, g| f.affords(g) && raise(f.values[0], g) < f.k,
            ],
        ),
        accepting(
            "You raise only one of the values, but the k operations can be shared among them.",
            EVERY_GCD,
            &[|f, g| f.affords(g) && f.values.iter().filter(|&a| a % g > 0).count() <= 1],
        ),
    ]
}
