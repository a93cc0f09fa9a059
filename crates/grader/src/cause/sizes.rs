//! How large the numbers of a test are.

use crate::problem::Test;
use crate::text::{first_line_end, parsed, tokens};

/// So much of a file is enough to tell.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sizes {
    /// The largest whole number in the input or the answer.
    pub largest: u128,
    /// The sum of the input's, unless one of the answer's is larger.
    pub sum: u128,
    /// How many there are after the first line.
    pub count: u128,
    /// That count, times the largest of those and of the answer's.
    pub product: u128,
}

impl Sizes {
    pub fn of(test: &Test) -> Self {
        if test.input.size().max(test.answer.size()) > MOST_BYTES {
            return Self::default();
        }
        let input = test.input.read().unwrap_or_default();
        let answer = test.answer.read().unwrap_or_default();
        let line_end = first_line_end(&input);
        let [header, list, answer] =
            [&input[..line_end], &input[line_end..], &answer].map(Self::of_text);
        Self {
            largest: header.largest.max(list.largest).max(answer.largest),
            sum: (header.sum + list.sum).max(answer.largest),
            count: list.count,
            product: list.count * list.largest.max(answer.largest),
        }
    }

    fn of_text(text: &[u8]) -> Self {
        let mut sizes = Self::default();
        for token in tokens(text) {
            if let Some(number) = parsed::<u64>(token.strip_prefix(b"-").unwrap_or(token)) {
                sizes.largest = sizes.largest.max(number.into());
                sizes.sum += u128::from(number);
                sizes.count += 1;
            }
        }
        sizes
    }
}
