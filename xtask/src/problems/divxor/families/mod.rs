//! The tests of divxor, in one file for each kind of trap.

mod hashing;
mod large_primes;
mod overflow;
mod primality;
mod rho;
mod sizes;

use super::Scale;
use crate::problems::family::{self, Families};

type Family = family::Family<Scale>;

const EVERY: &[usize] = &[1, 2, 3, 4, 5];

pub const ALL: Families<Scale> = &[
    sizes::FAMILIES,
    large_primes::FAMILIES,
    primality::FAMILIES,
    rho::FAMILIES,
    overflow::FAMILIES,
    hashing::FAMILIES,
];
