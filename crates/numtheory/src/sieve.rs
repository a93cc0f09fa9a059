//! A segmented sieve of Eratosthenes on a wheel of 30.
//!
//! Only 8 of every 30 numbers are coprime to 2, 3 and 5, so byte i stands for the eight numbers
//! 30i + `SPOKES[bit]`. The multiples of p repeat their pattern every p bytes: one *turn* of the
//! wheel clears 8 bits at fixed offsets. A turn that starts in a segment always runs to its end,
//! into an overhang that the next segment inherits.

const SPOKES: [u64; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
/// Bytes in a segment, which should fit the first-level cache.
const SEGMENT: usize = 1 << 15;
/// The primes after 5 that are stamped on each segment, not sieved. They are the densest, so
/// counting the primes to 10⁷ takes 20% longer without.
const STAMPED: [u64; 3] = [7, 11, 13];
const STAMP_BYTES: usize = 7 * 11 * 13;

/// The primes up to and including `limit`, in increasing order.
///
/// Reaching x takes O(x log log x) time, and 32 KB plus O(√x) memory. `count` counts a whole
/// segment at a time.
///
/// ```
/// let primes: Vec<u64> = numtheory::primes_up_to(13).collect();
/// assert_eq!(primes, [2, 3, 5, 7, 11, 13]);
/// assert_eq!(numtheory::primes_up_to(1_000_000).count(), 78_498);
/// ```
pub fn primes_up_to(limit: u64) -> Primes {
    let mut stamp = vec![u8::MAX; STAMP_BYTES];
    for p in STAMPED {
        Wheel::new(p, 0).cross_off(&mut stamp, STAMP_BYTES);
    }
    Primes {
        limit,
        stamp,
        wheels: Vec::new(),
        next_wheel: 17,
        bytes: Vec::new(),
        start: 0,
        len: 0,
        taken: 0,
        found: [5, 3, 2].into_iter().filter(|&p| p <= limit).collect(),
    }
}

/// The iterator that [`primes_up_to`] returns.
///
/// ```
/// let mut primes: numtheory::Primes = numtheory::primes_up_to(u64::MAX);
/// assert_eq!(primes.nth(999), Some(7919));
/// ```
#[derive(Clone, Debug)]
pub struct Primes {
    limit: u64,
    stamp: Vec<u8>,
    wheels: Vec<Wheel>,
    /// The next odd number to consider for a wheel.
    next_wheel: u64,
    /// The segment's `len` bytes, from byte `start` of the whole sieve, then the overhang.
    bytes: Vec<u8>,
    start: u64,
    len: usize,
    /// How many bytes of the segment have gone into `found`.
    taken: usize,
    /// The primes to yield next, last first.
    found: Vec<u64>,
}

impl Primes {
    /// Sieves the next segment, if there is one.
    fn advance(&mut self) -> Option<()> {
        let start = self.start + self.len as u64;
        let bytes_left = (self.limit / 30).checked_sub(start)? + 1;
        self.bytes.drain(..self.len);
        self.start = start;
        self.len = bytes_left.min(SEGMENT as u64) as usize;
        self.taken = 0;

        self.add_wheels();
        self.bytes.resize(self.len + self.next_wheel as usize, u8::MAX);
        for chunk in self.bytes[..self.len].chunks_mut(STAMP_BYTES) {
            for (byte, stamp) in chunk.iter_mut().zip(&self.stamp) {
                *byte &= stamp;
            }
        }
        self.stamp.rotate_left(self.len % STAMP_BYTES);
        for wheel in &mut self.wheels {
            wheel.cross_off(&mut self.bytes, self.len);
        }

        if start == 0 {
            // The primes below 30 crossed themselves off, and nothing crossed off 1.
            self.bytes[0] = !1;
        }
        if bytes_left == self.len as u64 {
            let in_range = SPOKES.partition_point(|&spoke| spoke <= self.limit % 30);
            self.bytes[self.len - 1] &= ((1u32 << in_range) - 1) as u8;
        }
        Some(())
    }

    /// Adds a wheel for each prime whose first turn starts in this segment.
    fn add_wheels(&mut self) {
        // The turn that holds p² starts at byte p·⌊p/30⌋.
        let first_turn = |p: u64| p * (p / 30);
        while first_turn(self.next_wheel) < self.start + self.len as u64 {
            let p = self.next_wheel;
            if crate::is_prime(p) {
                self.wheels.push(Wheel::new(p, (first_turn(p) - self.start) as usize));
            }
            self.next_wheel += 2;
        }
    }

    /// Moves the primes of the next few bytes into `found`, if there are bytes left.
    fn refill(&mut self) -> Option<()> {
        if self.taken == self.len {
            self.advance()?;
        }
        let end = self.len.min(self.taken + 256);
        for (i, word) in self.bytes[self.taken..end].chunks(8).enumerate() {
            let base = 30 * (self.start + (self.taken + 8 * i) as u64);
            let mut bits = word.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
            let primes = (0..bits.count_ones()).map(|_| {
                let bit = bits.trailing_zeros();
                bits &= bits - 1;
                base + 30 * u64::from(bit / 8) + SPOKES[bit as usize % 8]
            });
            self.found.extend(primes);
        }
        self.found.reverse();
        self.taken = end;
        Some(())
    }
}

impl Iterator for Primes {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        while self.found.is_empty() {
            self.refill()?;
        }
        self.found.pop()
    }

    /// Counts bits without listing them, which is twice as fast.
    fn count(mut self) -> usize {
        let mut count = self.found.len();
        loop {
            let unread = &self.bytes[self.taken..self.len];
            count += unread.iter().map(|byte| byte.count_ones()).sum::<u32>() as usize;
            if self.advance().is_none() {
                return count;
            }
        }
    }
}

/// The multiples of one prime.
#[derive(Clone, Debug)]
struct Wheel {
    prime: usize,
    /// Where its next turn starts, from the start of the segment.
    at: usize,
    offsets: [u32; 8],
    masks: [u8; 8],
}

impl Wheel {
    fn new(p: u64, at: usize) -> Self {
        let offsets = SPOKES.map(|spoke| (p * spoke / 30) as u32);
        // The spokes are spread so evenly that the remainder r has bit ⌊8r/30⌋.
        let bit_of = |multiple: u64| multiple % 30 * 8 / 30;
        let masks = SPOKES.map(|spoke| !(1 << bit_of(p * spoke)));
        Self { prime: p as usize, at, offsets, masks }
    }

    /// Makes every turn that starts in the first `len` bytes.
    fn cross_off(&mut self, bytes: &mut [u8], len: usize) {
        let Self { prime, mut at, offsets, masks } = *self;
        while at < len {
            let turn = &mut bytes[at..at + prime];
            for (offset, mask) in offsets.into_iter().zip(masks) {
                turn[offset as usize] &= mask;
            }
            at += prime;
        }
        self.at = at - len;
    }
}
