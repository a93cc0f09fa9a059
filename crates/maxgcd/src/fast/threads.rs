//! Spreads work over the processor's cores.

use std::sync::{Mutex, OnceLock};
use std::thread;

/// With more threads than this, most would search below the answer.
const MOST: usize = 8;

/// How many threads are worth starting.
pub(super) fn available() -> u32 {
    static CORES: OnceLock<usize> = OnceLock::new();
    let cores = CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from));
    MOST.min(*cores) as u32
}

/// Does each job on a thread of its own, one of them this thread.
pub(super) fn for_each<J: Send>(jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
    if let [only] = jobs {
        return work(only);
    }
    let threads = jobs.len();
    let queue = Mutex::new(jobs.iter_mut());
    let take = || queue.lock().ok()?.next();
    let drain = || std::iter::from_fn(take).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its job in the queue for the others.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
