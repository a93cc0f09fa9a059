//! Simpler inputs: fewer values, else a smaller sum, else a smaller k, else sorted.
//!
//! Many mistakes show only while k stays as far from the answer's cost as it was. So each change
//! of the values is offered with the same k, and with k moved as that cost moves.

use super::reference::cost;
use super::{input, parts};
use crate::problems::Input;
use crate::problems::{lower, sorted};

pub fn candidates(from: &Input) -> impl Iterator<Item = Input> {
    let (values, k) = parts(from);
    let n = values.len();
    let narrow: Vec<u32> = values.iter().map(|&a| a as u32).collect();
    let g = maxgcd::solve(&narrow, k).expect("a legal input");
    let spare = k - cost(values, g);

    let sizes = (1..=n.ilog2()).map(move |halvings| n >> halvings);
    let pieces =
        sizes.flat_map(move |size| (0..n).step_by(size).map(move |at| at..n.min(at + size)));
    let fewer =
        pieces.map(move |piece| ([&values[..piece.start], &values[piece.end..]].concat(), g));

    // Move the values together with a smaller g, each staying as far below its multiple.
    let smaller_g = lower(g).map(move |h| {
        let moved = |&a: &u64| (a.div_ceil(g) * h).saturating_sub(a.next_multiple_of(g) - a);
        (values.iter().map(|a| moved(a).clamp(1, *a)).collect(), h)
    });
    let halved = std::iter::once((values.iter().map(|a| a.div_ceil(2)).collect(), g.div_ceil(2)));
    let one_smaller = (0..n).flat_map(move |i| {
        let same_raise = (values[i] - 1) % g + 1;
        std::iter::once(same_raise).chain(lower(values[i])).map(move |a| {
            let mut values = values.to_vec();
            values[i] = a;
            (values, g)
        })
    });

    let refit = move |(changed, g): (Vec<u64>, u64)| {
        let refitted = cost(&changed, g) + spare;
        let budgets = [Some(k), (refitted != k).then_some(refitted)];
        let differs = changed != values;
        budgets
            .into_iter()
            .flatten()
            .filter(move |_| differs)
            .map(move |k| input(changed.clone(), k))
    };
    let smaller_k = lower(k).map(move |k| input(values.to_vec(), k));
    let in_order = (!values.is_sorted()).then(|| input(sorted(values), k));
    let smaller = smaller_g.chain(halved).chain(one_smaller);
    fewer.flat_map(refit).chain(smaller_k).chain(smaller.flat_map(refit)).chain(in_order)
}
