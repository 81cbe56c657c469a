//! Properties that break their type's schema, as synthesis would find them.

use formwork::internal::Catalog;
use formwork::template::{Call, Function, Section};
use formwork::{Diagnostic, Template};
use formwork_aws::schema::Table;
use serde_json::{Map, Value};

use crate::finding::Finding;

pub(crate) struct SchemaFault<'a> {
    resource: &'a str,
    value: &'a Value,
    /// It names the rule that it belongs to.
    pub(crate) diagnostic: Diagnostic,
}

impl<'a> SchemaFault<'a> {
    pub(crate) fn finding(&self) -> Finding<'a> {
        Finding::of_diagnostic(&self.diagnostic).subject(self.resource).at(self.value)
    }
}

pub(crate) fn faults(template: &Template) -> Vec<SchemaFault<'_>> {
    let (mut faults, none) = (Vec::new(), Map::new());
    for (resource, entry) in template.entries(Section::Resources) {
        let properties = match &entry["Properties"] {
            call if Call::of(call).is_some() => continue,
            Value::Object(properties) => properties,
            Value::Null => &none,
            _ => continue,
        };
        let Some(type_name) = entry["Type"].as_str() else { continue };
        if Function::supplies_entries(resource) {
            continue;
        }
        for violation in Table.validate(type_name, properties) {
            let value = entry.get("Properties").map_or(entry, |all| deepest(all, &violation.path));
            faults.push(SchemaFault { resource, value, diagnostic: violation.diagnostic });
        }
    }
    faults
}

/// The deepest value on a path of keys and list indexes that is there.
pub(crate) fn deepest<'a>(mut value: &'a Value, path: &[impl AsRef<str>]) -> &'a Value {
    for key in path.iter().map(AsRef::as_ref) {
        match value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?)) {
            Some(inner) => value = inner,
            None => break,
        }
    }
    value
}
