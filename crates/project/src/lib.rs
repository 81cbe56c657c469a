//! A user's project: its `Formwork.toml`, its environments, its app and its snapshots.
//!
//! This crate is a part of `synth`, and its API may change in any release. It prints nothing.

mod app;
mod environment;
mod error;
mod library;
mod project;
pub mod scaffold;
mod scratch;
pub mod search;
mod snapshots;
mod stacks;
mod watch;

pub use app::{App, Program};
pub use environment::{BACKEND_VARIABLE, Environment};
pub use error::Error;
pub use library::Library;
pub use project::{Project, Settings};
pub use snapshots::{Snapshot, Snapshots, Stale};
pub use stacks::{chosen_stack, named_stack};
pub use watch::Watcher;
