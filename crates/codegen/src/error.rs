//! Why bindings cannot be read or written.

/// Why a provider's bindings cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this synth did not write that file; move it, or choose another with --out")]
    ForeignFile,
    #[error("it was edited by hand")]
    Edited(#[from] ReadError),
    #[error("{provider} has no type {name}")]
    UnknownType { provider: String, name: String },
}

/// Why a file of bindings cannot be read back.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("a type has no module")]
    NoModule,
    #[error("cannot read {0:?}")]
    BadLine(String),
}
