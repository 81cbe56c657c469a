//! Reads JSON and YAML templates, and remembers where each value was written.

mod locate;

use std::path::Path;

use formwork::{Error, ErrorKind, Place, StackArtifact, Template};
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

fn refusal(is_other_kind: bool, message: String) -> Error {
    let kind = if is_other_kind { ErrorKind::NotATemplate } else { ErrorKind::Format };
    formwork::internal::error(kind, message, Vec::new())
}

impl Source {
    /// Reads a file of at most 16 MiB, in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse), or if the file cannot be read.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let text = formwork::internal::read_text(path).map_err(|error| match error.kind() {
            ErrorKind::Format => refusal(!starts_like_a_template(path), error.to_string()),
            _ => error,
        })?;
        Self::parse(&path.to_string_lossy(), text)
    }

    /// Parses JSON or YAML, whichever the text is. `name` is what findings call the file.
    ///
    /// # Errors
    ///
    /// If it is neither, is no template, nests more than 256 deep, or has over 500,000 values.
    pub fn parse(name: &str, text: String) -> Result<Self, Error> {
        let Node { value, span } =
            formwork_document::parse(&text).map_err(|Problem { at, message }| {
                let (place, cause) =
                    (Place::new(name, at.line, at.column), likely_cause(&text, at));
                refusal(!looks_like_a_template(&text), format!("{place}: {message}{cause}"))
            })?;
        let problem = match value {
            Value::Object(root) if is_template(&root) => {
                return Ok(Self {
                    name: name.to_owned(),
                    text,
                    template: Template::new(root),
                    span,
                });
            }
            Value::Null => "the file is empty",
            _ => "this is not a CloudFormation template: it has no Resources",
        };
        Err(refusal(true, format!("{name}: {problem}")))
    }

    /// A stack that an app has synthesized. Findings in it have no place.
    pub fn of_stack(stack: &StackArtifact) -> Self {
        let (text, template) = (stack.text().to_owned(), stack.template().clone());
        Self { name: stack.file_name(), text, template, span: Span::default() }
    }

    /// A template that is in no file. Findings in it have no place.
    #[doc(hidden)]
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

    /// The first key that is written twice, of which one value is lost.
    #[doc(hidden)]
    pub fn repeated_key(&self) -> Option<(&str, Place)> {
        let mut pending = vec![&self.span];
        while let Some(span) = pending.pop() {
            for (at, oddity) in &span.oddities {
                if let Oddity::DuplicateKey(key, _) = oddity {
                    return Some((key, Place::new(&self.name, at.line, at.column)));
                }
            }
            pending.extend(span.children.iter().rev());
        }
        None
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
pub fn include(path: impl AsRef<Path>) -> Result<formwork::Include, Error> {
    Ok(formwork::Include::new(Source::read(path.as_ref())?.template().clone()))
}
