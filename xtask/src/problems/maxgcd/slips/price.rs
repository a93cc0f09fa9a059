//! Slips in what a g costs, and in comparing that with k.

use super::super::reference::{raise, solve};
use super::super::usual::count_down;
use super::{
    CHEAPER_PRICE, EVERY_GCD, Facts, MAX_A, SEARCHES, Slip, accepting, form, from_the_limit,
    solving,
};
use crate::problems::{distinct, sorted};

/// Whether k is enough when each value a is charged `charge(a)`.
fn pays(f: &Facts, charge: &dyn Fn(u64) -> u64) -> bool {
    f.values.iter().try_fold(f.k, |left, &a| left.checked_sub(charge(a))).is_some()
}

/// Whether k is enough for the values whose next multiple of g is at most `last`.
fn pays_up_to(f: &Facts, g: u64, last: u64) -> bool {
    pays(f, &|a| if a.next_multiple_of(g) > last { 0 } else { raise(a, g) })
}

/// Whether k is enough for g if only the values below `end` are charged.
fn pays_below(f: &Facts, g: u64, end: u64) -> bool {
    pays(f, &|a| if a < end { raise(a, g) } else { 0 })
}

/// Counts up, and adds each g's cost to those before it.
fn without_a_reset(f: &Facts) -> Option<u64> {
    let mut total = 0;
    let fits = |&g: &u64| {
        total += f.cost(g);
        total <= f.k
    };
    (1..=f.level.min(2 * MAX_A)).take_while(fits).last()
}

/// Takes some of the values, and at least one.
type Excerpt = fn(&[u64]) -> Vec<u64>;

/// A slip that sees only a part of the list, either throughout or just when it prices a g.
fn seeing(advice: &'static str, excerpts: &[Excerpt]) -> Slip {
    let mut forms = Vec::new();
    for &excerpt in excerpts {
        forms.push(form(move |f| Some(solve(&excerpt(f.values), f.k))));
        for search in SEARCHES {
            forms.push(form(move |f| {
                let values = excerpt(f.values);
                let seen = Facts::new(&values, f.k);
                search(f, &|g| seen.affords(g))
            }));
        }
    }
    Slip::new(advice, EVERY_GCD, forms)
}

pub fn all() -> Vec<Slip> {
    vec![
        accepting(
            "You charge g for a value that is already a multiple of g, which should cost 0: \
             use (g - a % g) % g.",
            EVERY_GCD,
            &[
                |f, g| pays(f, &|a| g - a % g),
                |f, g| pays(f, &|a| if a == f.largest { raise(a, g) } else { g - a % g }),
            ],
        ),
        accepting(
            "You let a value go down to a multiple of g, but it can only go up, \
             which costs (g - a % g) % g.",
            EVERY_GCD,
            &[
                |f, g| pays(f, &|a| a % g),
                |f, g| pays(f, &|a| raise(a, g).min(a % g)),
                |f, g| pays(f, &|a| if a < g { g - a } else { raise(a, g).min(a % g) }),
            ],
        ),
        solving(
            "The largest values are not always paid for: your loops over the values and over \
             the multiples of g must go on until they cover the largest value.",
            CHEAPER_PRICE,
            &[
                |f| f.solve_with(&|g| pays_up_to(f, g, f.largest)),
                |f| count_down(f.level, &|g| pays_up_to(f, g, f.largest)),
                |f| f.solve_with(&|g| pays_below(f, g, f.largest)),
                |f| f.solve_with(&|g| pays_below(f, g, MAX_A)),
                |f| f.solve_with(&|g| pays_up_to(f, g, MAX_A)),
                |f| count_down(f.level, &|g| pays_up_to(f, g, MAX_A)),
                |f| f.levelled().or_else(|| from_the_limit(f, &|g| pays_up_to(f, g, MAX_A))),
            ],
        ),
        accepting(
            "You charge nothing for a value that is 1 above a multiple of g: \
             check where each range of values begins.",
            CHEAPER_PRICE,
            &[|f, g| pays(f, &|a| if a % g == 1 { 0 } else { raise(a, g) })],
        ),
        accepting(
            "You reject a g that costs exactly k, but all k operations may be used: \
             test cost <= k.",
            EVERY_GCD,
            &[|f, g| f.cost(g) < f.k],
        ),
        accepting(
            "You accept a g that costs k + 1, which is one operation too many.",
            EVERY_GCD,
            &[|f, g| f.cost(g) <= f.k + 1],
        ),
        accepting(
            "You use up all k operations, but some may be left over: test cost <= k.",
            EVERY_GCD,
            &[|f, g| f.cost(g) == f.k, |f, g| f.affords(g) && (f.k - f.cost(g)).is_multiple_of(g)],
        ),
        accepting(
            "You compare one value's rise with k, but k is for all the values together: \
             add up their rises.",
            EVERY_GCD,
            &[
                |f, g| f.values.iter().all(|&a| raise(a, g) <= f.k),
                |f, g| raise(f.values[f.values.len() - 1], g) <= f.k,
            ],
        ),
        accepting(
            "You count the values that must rise, but each costs as much as it rises.",
            EVERY_GCD,
            &[|f, g| pays(f, &|a| raise(a, g).min(1))],
        ),
        solving(
            "You take the first g that you try, whatever it costs: \
             check that every value is paid for, and rounded up to a multiple of g, not down.",
            EVERY_GCD,
            &[
                |f| f.solve_with(&|_| true),
                |f| f.levelled().or(Some(MAX_A)),
                |f| Some(f.smallest + f.k),
                |f| Some(f.largest + f.k),
            ],
        ),
        solving(
            "The cost of one g is still there when you price the next: start from 0 for each g.",
            EVERY_GCD,
            &[|f| f.levelled().or_else(|| without_a_reset(f)), without_a_reset],
        ),
        seeing(
            "You leave out one value, at an end of the list or of the sorted list: \
             check where your loops start and stop.",
            &[
                |a| a[1..].to_vec(),
                |a| a[..a.len() - 1].to_vec(),
                |a| sorted(a)[1..].to_vec(),
                |a| sorted(a)[..a.len() - 1].to_vec(),
            ],
        ),
        seeing("You count equal values only once, but each of them must be raised.", &[distinct]),
    ]
}
