//! Reads JSON and YAML templates, and remembers where each value was written.

mod locate;

pub use formwork_document::{Source, include};
use serde_json::Value;

pub(crate) use locate::Locator;

/// Any JSON or YAML, such as a cloud-config or an SSM document within a template.
pub(crate) fn parse_value(text: &str) -> Option<Value> {
    formwork_document::parse(text).ok().map(|node| node.value)
}
