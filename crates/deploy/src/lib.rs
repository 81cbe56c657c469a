//! Drives CloudFormation: change sets, their events, and what made them fail.
//!
//! This crate is a part of `synth`, and its API may change in any release.

mod change_set;
mod cloud;
mod events;
mod parameters;
mod signals;
mod upload;

pub use change_set::{ChangeSet, Request, ResourceChange};
pub use cloud::{CloudFormation, Live, restore_characters};
pub use events::{Event, Failed, Interrupted, Watch};
pub use parameters::{Parameters, parameters};
pub use signals::Signals;
