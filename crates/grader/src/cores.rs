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
    map_with_priority(workers, items, |_| false, job)
}

/// The same, but the items that are `slow` are taken first, so that no core ends long after the rest.
pub fn map_with_priority<'a, T: Sync, R: Send + Sync>(
    workers: usize,
    items: &'a [T],
    is_slow: impl Fn(&T) -> bool,
    job: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let (slow, quick): (Vec<usize>, Vec<usize>) =
        (0..items.len()).partition(|&i| is_slow(&items[i]));
    let order = [slow, quick].concat();
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    share(workers, &order, &|i| _ = results[i].set(job(&items[i])));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Not generic, so that the code for threads is compiled once.
fn share(workers: usize, order: &[usize], job: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.map_while(|turn| order.get(turn).copied()).for_each(job);
    };
    thread::scope(|scope| {
        for _ in 1..workers.min(order.len()) {
            scope.spawn(work);
        }
        work();
    });
}
