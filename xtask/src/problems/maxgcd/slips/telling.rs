//! Inputs on which the slips differ.

use super::super::input;
use crate::problems::Input;

/// Each k and its values, from a greedy search for inputs that tell the most slips apart. Every k
/// is small, so that brute force finishes. The values near 300000 show where tables end.
const TELLING: &[(u64, &[u64])] = &[
    (24, &[72, 40]),
    (2, &[7, 11, 11]),
    (23, &[21, 23, 24, 23]),
    (1, &[24, 7]),
    (29, &[2, 6, 2, 1, 11]),
    (6, &[300_000, 299_999, 300_000, 300_000]),
    (3, &[72, 50]),
    (5, &[1, 6, 6]),
    (1, &[13, 6]),
    (29, &[6, 4, 2, 6]),
    (3, &[299_998, 299_998, 300_000]),
    (1, &[1, 2]),
    (3, &[299_999, 300_000]),
    (4, &[54, 14, 54, 54]),
    (3, &[15, 13, 13, 13, 14]),
    (1, &[299_998, 300_000, 300_000, 300_000]),
    (21, &[1, 5, 2, 11]),
    (4, &[36, 60]),
    (1, &[3, 4, 8, 4]),
    (15, &[48, 48, 70]),
    (2, &[5, 3, 5]),
    (17, &[4, 2]),
    (4, &[1, 1, 5, 3, 1]),
    (5, &[43, 24]),
    (1, &[54, 53]),
    (11, &[49, 98]),
    (19, &[8, 9, 9, 8, 10]),
    (4, &[60, 8, 48, 20]),
    (15, &[9, 1, 1]),
    (28, &[18, 4, 13, 18, 26]),
];

pub fn inputs() -> Vec<Input> {
    TELLING.iter().map(|&(k, values)| input(values.to_vec(), k)).collect()
}
