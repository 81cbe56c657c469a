//! Resources, and their attributes such as `DependsOn`.

use formwork::TemplateResource;
use formwork::internal::one_or_many;
use formwork::template::{Call, Section};
use serde_json::{Map, Value};

use super::declaration::Declaration;
use crate::rust::Code;
use crate::scope::{Scope, Type};
use crate::{properties, values};

/// The policies that `policy::Removal` has a variant of the same name for.
const REMOVAL_POLICIES: [&str; 3] = ["Delete", "Retain", "Snapshot"];

pub(super) fn declare(scope: &Scope, resource: TemplateResource<'_>) -> Option<Declaration> {
    if resource.type_name().is_empty() {
        return None;
    }
    let properties = match resource.properties() {
        None | Some(Value::Null) => &Map::new(),
        Some(value) if Call::of(value).is_some() => return None,
        Some(value) => value.as_object()?,
    };
    let (construct, schema) = match properties::typed_builder(scope, resource, properties) {
        Some((builder, schema)) => (builder, Some(schema)),
        None => (raw_resource(scope, resource.type_name(), properties), None),
    };
    let edits = edits(scope, resource);
    Some(Declaration { construct, value_type: Type::Text, schema, edits })
}

fn raw_resource(scope: &Scope, type_name: &str, properties: &Map<String, Value>) -> Code {
    let calls = properties.iter().map(|(key, value)| set_by_key(scope, "set", key, value));
    Code::call("RawResource::new", [Code::string(type_name)]).chain(calls.collect())
}

fn edits(scope: &Scope, resource: TemplateResource<'_>) -> Vec<Code> {
    let mut edits = Vec::new();
    for (key, value) in resource.as_map() {
        if key == "Type" || key == "Properties" {
            continue;
        }
        match typed_edits(scope, key, value) {
            Some(calls) => edits.extend(calls),
            None => edits.push(set_by_key(scope, "set_attribute", key, value)),
        }
    }
    edits
}

/// `None` if the attribute has no method of its own that takes this value.
fn typed_edits(scope: &Scope, key: &str, value: &Value) -> Option<Vec<Code>> {
    Some(match (key, value) {
        ("Condition", Value::String(name)) => {
            vec![Code::call("condition", [scope.handle(Section::Conditions, name)?])]
        }
        ("DeletionPolicy", Value::String(policy)) => {
            vec![Code::call("deletion_policy", [removal_policy(policy)?])]
        }
        ("UpdateReplacePolicy", Value::String(policy)) => {
            vec![Code::call("update_replace_policy", [removal_policy(policy)?])]
        }
        ("DependsOn", _) => {
            let mut calls = Vec::new();
            for name in one_or_many(Some(value)) {
                let dependency = scope.handle(Section::Resources, name.as_str()?)?;
                calls.push(Code::call("depends_on", [dependency]));
            }
            calls
        }
        ("Metadata", Value::Object(entries)) => {
            entries.iter().map(|(key, value)| set_by_key(scope, "metadata", key, value)).collect()
        }
        _ => return None,
    })
}

fn removal_policy(name: &str) -> Option<Code> {
    REMOVAL_POLICIES.contains(&name).then(|| Code::token(format!("policy::Removal::{name}")))
}

/// `method("key", value)`
fn set_by_key(scope: &Scope, method: &str, key: &str, value: &Value) -> Code {
    Code::call(method, [Code::string(key), values::any(scope, value)])
}
