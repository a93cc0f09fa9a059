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

/// Joins neighbouring `pieces` until each spans some multiples of `g`. Ranks cost the same however
/// many values lie between two multiples, so this gains 30x on a flat cost curve at n = 3·10⁵.
pub(crate) fn join(pieces: &[Piece], g: u32) -> Vec<Piece> {
    let mut joined: Vec<Piece> = Vec::new();
    for &next in pieces {
        let count = joined.len();
        match joined.last_mut() {
            Some(last)
                if u64::from(next.max - last.min) < multiples(last, count) * u64::from(g) =>
            {
                last.len += next.len;
                last.sum += next.sum;
                last.max = next.max;
            }
            _ => joined.push(next),
        }
    }
    joined
}

/// How many multiples `piece`, the last of `count`, may grow to span.
fn multiples(piece: &Piece, count: usize) -> u64 {
    match piece.len {
        // A few values may spend the budget: 1.1x on 100 values within 10⁶ of 10⁹, k = 7.
        len if len < FEW => 0,
        // So may the first pieces: 1.1x on 3·10⁵ values within 1000 of each other, k = 10⁷.
        len if len < 16_384 => 1 << count.min(6),
        // A longer piece would leave the cache: 1.6x on 10⁷ values that no bound can reject.
        _ => 8,
    }
}
