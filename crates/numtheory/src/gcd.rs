//! The greatest common divisor.

/// From a gap of this many bits on, one division is quicker than subtractions.
const WIDE_GAP_BITS: u32 = 8;

/// The greatest common divisor of `a` and `b`, with gcd(0, 0) = 0.
///
/// Takes O(log min(a, b)) steps.
///
/// ```
/// assert_eq!(numtheory::gcd(12, 18), 6);
/// assert_eq!(numtheory::gcd(0, 7), 7);
/// ```
#[inline]
pub fn gcd(a: u64, b: u64) -> u64 {
    let small = a.min(b);
    let mut large = a.max(b);
    if small == 0 {
        return large;
    }
    // Subtraction closes a gap about two bits a step; one division closes all of it.
    if large >> WIDE_GAP_BITS > small {
        large %= small;
        if large == 0 {
            return small;
        }
    }
    let shared_twos = (small | large).trailing_zeros();
    let mut a = small >> small.trailing_zeros();
    let mut b = large >> large.trailing_zeros();
    while a != b {
        let difference = a.abs_diff(b);
        a = a.min(b);
        b = difference >> difference.trailing_zeros();
    }
    a << shared_twos
}

/// The greatest common divisor of all `values`, or 0 if there are none.
///
/// Takes O(n + log max) steps, and stops once the result is 1.
///
/// ```
/// assert_eq!(numtheory::gcd_all([30, 10, 20]), 10);
/// ```
pub fn gcd_all(values: impl IntoIterator<Item = u64>) -> u64 {
    let mut common = 0;
    for value in values {
        common = gcd(common, value);
        if common == 1 {
            break;
        }
    }
    common
}
