//! The calls on the stack that add no construct.

use formwork::Template;
use formwork::template::Section;
use serde_json::Value;

use crate::rust::Code;
use crate::scope::Scope;
use crate::values;

/// The calls for every top-level key that is not a [`Section`].
pub(crate) fn stack_settings(template: &Template) -> Vec<Code> {
    let mut calls = Vec::new();
    for (key, value) in template.as_map() {
        if Section::with_key(key).is_some() {
            continue;
        }
        match (key.as_str(), value) {
            ("Description", Value::String(text)) => {
                calls.push(Code::call("stack.description", [Code::string(text)]));
            }
            ("Transform", _) => {
                for transform in template.transforms() {
                    calls.push(Code::call("stack.transform", [by_name(transform)]));
                }
            }
            ("Metadata", Value::Object(entries)) => {
                for (name, entry) in entries {
                    calls.push(Code::call("stack.metadata", [Code::string(name), by_name(entry)]));
                }
            }
            (_, Value::Object(entries)) => {
                calls.extend(entries.iter().map(|(name, entry)| raw_entry(key, name, entry)));
            }
            _ => {}
        }
    }
    calls
}

/// Sets an entry as it is written, under any top-level key.
pub(crate) fn raw_entry(key: &str, name: &str, body: &Value) -> Code {
    Code::call("stack.set_entry", [Code::string(key), Code::string(name), by_name(body)])
}

/// A value that refers to entries by their logical IDs, and uses no variable.
fn by_name(value: &Value) -> Code {
    values::any(&Scope::default(), value)
}
