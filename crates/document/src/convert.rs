//! Writes a template as YAML that reads back as the same values, in the same order.

use std::borrow::Cow;

use formwork::Template;
use formwork::template::{Call, Function, Intrinsic};
use serde_json::Value;

use crate::write::{block, float, inline};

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
    let value = match short_form(value) {
        Some((function, argument)) => {
            *yaml += &format!(" !{}", function.name().trim_start_matches(Function::Other.name()));
            argument
        }
        None => Cow::Borrowed(value),
    };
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

/// The function and the argument, if a call can be written with a tag.
fn short_form(value: &Value) -> Option<(Function, Cow<'_, Value>)> {
    use Function::{ForEach, GetAtt, ImportValue, Other, Rain, Transform};

    let Call { function, argument, .. } = Call::of(value)?;
    // A tag makes a scalar text, and two tags cannot stand together.
    let fits = argument.is_array() || (argument.is_string() && function != GetAtt);
    if !fits || matches!(function, ImportValue | Transform | ForEach | Rain | Other) {
        return None;
    }
    match Intrinsic::of(value)? {
        Intrinsic::GetAtt { resource, attribute: Some(attribute) } if !resource.contains('.') => {
            Some((function, Cow::Owned(format!("{resource}.{attribute}").into())))
        }
        _ => Some((function, Cow::Borrowed(argument))),
    }
}
