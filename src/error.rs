//! The library's error type.

use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::{fmt, io};

use crate::diagnostic::{Diagnostic, Severity};

/// What went wrong, broadly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The program has mistakes; see [`Error::diagnostics`].
    Mistakes,
    /// A file could not be read or written.
    Io,
    /// A file does not hold what it should.
    Format,
    /// A file is something else altogether, rather than a damaged template.
    NotATemplate,
    /// The environment's settings do not fit the app's type.
    Settings,
    /// Another program, such as a target's tool or the sandbox, could not be run or has failed.
    Tool,
    /// Another program was stopped: its time ran out, or the caller asked.
    Interrupted,
    /// Another program was killed, and may not have saved its work.
    Killed,
}

/// Why synthesis failed, a file could not be read or written, or a tool failed.
///
/// `Debug` prints the same text as `Display`, so it reads well when unwrapped.
///
/// That text includes the cause's. `source` gives the cause itself, such as an [`io::Error`], to
/// code that needs more than the text.
pub struct Error {
    kind: ErrorKind,
    message: String,
    diagnostics: Vec<Diagnostic>,
    /// It is never changed, so a panic cannot leave it half changed.
    cause: AssertUnwindSafe<Option<Box<dyn std::error::Error + Send + Sync>>>,
}

impl Error {
    pub(crate) fn mistakes(diagnostics: Vec<Diagnostic>) -> Self {
        let count = diagnostics.iter().filter(|d| d.severity() == Severity::Error).count();
        let plural = if count == 1 { "" } else { "s" };
        let message = format!("synthesis stopped at {count} mistake{plural}");
        error(ErrorKind::Mistakes, message, diagnostics)
    }

    pub(crate) fn format(path: &Path, problem: impl fmt::Display) -> Self {
        error(ErrorKind::Format, format!("{}: {problem}", path.display()), Vec::new())
    }

    pub(crate) fn json(path: &Path, cause: serde_json::Error) -> Self {
        error_caused_by(ErrorKind::Format, format!("{}: {cause}", path.display()), cause)
    }

    /// What went wrong, broadly.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Every mistake in the program or the file, or all that the tool said, with any warnings.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

/// An error of one of Formwork's other crates.
pub fn error(kind: ErrorKind, message: String, diagnostics: Vec<Diagnostic>) -> Error {
    Error { kind, message, diagnostics, cause: AssertUnwindSafe(None) }
}

/// An error with a `source`. The message must say all that a reader needs, the cause included.
pub fn error_caused_by(
    kind: ErrorKind,
    message: String,
    cause: impl Into<Box<dyn std::error::Error + Send + Sync>>,
) -> Error {
    Error { kind, message, diagnostics: Vec::new(), cause: AssertUnwindSafe(Some(cause.into())) }
}

/// As in "cannot read PATH: CAUSE".
pub fn io_error(verb: &str, path: &Path, cause: io::Error) -> Error {
    error_caused_by(ErrorKind::Io, format!("cannot {verb} {}: {cause}", path.display()), cause)
}

/// Any error and its causes, joined by colons. A cause that its error has quoted is left out.
pub fn describe_error(error: &dyn std::error::Error) -> String {
    let mut description = error.to_string();
    let mut outer = description.clone();
    for cause in std::iter::successors(error.source(), |&cause| cause.source()) {
        let text = cause.to_string();
        if !outer.contains(&text) {
            description.extend([": ", &text]);
        }
        outer = text;
    }
    description
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for diagnostic in &self.diagnostics {
            writeln!(f, "{diagnostic}\n")?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.cause.as_deref()?)
    }
}
