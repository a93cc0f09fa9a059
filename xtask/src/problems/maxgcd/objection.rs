//! What is wrong with a wrong answer, in terms of what each gcd costs.

use super::reference::{cost, solve};

pub fn objection(values: &[u64], k: u64, printed: &[u64]) -> Option<String> {
    let &[g] = printed else {
        return Some(format!("you printed {} numbers, but the answer is just one", printed.len()));
    };
    if g == 0 {
        return Some("0 is never the answer: a gcd of 1 costs nothing".into());
    }
    let best = solve(values, k);
    if g < best {
        return Some(format!("{best} is affordable too: it costs {} of {k}", cost(values, best)));
    }
    (g > best).then(|| {
        // Any number can be printed, so its cost may not fit in 64 bits.
        let raise = |&a: &u64| u128::from(a).next_multiple_of(g.into()) - u128::from(a);
        format!("{g} would cost {} of {k}", values.iter().map(raise).sum::<u128>())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_prices_the_answer_that_was_missed_or_the_one_that_is_too_dear() {
        let on_sample = |printed: &[u64]| objection(&[3, 4, 9], 6, printed);
        assert_eq!(on_sample(&[5]), None);
        for (printed, expected) in [
            (&[3][..], "5 is affordable too: it costs 4 of 6"),
            (&[4], "5 is affordable too: it costs 4 of 6"),
            (&[7], "7 would cost 12 of 6"),
            (&[u64::MAX], "18446744073709551615 would cost 55340232221128654829 of 6"),
            (&[0], "0 is never the answer: a gcd of 1 costs nothing"),
            (&[], "you printed 0 numbers, but the answer is just one"),
            (&[5, 5], "you printed 2 numbers, but the answer is just one"),
        ] {
            assert_eq!(on_sample(printed).as_deref(), Some(expected));
        }
    }
}
