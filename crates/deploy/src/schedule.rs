//! Runs each stack's work after the work that it needs, and independent work at once.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;

/// More would mostly be throttled.
const AT_ONCE: usize = 8;

/// Runs `work` for each index of `needs`. It gives `None` for what needed something that failed.
pub(crate) fn run<T: Send, E: Send>(
    needs: &[Vec<usize>],
    work: impl Fn(usize) -> Result<T, E> + Sync,
) -> Vec<Option<Result<T, E>>> {
    let mut results = Vec::from_iter(needs.iter().map(|_| None));
    let mut waiting = Vec::from_iter(0..needs.len());
    let mut running = 0;
    let (sender, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        loop {
            let has_succeeded = |&needed: &usize| matches!(results[needed], Some(Ok(_)));
            let ready = waiting.extract_if(.., |&mut at| needs[at].iter().all(has_succeeded));
            for at in ready.take(AT_ONCE - running) {
                running += 1;
                let (sender, work) = (sender.clone(), AssertUnwindSafe(&work));
                // A panic must still be heard of, or the loop would wait for ever.
                scope.spawn(move || sender.send((at, catch_unwind(move || work(at)))));
            }
            if running == 0 {
                return;
            }
            let Ok((at, result)) = finished.recv() else { return };
            results[at] = Some(result.unwrap_or_else(|panic| resume_unwind(panic)));
            running -= 1;
        }
    });
    results
}

#[cfg(test)]
mod tests {
    use std::sync::{Barrier, Mutex};

    use proptest::prelude::*;

    #[test]
    fn independent_work_runs_at_once() {
        let all_three = Barrier::new(3);
        let results = super::run(&[vec![], vec![], vec![]], |_| Ok::<_, ()>(all_three.wait()));
        assert_eq!(results.iter().flatten().count(), 3);
    }

    proptest! {
        #![proptest_config(testkit::seeded(64))]

        #[test]
        fn work_runs_exactly_when_all_that_it_needs_has_succeeded(
            stacks in prop::collection::vec((any::<u16>(), prop::bool::weighted(0.85)), 0..14),
        ) {
            let needs_of =
                |at: usize| Vec::from_iter((0..at).filter(|bit| stacks[at].0 >> bit & 3 == 3));
            let needs = Vec::from_iter((0..stacks.len()).map(needs_of));
            let done = Mutex::new(Vec::new());
            let results = super::run(&needs, |at| {
                let mut done = done.lock().unwrap();
                assert!(needs[at].iter().all(|needed| done.contains(needed)));
                stacks[at].1.then(|| done.push(at)).ok_or(())
            });
            prop_assert_eq!(results.len(), stacks.len());
            for (at, result) in results.iter().enumerate() {
                let may_run = needs[at].iter().all(|&needed| results[needed] == Some(Ok(())));
                prop_assert_eq!(result.is_some(), may_run);
            }
        }
    }
}
