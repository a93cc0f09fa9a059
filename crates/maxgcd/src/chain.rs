//! The candidates of the plain loop, which prove that nothing larger is affordable.

use crate::search::plain;
use crate::sorted::Sorted;
use std::collections::VecDeque;

/// How many links are kept at each end of a chain.
const END: usize = 15;
/// A rank takes about as long as this many divisions.
const RANK_COST: u64 = 4;
/// How many divisions a chain may take, about 0.1 s. Values up to A need at most Σ A/g + A ranks,
/// so any chain with A ≤ 7·10⁵ fits.
const PATIENCE: u64 = 50_000_000;

/// A candidate and its T.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub g: u64,
    pub quotients: u64,
}

/// The two ends of a chain.
#[derive(Default)]
pub(crate) struct Chain {
    pub first: Vec<Link>,
    /// How many links lie between the ends.
    pub skipped: u64,
    pub last: VecDeque<Link>,
    /// Whether the last link is the answer, and not just where patience ran out.
    pub is_complete: bool,
}

impl Chain {
    /// The chain for `values`, of which there are some, where `total` is k + S.
    pub fn follow(values: &[u32], total: u64) -> Self {
        let n = values.len() as u64;
        let min = values.iter().min().map_or(1, |&a| u64::from(a));
        let max = values.iter().max().map_or(1, |&a| u64::from(a));
        let sorted = Sorted::new(values.to_vec());
        let by_division = |g| values.iter().map(|&a| u64::from(a).div_ceil(g)).sum();
        let by_ranks = |g| {
            let below_all = min.div_ceil(g);
            let above = |j| n - u64::from(sorted.index().rank((j * g) as u32));
            below_all * n + (below_all..max.div_ceil(g)).map(above).sum::<u64>()
        };

        let mut chain = Self::default();
        let mut patience = PATIENCE;
        let answer = plain(n, total, |g| {
            let rank_cost = RANK_COST * ((max - min) / g + 1);
            patience = patience.checked_sub(rank_cost.min(n))?;
            let quotients = if rank_cost < n { by_ranks(g) } else { by_division(g) };
            chain.push(Link { g, quotients });
            Some(quotients)
        });
        chain.is_complete = answer.is_some();
        chain
    }

    fn push(&mut self, link: Link) {
        if self.first.len() < END {
            self.first.push(link);
            return;
        }
        if self.last.len() == END {
            self.last.pop_front();
            self.skipped += 1;
        }
        self.last.push_back(link);
    }
}
