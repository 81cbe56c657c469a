//! The one way in which Formwork says that something is wrong.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::panic::Location;

use serde::{Deserialize, Serialize};

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing.
    Note,
    /// Likely to go wrong.
    Warning,
    /// Sure to go wrong.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// A position in a file: a Rust program or a template.
///
/// It may also say how far it extends. Places are compared by where they start, and nothing else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    file: std::borrow::Cow<'static, str>,
    line: u32,
    column: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extent: Option<Box<Extent>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Extent {
    end: Option<(u32, u32)>,
    bytes: Option<Range<usize>>,
}

impl Place {
    /// Lines and columns count from 1.
    pub fn new(file: impl Into<String>, line: u32, column: u32) -> Self {
        Self { file: file.into().into(), line, column, extent: None }
    }

    pub(crate) fn of(location: &'static Location<'static>) -> Self {
        let (line, column) = (location.line(), location.column());
        Self { file: location.file().into(), line, column, extent: None }
    }

    /// Says where it ends: at the position after its last character.
    #[must_use]
    pub fn with_end(mut self, line: u32, column: u32) -> Self {
        self.extent.get_or_insert_default().end = Some((line, column));
        self
    }

    /// Says which bytes of the text it covers.
    #[must_use]
    pub fn with_bytes(mut self, bytes: Range<usize>) -> Self {
        self.extent.get_or_insert_default().bytes = Some(bytes);
        self
    }

    /// The file's path, as the compiler or the user gave it.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> u32 {
        self.column
    }

    /// The line and the column after its last character.
    pub fn end(&self) -> Option<(u32, u32)> {
        self.extent.as_ref()?.end
    }

    /// The bytes that it covers in `Source::text`, which may differ from those of the file.
    pub fn bytes(&self) -> Option<Range<usize>> {
        self.extent.as_ref()?.bytes.clone()
    }

    fn start(&self) -> (&str, u32, u32) {
        (&self.file, self.line, self.column)
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start()
    }
}

impl Eq for Place {}

impl PartialOrd for Place {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Place {
    fn cmp(&self, other: &Self) -> Ordering {
        self.start().cmp(&other.start())
    }
}

impl Hash for Place {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.start().hash(state);
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// One problem: what it is, where it is, and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    rule: String,
    severity: Severity,
    message: String,
    help: Option<String>,
    subject: Option<String>,
    place: Option<Place>,
}

impl Diagnostic {
    /// A problem of the kind `rule`, a stable name such as `duplicate-id`.
    pub fn new(severity: Severity, rule: &str, message: impl Into<String>) -> Self {
        let (rule, message) = (rule.to_owned(), message.into());
        Self { rule, severity, message, help: None, subject: None, place: None }
    }

    /// A problem that stops synthesis.
    pub fn error(rule: &str, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, rule, message)
    }

    /// A problem that is reported and stops nothing.
    pub fn warning(rule: &str, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, rule, message)
    }

    /// Makes it matter more, or less.
    #[must_use]
    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// Says how to fix the problem.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Names what has the problem: a construct path or a logical ID.
    #[must_use]
    pub fn with_subject(mut self, subject: impl Into<String>) -> Self {
        self.subject = Some(subject.into());
        self
    }

    /// Says where the problem is written.
    #[must_use]
    pub fn with_place(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    /// The stable name of this kind of problem.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How to fix it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The construct path or logical ID of what has the problem.
    pub fn subject(&self) -> Option<&str> {
        self.subject.as_deref()
    }

    /// Where it is written.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.severity, self.rule, self.message)?;
        match (&self.place, &self.subject) {
            (Some(place), Some(subject)) => write!(f, "\n  --> {place}, in {subject}")?,
            (Some(place), None) => write!(f, "\n  --> {place}")?,
            (None, Some(subject)) => write!(f, "\n  --> {subject}")?,
            (None, None) => {}
        }
        match &self.help {
            Some(help) => write!(f, "\n  help: {help}"),
            None => Ok(()),
        }
    }
}
