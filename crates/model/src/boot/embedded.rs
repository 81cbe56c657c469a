//! Documents within a template's text.

use serde_json::Value;

/// Any JSON or YAML, such as a cloud-config or an SSM document.
pub(super) fn parse_value(text: &str) -> Option<Value> {
    formwork_document::parse(text).ok().map(|node| node.value)
}
