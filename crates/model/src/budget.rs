//! The limit on how much work one reading of a template may do.

use std::cell::Cell;

/// Counts bytes of text and steps.
#[derive(Default)]
pub(crate) struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    pub(crate) const LIMIT: usize = 32 << 20;
    /// What any step costs, beyond its bytes.
    const STEP: usize = 16;

    /// Counts a step, and gives whether there was room for it.
    pub(crate) fn spend(&self, bytes: usize) -> bool {
        self.spent.set(self.spent.get().saturating_add(bytes + Self::STEP));
        !self.has_run_out()
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.spent.get() >= Self::LIMIT
    }

    pub(crate) fn spent(&self) -> usize {
        self.spent.get()
    }
}
