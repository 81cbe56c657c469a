//! The library's error type.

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
    /// Another program, such as Terraform or the sandbox, could not be run or has failed.
    Tool,
    /// Another program was stopped: its time ran out, or the caller asked.
    Interrupted,
    /// Another program was killed, and may not have saved its work.
    Killed,
}

/// Why synthesis failed, a file could not be read or written, or a tool failed.
///
/// `Debug` prints the same text as `Display`, so it reads well when unwrapped.
pub struct Error {
    kind: ErrorKind,
    message: String,
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    pub(crate) fn mistakes(diagnostics: Vec<Diagnostic>) -> Self {
        let count = diagnostics.iter().filter(|d| d.severity() == Severity::Error).count();
        let plural = if count == 1 { "" } else { "s" };
        let message = format!("synthesis stopped at {count} mistake{plural}");
        Self { kind: ErrorKind::Mistakes, message, diagnostics }
    }

    pub(crate) fn io(verb: &str, path: &Path, cause: &io::Error) -> Self {
        let message = format!("cannot {verb} {}: {cause}", path.display());
        Self { kind: ErrorKind::Io, message, diagnostics: Vec::new() }
    }

    pub(crate) fn format(path: &Path, problem: impl fmt::Display) -> Self {
        let message = format!("{}: {problem}", path.display());
        Self { kind: ErrorKind::Format, message, diagnostics: Vec::new() }
    }

    pub(crate) fn settings(message: String) -> Self {
        Self { kind: ErrorKind::Settings, message, diagnostics: Vec::new() }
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
    Error { kind, message, diagnostics }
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

impl std::error::Error for Error {}
