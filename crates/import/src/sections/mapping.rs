//! Mappings.

use formwork::internal::scalar_text;
use serde_json::{Map, Value};

use super::declaration::Declaration;
use crate::rust::Code;
use crate::scope::Type;

pub(super) fn declare(rows: &Map<String, Value>) -> Option<Declaration> {
    let mut cells = Vec::new();
    for (row, columns) in rows {
        let columns = columns.as_object().filter(|columns| !columns.is_empty())?;
        cells.extend(columns.iter().map(|(column, value)| (row, column, value)));
    }
    if cells.is_empty() {
        return None;
    }
    // All the values of a mapping have one Rust type.
    let is_text = cells.iter().all(|(.., value)| value.is_string());
    let mut calls = Vec::new();
    for (row, column, value) in cells {
        let value = if is_text { Code::scalar(value) } else { Code::json(json_content(value)?) };
        calls.push(Code::call("entry", [Code::string(row), Code::string(column), value]));
    }
    let value_type = if is_text { Type::Text } else { Type::Json };
    Some(Declaration::new(Code::call("Mapping::new", []).chain(calls), value_type))
}

/// A mapping holds only scalars and lists of them.
fn json_content(value: &Value) -> Option<Code> {
    match value {
        Value::Array(items) => Some(Code::array(items.iter().map(scalar).collect::<Option<_>>()?)),
        _ => scalar(value),
    }
}

fn scalar(value: &Value) -> Option<Code> {
    scalar_text(value).is_some().then(|| Code::scalar(value))
}
