//! Runs of neighbouring values.

/// A joined chunk spans at least this many multiples of g, to repay starting on it, and at most
/// this many, or a walker would go on counting long after the budget is spent.
const LEAST_MULTIPLES: u64 = 8;
const MOST_MULTIPLES: u64 = 64;
/// Between those limits it covers this many entries of its store's array, which fit the cache.
const CACHED_ENTRIES: u64 = 16_384;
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

/// Joins the `chunks` of a store that has an entry for every `spacing` numbers, to suit candidates
/// near `g`.
///
/// Each chunk takes time, but values between two multiples of g take none. Joining gains 30x
/// where every candidate has to count all of 3·10⁵ values.
pub(super) fn join(chunks: &[Chunk], spacing: u32, g: u32) -> Vec<Chunk> {
    let g = u64::from(g);
    let cached = CACHED_ENTRIES * u64::from(spacing);
    let widest = cached.clamp(LEAST_MULTIPLES * g, MOST_MULTIPLES * g);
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
