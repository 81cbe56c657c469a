//! Independent work on every core, with results in order.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// As large as a main thread's, so that what works alone works here.
const STACK_BYTES: usize = 8 << 20;

/// How many threads share the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    /// Only the caller's.
    One,
    /// One for each core.
    All,
}

impl Threads {
    /// `All` once `amount` passes `threshold`. Below that, threads cost more than they save.
    pub fn for_work(amount: usize, threshold: usize) -> Self {
        if amount > threshold { Self::All } else { Self::One }
    }
}

/// Does `work` on each item.
pub fn map_in_parallel<T: Send, R: Send>(
    items: Vec<T>,
    threads: Threads,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    if threads == Threads::One || items.len() < 2 {
        return items.into_iter().map(work).collect();
    }
    let threads = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || Vec::from_iter(std::iter::from_fn(next).map(|(at, item)| (at, work(item))));
    let mut results = thread::scope(|scope| {
        // A helper that cannot be started leaves its share to the others.
        let start =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, drain).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut results = drain();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
