//! Shares a list of jobs among the processor's cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// `job` of each item, in their order. `workers` threads take the items from first to last.
pub fn map<'a, T: Sync, R: Send + Sync>(
    workers: usize,
    items: &'a [T],
    job: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    share(workers, items.len(), &|i| _ = results[i].set(job(&items[i])));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Not generic, so that the code for threads is compiled once.
fn share(workers: usize, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&i| i < jobs).for_each(job);
    };
    thread::scope(|scope| {
        for _ in 1..workers.min(jobs) {
            scope.spawn(work);
        }
        work();
    });
}
