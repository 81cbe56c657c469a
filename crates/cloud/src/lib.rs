//! The async runtime, and sessions with AWS. State backends and deploys both stand on it.
//!
//! This crate is a part of `synth`, and its API may change in any release.

mod advice;
mod error;
mod runtime;
mod session;
mod variable;

pub use error::{CallError, causes};
pub use runtime::block_on;
pub use session::{Access, Session, SessionKey};
pub use variable::variable;
