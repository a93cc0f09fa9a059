//! Runs of neighbouring values.

/// A joined chunk spans at most this many multiples of g, or a walker would go on counting long
/// after the budget is spent.
const MOST_MULTIPLES: u64 = 64;
/// The chunks of a store's first few values stay apart, because a small budget is spent on them.
const FIRST_VALUES: u32 = 32;

/// Values that are neighbours in their store's order.
#[derive(Clone, Copy)]
pub(super) struct Chunk {
    /// How many of the store's values come before these.
    pub before: u32,
    pub len: u32,
    pub sum: u64,
    pub min: u32,
    pub max: u32,
}

/// Joins the `chunks` of a store to suit candidates near `g`.
///
/// Each chunk takes time, but values between two multiples of g take none. Joining gains 11x
/// where every candidate has to count all of 3·10⁵ values.
pub(super) fn join(chunks: &[Chunk], g: u32) -> Vec<Chunk> {
    let widest = MOST_MULTIPLES * u64::from(g);
    let mut joined: Vec<Chunk> = Vec::new();
    for &next in chunks {
        match joined.last_mut() {
            Some(last)
                if next.before >= FIRST_VALUES && u64::from(next.max - last.min) < widest =>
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
