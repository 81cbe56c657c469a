//! Outputs.

use formwork::template::Section;
use serde_json::{Map, Value};

use super::declaration::Declaration;
use crate::rust::Code;
use crate::scope::{Scope, Type};
use crate::values;

pub(super) fn declare(scope: &Scope, keys: &Map<String, Value>) -> Option<Declaration> {
    let mut calls = Vec::new();
    for (key, value) in keys {
        calls.push(match (key.as_str(), value) {
            ("Value", _) => continue,
            ("Description", Value::String(text)) => Code::call("description", [Code::string(text)]),
            ("Export", Value::Object(export)) if export.len() == 1 => {
                Code::call("export", [values::text(scope, export.get("Name")?)])
            }
            ("Condition", Value::String(name)) => {
                Code::call("condition", [scope.handle(Section::Conditions, name)?])
            }
            _ => return None,
        });
    }
    let constructor = Code::call("Output::new", [values::text(scope, keys.get("Value")?)]);
    Some(Declaration::new(constructor.chain(calls), Type::Json))
}
