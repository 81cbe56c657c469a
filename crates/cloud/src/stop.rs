//! The flag that ends a run early.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

/// Asks a run to save its state, let go of its lock and end. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<OnceLock<Instant>>);

impl Stop {
    /// Sets the flag, from any thread.
    pub fn request(&self) {
        self.0.get_or_init(Instant::now);
    }

    /// Whether the flag is set.
    pub fn is_requested(&self) -> bool {
        self.requested_at().is_some()
    }

    /// When it was set.
    pub fn requested_at(&self) -> Option<Instant> {
        self.0.get().copied()
    }
}
