//! Short lists with a small answer, where parts of the list reach many larger gcds.
//!
//! They defeat a search over prefixes that keeps only some of the gcds so far. Each came from a
//! hill climb on the number of such searches that it defeats, with the values as given and sorted.

use super::super::input;
use super::super::statement::SMALL_N;
use super::{BOTH, Family};

pub const FAMILIES: &[Family] = &[
    Family {
        name: "decoys",
        purpose: "The first few values can reach many large gcds, but all five only a small one.",
        subtasks: BOTH,
        make: |_, s| {
            let mut values = vec![237_292, 230_073, 147_877, 148_395, 116_296];
            if s.count > SMALL_N {
                values.reverse();
            }
            input(values, 10)
        },
    },
    Family {
        name: "decoys-at-each-cost",
        purpose: "The first few values reach larger gcds cheaply, and k is one short of another.",
        subtasks: &[1],
        make: |_, _| input(vec![266_924, 148_914, 223_817, 103_832], 7),
    },
    Family {
        name: "answer-equals-budget",
        purpose: "The values are large, but the answer is small: it is k itself.",
        subtasks: &[1],
        make: |_, _| input(vec![281_311, 255_185, 182_014, 154_712], 7),
    },
];
