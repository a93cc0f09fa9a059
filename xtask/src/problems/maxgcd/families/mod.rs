//! The tests of maxgcd, in one file for each kind of trap.

mod decoys;
mod extremes;
mod handful;
mod levelling;
mod payers;
mod planted;
mod shares;
mod spread;
mod staircase;

use super::Scale;
use crate::problems::family::{self, Families};

type Family = family::Family<Scale>;

const BOTH: &[usize] = &[1, 2];

pub const ALL: Families<Scale> = &[
    extremes::FAMILIES,
    shares::FAMILIES,
    decoys::FAMILIES,
    levelling::FAMILIES,
    planted::FAMILIES,
    payers::FAMILIES,
    spread::FAMILIES,
    staircase::FAMILIES,
    handful::FAMILIES,
];
