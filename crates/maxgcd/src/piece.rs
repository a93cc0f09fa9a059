//! Runs of a store's values.

/// Dividing this many values takes no longer than starting on ranks.
pub(crate) const FEW: u32 = 32;

/// Values that are neighbours in their store's order, all in `min..=max`.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    /// How many of the store's values come before these.
    pub before: u32,
    pub len: u32,
    pub sum: u64,
    pub min: u32,
    pub max: u32,
}

/// Joins neighbouring `pieces` of a store with cells of 2^`shift`, until each spans some multiples
/// of `g`. Values between two multiples cost nothing: 30x on a flat cost curve at n = 3·10⁵.
pub(crate) fn join(pieces: &[Piece], shift: u32, g: u32) -> Vec<Piece> {
    let g = u64::from(g);
    // A wider piece would leave the cache: 1.6x on 10⁷ values that no bound can reject.
    let widest = (8 * g).max(16_384 << shift);
    let mut joined: Vec<Piece> = Vec::new();
    for &next in pieces {
        // The first pieces may spend the budget: 1.1x on 3·10⁵ values within 1000, k = 10⁷.
        let width = widest.min(g << joined.len().min(6));
        match joined.last_mut() {
            // So may the first few values: 1.1x on 100 values within 10⁶ of 10⁹, k = 7.
            Some(last) if last.len >= FEW && u64::from(next.max - last.min) < width => {
                last.len += next.len;
                last.sum += next.sum;
                last.max = next.max;
            }
            _ => joined.push(next),
        }
    }
    joined
}
