//! Why a call to AWS failed.

use std::error::Error;

use crate::waiter::Abandoned;

/// A call to AWS that did not succeed. Each `purpose` says what the call was for.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages name the fields")]
pub enum CallError {
    /// The service answered with an error.
    #[error("cannot {purpose}: {message} ({code})")]
    Refused { purpose: String, code: String, message: String },
    /// The credentials or the certificates of this machine are the likely cause.
    #[error("cannot {purpose}: {advice}")]
    Setup { purpose: String, advice: String, source: Box<dyn Error + Send + Sync> },
    /// The run was stopped before the answer came.
    #[error("cannot {purpose}")]
    Abandoned { purpose: String, source: Abandoned },
    /// No answer came, or none that could be read.
    #[error("cannot {purpose}")]
    NoReply { purpose: String, source: Box<dyn Error + Send + Sync> },
}

impl CallError {
    /// Whether the service's own message has these words. Some refusals have no code of their own.
    pub fn says(&self, words: &str) -> bool {
        matches!(self, Self::Refused { message, .. } if message.contains(words))
    }
}

/// An error, then its cause, then the cause of that.
pub fn causes<'a>(
    error: &'a (dyn Error + 'static),
) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| error.source())
}
