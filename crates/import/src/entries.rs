//! Each kind of entry, as the construct that emits it. `None` where no construct can.

use formwork::Severity;
use formwork::internal::{Catalog, one_or_many, scalar_text};
use formwork::template::{Call, Function};
use formwork_aws::schema::{self, Schema};
use serde_json::{Map, Value};

use super::code::{call, chain, literal, string};
use super::{Importer, Kind};

/// What to pass to `add`, the type of its handle's value, and calls to make on its `edit`.
pub(super) struct Entry {
    pub(super) construct: String,
    pub(super) kind: Kind,
    pub(super) edits: Vec<String>,
}

fn entry(construct: String, kind: Kind) -> Option<Entry> {
    Some(Entry { construct, kind, edits: Vec::new() })
}

/// The schema, if the typed builder can write these properties and synthesis would accept them.
pub(super) fn builder_for(body: &Value) -> Option<&'static Schema> {
    let schema = schema::find(body["Type"].as_str()?)?;
    let empty = Map::new();
    let properties = body["Properties"].as_object().unwrap_or(&empty);
    let has_setter = |key: &String| {
        schema
            .object("")
            .and_then(|own| own.field(key))
            .is_some_and(|field| field.setter != Some(""))
    };
    let is_valid = || {
        schema::Table
            .validate(schema.type_name, properties)
            .iter()
            .all(|found| found.diagnostic.severity() != Severity::Error)
    };
    (properties.keys().all(has_setter) && is_valid()).then_some(schema)
}

impl Importer<'_> {
    pub(super) fn entry(&self, section: &str, id: &str, body: &Value) -> Option<Entry> {
        let keys = body.as_object().filter(|keys| {
            section == "Conditions" || !keys.keys().any(|key| Function::supplies_entries(key))
        })?;
        match section {
            "Parameters" => self.parameter(keys),
            "Mappings" => mapping(keys),
            "Conditions" => entry(call("Condition::new", &[self.predicate(body)?]), Kind::Json),
            "Rules" => self.rule(keys),
            "Resources" => self.resource(id, body),
            _ => self.output(keys),
        }
    }

    fn parameter(&self, keys: &Map<String, Value>) -> Option<Entry> {
        let (start, kind) = match keys.get("Type")?.as_str()? {
            "String" => ("string()".to_owned(), Kind::Text),
            "Number" => ("number()".to_owned(), Kind::Integer),
            "CommaDelimitedList" => ("list()".to_owned(), Kind::List),
            name if name.contains("List") => (call("list_of_type", &[string(name)]), Kind::List),
            name => (call("of_type", &[string(name)]), Kind::Text),
        };
        let setting = |(key, value): (&String, &Value)| match (key.as_str(), value) {
            ("Default", Value::String(_)) if kind == Kind::Text => {
                call("default", &[literal(value)])
            }
            ("Default", Value::Number(number)) if kind == Kind::Integer && number.is_i64() => {
                call("default", &[literal(value)])
            }
            ("Description" | "AllowedPattern" | "ConstraintDescription", Value::String(text)) => {
                call(&super::code::variable(key), &[string(text)])
            }
            ("AllowedValues", Value::Array(_)) => call("allowed_values", &[self.any(value)]),
            ("NoEcho", Value::Bool(true)) => "no_echo()".to_owned(),
            _ => call("set", &[string(key), self.any(value)]),
        };
        let settings = Vec::from_iter(keys.iter().filter(|(key, _)| *key != "Type").map(setting));
        entry(chain(&format!("Parameter::{start}"), &settings), kind)
            .filter(|_| !keys.values().any(Value::is_object))
    }

    fn rule(&self, keys: &Map<String, Value>) -> Option<Entry> {
        let test =
            |value: &Value| self.predicate(value).unwrap_or_else(|| self.fitting(value, &[]));
        let mut calls = Vec::from_iter(
            keys.get("RuleCondition").map(|condition| call("when", &[test(condition)])),
        );
        let assertions = keys
            .get("Assertions")?
            .as_array()
            .filter(|all| !all.is_empty() && keys.len() == calls.len() + 1)?;
        for each in assertions {
            calls.push(call(
                "assert",
                &[test(each.get("Assert")?), string(each["AssertDescription"].as_str()?)],
            ));
        }
        entry(chain("Rule::new()", &calls), Kind::Json)
    }

    fn output(&self, keys: &Map<String, Value>) -> Option<Entry> {
        let setting = |(key, value): (&String, &Value)| match key.as_str() {
            "Description" => Some(call("description", &[string(value.as_str()?)])),
            "Export" if value.as_object()?.len() == 1 => {
                Some(call("export", &[self.text(value.get("Name")?)]))
            }
            "Condition" => {
                Some(call("condition", &[self.variable("Conditions", value.as_str()?)?.0]))
            }
            _ => None,
        };
        let settings = keys
            .iter()
            .filter(|(key, _)| *key != "Value")
            .map(setting)
            .collect::<Option<Vec<_>>>()?;
        entry(chain(&call("Output::new", &[self.text(keys.get("Value")?)]), &settings), Kind::Json)
    }

    fn resource(&self, id: &str, body: &Value) -> Option<Entry> {
        let (type_name, properties) = (body["Type"].as_str()?, &body["Properties"]);
        if Call::of(properties).is_some() || !(properties.is_object() || properties.is_null()) {
            return None;
        }
        let properties = properties.as_object().into_iter().flatten();
        let construct = match schema::find(type_name).filter(|_| self.typed.contains(id)) {
            Some(schema) => {
                let setter = |(key, value): (&String, &Value)| {
                    let field = schema.object("")?.field(key)?;
                    Some(call(
                        &super::code::setter(field),
                        &[self.shaped(value, field.shape, schema)],
                    ))
                };
                chain(
                    &format!("{}::new()", schema.rust_type),
                    &properties.map(setter).collect::<Option<Vec<_>>>()?,
                )
            }
            None => {
                let calls =
                    properties.map(|(key, value)| call("set", &[string(key), self.any(value)]));
                chain(&call("RawResource::new", &[string(type_name)]), &Vec::from_iter(calls))
            }
        };
        let attributes =
            body.as_object()?.iter().filter(|(key, _)| *key != "Type" && *key != "Properties");
        let edits = attributes.flat_map(|(key, value)| {
            self.edits(key, value)
                .unwrap_or_else(|| vec![call("set_attribute", &[string(key), self.any(value)])])
        });
        Some(Entry { construct, kind: Kind::Text, edits: edits.collect() })
    }

    fn edits(&self, key: &str, value: &Value) -> Option<Vec<String>> {
        let one = |name: &str, argument: String| Some(vec![call(name, &[argument])]);
        match (key, value) {
            ("Condition", Value::String(name)) => {
                one("condition", self.variable("Conditions", name)?.0)
            }
            ("DeletionPolicy" | "UpdateReplacePolicy", Value::String(policy))
                if ["Delete", "Retain", "Snapshot"].contains(&policy.as_str()) =>
            {
                one(&super::code::variable(key), format!("policy::Removal::{policy}"))
            }
            ("DependsOn", _) => {
                let needed = |name: &Value| {
                    Some(call(
                        "depends_on",
                        &[self
                            .template
                            .resource(name.as_str()?)
                            .and_then(|own| self.variable("Resources", own.logical_id()))?
                            .0],
                    ))
                };
                one_or_many(Some(value)).iter().map(needed).collect()
            }
            ("Metadata", Value::Object(entries)) => Some(
                entries
                    .iter()
                    .map(|(key, value)| call("metadata", &[string(key), self.any(value)]))
                    .collect(),
            ),
            _ => None,
        }
    }
}

fn mapping(rows: &Map<String, Value>) -> Option<Entry> {
    let mut cells = Vec::new();
    for (row, columns) in rows {
        let columns = columns.as_object().filter(|columns| !columns.is_empty())?;
        cells.extend(columns.iter().map(|(column, value)| (row, column, value)));
    }
    let is_text = cells.iter().all(|(.., value)| value.is_string());
    let cell = |(row, column, value): &(&String, &String, &Value)| {
        let value = match value {
            _ if is_text => literal(value),
            Value::Array(items) if items.iter().all(|item| scalar_text(item).is_some()) => call(
                "json!",
                &[super::code::around("[", &Vec::from_iter(items.iter().map(literal)), "]")],
            ),
            _ => call("json!", &[scalar_text(value).map(|_| literal(value))?]),
        };
        Some(call("entry", &[string(row), string(column), value]))
    };
    let calls =
        cells.iter().map(cell).collect::<Option<Vec<_>>>().filter(|calls| !calls.is_empty())?;
    entry(chain("Mapping::new()", &calls), if is_text { Kind::Text } else { Kind::Json })
}
