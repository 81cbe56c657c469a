//! What a rehearsal saw.

use crate::event::Event;

/// How a rehearsal ended.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) failure: Option<String>,
    pub(crate) events: Vec<Event>,
    pub(crate) not_rehearsed: Vec<String>,
    pub(crate) logs: Vec<(String, String)>,
}

impl Outcome {
    /// Why it failed; `None` if the stack completed and every script ended well.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// All that happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What was skipped or stood in for, and so proves nothing.
    pub fn not_rehearsed(&self) -> &[String] {
        &self.not_rehearsed
    }

    /// Each host's name, with what its scripts printed. A name is safe as a file name.
    ///
    /// Of a log over 1 MiB, the start and the end are kept.
    pub fn logs(&self) -> &[(String, String)] {
        &self.logs
    }
}
