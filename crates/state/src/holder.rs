//! Who holds a lock.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// Who has a lock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Holder {
    pub(crate) version: i64,
    pub(crate) id: String,
    pub(crate) who: String,
    pub(crate) process: u32,
    pub(crate) operation: String,
    pub(crate) since: Timestamp,
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { who, process, operation, since, .. } = self;
        write!(f, "{who} (process {process}, `{operation}`) since {since:.0}")
    }
}

/// Someone else has the lock.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "the environment {environment} is locked by {}; wait, or if that run is dead, use `synth env \
     unlock --env {environment}`",
    self.holder()
)]
pub struct Locked {
    pub(crate) environment: String,
    pub(crate) holder: Option<Holder>,
}

impl Locked {
    /// Who has it, and since when.
    pub fn holder(&self) -> String {
        self.holder.as_ref().map_or("a run whose lock cannot be read".to_owned(), Holder::to_string)
    }
}
