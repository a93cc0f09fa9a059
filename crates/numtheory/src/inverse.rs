//! Inverses modulo 2⁶⁴, which let a multiplication stand in for a division.

/// The x for which `odd` · x = 1 modulo 2⁶⁴.
pub(crate) fn inverse(odd: u64) -> u64 {
    // An odd number is its own inverse to 3 bits, and each Newton step doubles the bits.
    let mut x = odd;
    for _ in 0..5 {
        x = x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
    }
    x
}
