//! What a rehearsal saw.

use std::fmt;

use serde::Serialize;

/// What kind of thing happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EventKind {
    /// A host came up.
    Booted,
    /// A script started.
    Started,
    /// It is waiting for a package lock, or for its turn on the host.
    Waiting,
    /// It has stopped waiting.
    Resumed,
    /// It said something about its progress.
    Progress,
    /// It sent a signal.
    Signalled,
    /// It ended well.
    Finished,
    /// A script or a resource failed.
    Failed,
    /// A resource that waits, or the stack, is complete.
    Complete,
}

/// One thing that happened.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// Seconds from the start.
    pub at: f64,
    /// The host, such as `Group-2`, if it happened on one.
    pub host: Option<String>,
    /// The logical ID of the resource, or of the one whose script it is.
    pub resource: Option<String>,
    /// What kind of thing it was.
    pub kind: EventKind,
    /// The details.
    pub message: String,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:5.1}s  {}", self.at, self.host.as_deref().unwrap_or("stack"))?;
        match &self.resource {
            Some(resource) => write!(f, "  {resource}: {}", self.message),
            None => write!(f, ": {}", self.message),
        }
    }
}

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

    /// Each host's name, with all that its scripts printed. A name is safe as a file name.
    pub fn logs(&self) -> &[(String, String)] {
        &self.logs
    }

    /// One self-contained page, with a timeline for each host.
    pub fn to_html(&self, title: &str) -> String {
        crate::report::page(self, title)
    }
}
