//! What is wrong with a wrong answer, in terms of one divisor.

use super::reference::solve;

pub fn objection(divisors: &[u64], printed: &[u64]) -> Option<String> {
    let (k, count) = (divisors.len(), printed.len());
    if count != k {
        return Some(format!(
            "each divisor needs one answer: the list has {k}, and you gave {count}"
        ));
    }
    let answers = solve(divisors);
    // The smallest is the easiest to check by hand.
    let i = (0..k).filter(|&i| printed[i] != answers[i]).min_by_key(|&i| divisors[i])?;
    Some(format!(
        "for the divisor {} you printed {}, but its divisors XOR to {}",
        divisors[i], printed[i], answers[i]
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_names_the_smallest_divisor_with_a_wrong_answer() {
        let on_sample = |printed: &[u64]| objection(&[12, 1, 3, 6, 2, 4], printed);
        assert_eq!(on_sample(&[14, 1, 2, 6, 3, 7]), None);
        for (printed, expected) in [
            (&[0, 1, 2, 6, 3, 5][..], "for the divisor 4 you printed 5, but its divisors XOR to 7"),
            (&[], "each divisor needs one answer: the list has 6, and you gave 0"),
            (&[u64::MAX; 7], "each divisor needs one answer: the list has 6, and you gave 7"),
        ] {
            assert_eq!(on_sample(printed).as_deref(), Some(expected));
        }
    }
}
