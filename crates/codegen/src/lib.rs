//! Writes typed builders from a schema: AWS's for `cargo xtask generate`, a provider's for
//! `synth bindings`.
//!
//! ```text
//! a schema ─▶ model ─▶ bind ─▶ bindings (also read back, as the published API)
//! ```
//!
//! This crate is a part of `synth`, and its API may change in any release.
#![allow(missing_docs, reason = "not public API")]

pub mod bind;
pub mod bindings;
mod error;
pub mod model;
pub mod names;
pub mod provider;

pub use error::{Error, ReadError};
