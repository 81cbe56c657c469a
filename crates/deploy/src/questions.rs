//! All that the engine ever asks.

use std::fmt;

use formwork_state::Passphrase;

use crate::error::{Error, Refusal, Result};
use crate::text::counted;

/// Whoever decides for a run. Stacks that run at once may ask at once.
pub trait Questions: Sync {
    /// Whether to go on in spite of a risk.
    fn confirm(&self, risk: &Risk) -> Consent;

    /// One of an environment's passphrases. It is asked for only if something needs it.
    fn passphrase(
        &self,
        environment: &str,
        which: Passphrase,
    ) -> Result<String, Box<dyn std::error::Error + Send + Sync>>;
}

/// What could be lost by going on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants' texts name the fields")]
pub enum Risk {
    /// A deploy removes or replaces these `resources`, each named as `STACK/ID`.
    DataLoss { resources: Vec<String> },
    /// A destroy deletes these `stacks`. Each has its number of resources, if that is known.
    Destroy { environment: String, stacks: Vec<(String, Option<usize>)> },
    /// A Terraform `stack` leaves the backend that has its state.
    BackendChanged { stack: String },
    /// The last apply of a Terraform `stack` may have made things that its state lacks.
    IncompleteState { stack: String },
}

/// The reply to a confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// Go on.
    Given,
    /// Stop.
    Declined,
    /// There is nobody to ask.
    Unavailable,
    /// The run was stopped while it waited for the reply.
    Interrupted,
}

impl Consent {
    /// Fails unless consent to `risk` was given.
    pub fn require(self, risk: impl fmt::Display) -> Result<()> {
        match self {
            Self::Given => Ok(()),
            Self::Declined => Err(Refusal::Declined.into()),
            Self::Unavailable => Err(Refusal::NeedsConsent(risk.to_string()).into()),
            Self::Interrupted => Err(Error::Interrupted),
        }
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DataLoss { resources } => {
                write!(f, "data is at risk in {}", resources.join(", "))
            }
            Self::Destroy { environment, stacks } => {
                let listed = Vec::from_iter(stacks.iter().map(|(name, size)| match size {
                    Some(size) => format!("{name} ({})", counted(*size, "resource")),
                    None => name.clone(),
                }));
                write!(f, "this deletes from {environment}, with any data: {}", listed.join(", "))
            }
            Self::BackendChanged { stack } => write!(
                f,
                "{stack}'s backend has changed, so what is not in the new one is created again"
            ),
            Self::IncompleteState { stack } => write!(
                f,
                "the last apply of {stack} did not save its state in full, so this run may create \
                 things twice; if that apply ran in another checkout (see `synth env history`), \
                 run this there"
            ),
        }
    }
}
