//! Writes a template as YAML that reads back as the same values, in the same order.

use formwork::Template;
use formwork::internal::as_call;
use formwork_document::write::{block, float, inline};
use serde_json::Value;

const SHORT_TAGS: &str = "Ref Fn::And Fn::Base64 Fn::Cidr Fn::Equals Fn::FindInMap Fn::GetAtt Fn::GetAZs Fn::If Fn::Join Fn::Not \
                          Fn::Or Fn::Select Fn::Split Fn::Sub";

/// The template as YAML, with short tags such as `!Ref`, and scripts as blocks of lines.
pub fn to_yaml(template: &Template) -> String {
    let mut yaml = String::new();
    template.as_map().iter().for_each(|(key, value)| entry(key, value, 0, &mut yaml));
    yaml
}

fn entry(key: &str, value: &Value, depth: usize, yaml: &mut String) {
    let (key, margin) = (inline(key), "  ".repeat(depth));
    // A plain key may have at most 1,024 characters.
    *yaml += &if key.len() > 1000 {
        format!("{margin}? {key}\n{margin}:")
    } else {
        format!("{margin}{key}:")
    };
    node(value, depth + 1, yaml);
}

/// What follows a `:` or a `-`, to the end of its last line.
fn node(value: &Value, depth: usize, yaml: &mut String) {
    let (tag, value) = short_form(value);
    yaml.extend(tag.map(|tag| format!(" !{tag}")));
    match value.as_ref() {
        Value::String(text) => {
            *yaml += &block(text, depth).unwrap_or_else(|| format!(" {}\n", inline(text)))
        }
        Value::Array(items) if !items.is_empty() => {
            yaml.push('\n');
            for item in items {
                let mut text = String::new();
                node(item, depth + 1, &mut text);
                // A collection's first line goes beside the dash.
                let text =
                    if text.starts_with('\n') { format!(" {}", text.trim_start()) } else { text };
                *yaml += &format!("{}-{text}", "  ".repeat(depth));
            }
        }
        Value::Object(entries) if !entries.is_empty() => {
            yaml.push('\n');
            entries.iter().for_each(|(key, value)| entry(key, value, depth, yaml));
        }
        Value::Number(number) if number.is_f64() => {
            *yaml += &format!(" {}\n", float(&number.to_string()))
        }
        other => *yaml += &format!(" {other}\n"),
    }
}

/// A tag makes a scalar text, and two tags cannot stand together.
fn short_form(value: &Value) -> (Option<&str>, std::borrow::Cow<'_, Value>) {
    let short = as_call(value)
        .filter(|(name, _)| crate::shell::is_among(name, SHORT_TAGS))
        .and_then(|(name, argument)| {
            let argument = match (name, argument.as_array().map(Vec::as_slice)) {
                ("Fn::GetAtt", Some([Value::String(id), Value::String(attribute)]))
                    if !id.contains('.') =>
                {
                    std::borrow::Cow::Owned(format!("{id}.{attribute}").into())
                }
                ("Fn::GetAtt", None) => return None,
                _ if argument.is_string() || argument.is_array() => {
                    std::borrow::Cow::Borrowed(argument)
                }
                _ => return None,
            };
            Some((Some(name.trim_start_matches("Fn::")), argument))
        });
    short.unwrap_or((None, std::borrow::Cow::Borrowed(value)))
}
