//! The one async runtime, which lets all else be plain blocking code.

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};

/// Waits for a future. Any number of threads may do so at once.
pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        let built = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        built.expect("the system can start a thread")
    });
    RUNTIME.block_on(Box::pin(future))
}
