//! Tells a template, even a damaged one, from the other files in a repository.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use formwork::template::Function;
use serde_json::{Map, Value};

/// No template that CloudFormation takes is longer.
const START_BYTES: u64 = 1 << 20;

pub(crate) fn is_template(root: &Map<String, Value>) -> bool {
    let is_resource = |(name, entry): (&String, &Value)| {
        Function::supplies_entries(name)
            || entry.get("Type").is_some()
            || entry.get("Properties").is_some()
    };
    let resources = root.get("Resources").and_then(Value::as_object);
    root.contains_key("AWSTemplateFormatVersion")
        || resources.is_some_and(|all| all.is_empty() || all.iter().any(is_resource))
}

/// For a text that does not parse.
pub(crate) fn looks_like_a_template(text: &str) -> bool {
    let has_resources = text.starts_with("Resources:")
        || ["\nResources:", "\"Resources\"", "“Resources”"].iter().any(|key| text.contains(key));
    text.contains("AWSTemplateFormatVersion") || (has_resources && text.contains("AWS::"))
}

/// For a file that cannot be read as text. Only its ASCII letters and signs count.
pub(crate) fn starts_like_a_template(path: &Path) -> bool {
    // A pipe has been read already, and opening it again would wait for another writer.
    let mut start = Vec::new();
    if !path.is_file()
        || File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start)).is_err()
    {
        return false;
    }
    start.retain(|byte| byte.is_ascii() && *byte != 0);
    looks_like_a_template(&String::from_utf8_lossy(&start))
}

/// Where a top-level key starts with a no-break space or a curly quote, as it does in a template
/// that was pasted from a web page. YAML takes both for letters.
pub(crate) fn pasted_key(root: &Value, text: &str) -> Option<usize> {
    let key = root.as_object()?.keys().find(|key| key.starts_with(['\u{a0}', '“']))?;
    text.find(key.as_str()).filter(|_| looks_like_a_template(text))
}
