//! Reads JSON and YAML templates, and remembers where each value was written.

mod locate;

use std::fmt;
use std::path::Path;

use formwork::{Place, StackArtifact, Template};
use formwork_document::{Node, Problem, likely_cause};
pub(crate) use formwork_document::{Oddity, Position, Span};
use serde_json::Value;

pub(crate) use locate::Locator;

/// A template with the text that it came from.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    template: Template,
    span: Span,
}

/// Why a file could not be read as a template.
#[derive(Debug)]
pub struct ReadError {
    message: String,
    is_other_kind: bool,
}

impl ReadError {
    /// Whether the file seems to be something else altogether, rather than a damaged template.
    pub fn is_not_a_template(&self) -> bool {
        self.is_other_kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl Source {
    /// Reads a file of at most 16 MiB, in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse), or if the file cannot be read.
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let text = formwork::internal::read_text(path).map_err(|error| {
            let is_other_kind =
                error.kind() == formwork::ErrorKind::Format && !starts_like_a_template(path);
            ReadError { message: error.to_string(), is_other_kind }
        })?;
        Self::parse(&path.to_string_lossy(), text)
    }

    /// Parses JSON or YAML, whichever the text is. `name` is what findings call the file.
    ///
    /// # Errors
    ///
    /// If it is neither, is no template, nests more than 256 deep, or has over 500,000 values.
    pub fn parse(name: &str, text: String) -> Result<Self, ReadError> {
        let Node { value, span } =
            formwork_document::parse(&text).map_err(|Problem { at, message }| ReadError {
                message: format!(
                    "{}: {message}{}",
                    Place::new(name, at.line, at.column),
                    likely_cause(&text, at)
                ),
                is_other_kind: !looks_like_a_template(&text),
            })?;
        match value {
            Value::Object(root) if is_template(&root) => {
                Ok(Self { name: name.to_owned(), text, template: Template::new(root), span })
            }
            Value::Null => Err(ReadError {
                message: format!("{name}: the file is empty"),
                is_other_kind: true,
            }),
            _ => Err(ReadError {
                message: format!(
                    "{name}: this is not a CloudFormation template: it has no Resources"
                ),
                is_other_kind: true,
            }),
        }
    }

    /// A stack that an app has synthesized. Findings in it have no place.
    pub fn of_stack(stack: &StackArtifact) -> Self {
        let (text, template) = (stack.text().to_owned(), stack.template().clone());
        Self { name: stack.file_name(), text, template, span: Span::default() }
    }

    /// A template that is in no file. Findings in it have no place.
    pub fn of_template(name: &str, template: Template) -> Self {
        Self { name: name.to_owned(), text: template.to_string(), template, span: Span::default() }
    }

    /// What findings call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, with every line ending in `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The template, with short tags such as `!Ref` in their long form.
    pub fn template(&self) -> &Template {
        &self.template
    }

    pub(crate) fn span(&self) -> &Span {
        &self.span
    }
}

/// Any JSON or YAML, such as a cloud-config or an SSM document within a template.
pub(crate) fn parse_value(text: &str) -> Option<Value> {
    formwork_document::parse(text).ok().map(|node| node.value)
}

fn is_template(root: &serde_json::Map<String, Value>) -> bool {
    let is_resource = |(name, entry): (&String, &Value)| {
        name.starts_with("Fn::") || entry.get("Type").is_some() || entry.get("Properties").is_some()
    };
    let resources = root.get("Resources").and_then(Value::as_object);
    root.contains_key("AWSTemplateFormatVersion")
        || resources.is_some_and(|all| all.is_empty() || all.iter().any(is_resource))
}

fn looks_like_a_template(text: &str) -> bool {
    let has_resources = text.starts_with("Resources:")
        || text.contains("\nResources:")
        || text.contains("\"Resources\"");
    text.contains("AWSTemplateFormatVersion") || (has_resources && text.contains("AWS::"))
}

/// For a file that is too large or not text.
fn starts_like_a_template(path: &Path) -> bool {
    use std::io::Read;
    let mut start = Vec::new();
    let _ = std::fs::File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut start));
    start.retain(|&byte| byte != 0);
    looks_like_a_template(&String::from_utf8_lossy(&start))
}

/// A JSON or YAML template file, to add to a stack.
pub fn include(path: impl AsRef<Path>) -> Result<formwork::Include, ReadError> {
    Ok(formwork::Include::new(Source::read(path.as_ref())?.template().clone()))
}
