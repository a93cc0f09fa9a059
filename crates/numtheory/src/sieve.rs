//! A segmented sieve of Eratosthenes on a wheel of 30.
//!
//! Only 8 of every 30 numbers are coprime to 2, 3 and 5, so byte i stands for the eight numbers
//! 30i + `SPOKES[bit]`. The multiples of p repeat their pattern every p bytes: one *turn* of the
//! wheel clears 8 bits at fixed offsets. A turn that starts in a segment always runs to its end,
//! into an overhang that the next segment inherits.

const SPOKES: [u64; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
/// Bytes in a segment, which should fit the first-level cache.
const SEGMENT: usize = 1 << 15;
/// The primes after 5 whose multiples are so dense that stamping a pattern of them on a segment is
/// quicker than crossing them off.
const STAMPED: [u64; 24] = [
    7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103,
];
/// How many bytes are turned into primes at a time.
const BYTES_PER_REFILL: usize = 256;

/// The primes up to and including `limit`, in increasing order.
///
/// Reaching x takes O(x log log x) time, and 60 KB plus O(√x) memory. `count` counts a whole
/// segment at a time.
///
/// ```
/// let primes: Vec<u64> = numtheory::primes_up_to(13).collect();
/// assert_eq!(primes, [2, 3, 5, 7, 11, 13]);
/// assert_eq!(numtheory::primes_up_to(1_000_000).count(), 78_498);
/// ```
pub fn primes_up_to(limit: u64) -> Primes {
    // Pairing the smallest with the largest keeps all the patterns of a similar, small size.
    let pairs = STAMPED.into_iter().zip(STAMPED.into_iter().rev()).take(STAMPED.len() / 2);
    Primes {
        limit,
        stamps: pairs.filter(|(p, _)| p * p <= limit).map(|(p, q)| stamp(p, q)).collect(),
        wheels: Vec::new(),
        next_wheel: STAMPED[STAMPED.len() - 1] + 2,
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
    stamps: Vec<Vec<u8>>,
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
        for stamp in &self.stamps {
            // The segment starts partway through the pattern.
            let unfinished = &stamp[(start % stamp.len() as u64) as usize..];
            let (head, rest) = self.bytes[..self.len].split_at_mut(unfinished.len().min(self.len));
            and(head, unfinished);
            rest.chunks_mut(stamp.len()).for_each(|chunk| and(chunk, stamp));
        }
        for wheel in &mut self.wheels {
            wheel.cross_off(&mut self.bytes, self.len);
        }

        if start == 0 {
            // The stamped primes crossed themselves off, and nothing crossed off 1.
            for p in STAMPED {
                self.bytes[(p / 30) as usize] |= bit_of(p);
            }
            self.bytes[0] &= !bit_of(1);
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
        let end = self.len.min(self.taken + BYTES_PER_REFILL);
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

    /// Counts bits without listing the primes.
    fn count(mut self) -> usize {
        let mut count = self.found.len();
        loop {
            let unread = &self.bytes[self.taken..self.len];
            count += count_ones(unread);
            if self.advance().is_none() {
                return count;
            }
        }
    }
}

/// The bit that stands for `n`, which is coprime to 30, in its byte.
fn bit_of(n: u64) -> u8 {
    // The spokes are spread so evenly that the remainder r has bit ⌊8r/30⌋.
    1 << (n % 30 * 8 / 30)
}

fn count_ones(bytes: &[u8]) -> usize {
    let words = bytes.chunks_exact(8);
    let rest: u32 = words.remainder().iter().map(|byte| byte.count_ones()).sum();
    let in_word = |word: &[u8]| u64::from_le_bytes(word.try_into().expect("8 bytes")).count_ones();
    rest as usize + words.map(|word| in_word(word) as usize).sum::<usize>()
}

/// The sieve's first p·q bytes with the multiples of `p` and `q` crossed off. That pattern repeats.
fn stamp(p: u64, q: u64) -> Vec<u8> {
    let len = (p * q) as usize;
    let mut pattern = vec![u8::MAX; len];
    Wheel::new(p, 0).cross_off(&mut pattern, len);
    Wheel::new(q, 0).cross_off(&mut pattern, len);
    pattern
}

fn and(bytes: &mut [u8], pattern: &[u8]) {
    for (byte, mask) in bytes.iter_mut().zip(pattern) {
        *byte &= mask;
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
        let masks = SPOKES.map(|spoke| !bit_of(p * spoke));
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
