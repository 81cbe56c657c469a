//! Where resources and outputs refer to other entries.

use std::collections::HashMap;

use formwork::Template;
use formwork::internal::{Target, each_reference};
use formwork::template::{Call, Section};
use serde_json::Value;

/// One place where a resource or an output uses a name.
pub(crate) struct Use<'t> {
    /// The logical ID of the resource or output.
    pub(crate) user: &'t str,
    /// The user's type, or `Output`.
    pub(crate) kind: &'t str,
    /// From the user down to the outermost call, with `*` for any list item.
    pub(crate) keys: Vec<String>,
    /// The attribute, if it reads one.
    pub(crate) attribute: Option<&'t str>,
}

/// Every use in a template, by the name that is used.
#[derive(Default)]
pub(crate) struct Uses<'t>(HashMap<&'t str, Vec<Use<'t>>>);

impl<'t> Uses<'t> {
    pub(crate) fn new(template: &'t Template) -> Self {
        let mut uses = Self::default();
        for resource in template.resources() {
            if let Some(properties) = resource.properties() {
                uses.scan(resource.logical_id(), resource.type_name(), &["Properties"], properties);
            }
            if let Some(condition) = resource.condition() {
                let (user, kind) = (resource.logical_id(), resource.type_name());
                let place = Use { user, kind, keys: vec!["Condition".to_owned()], attribute: None };
                uses.0.entry(condition).or_default().push(place);
            }
        }
        for output in template.outputs() {
            uses.scan(output.name(), Section::Outputs.noun(), &["Value"], output.value());
        }
        uses
    }

    pub(crate) fn of(&self, name: &str) -> &[Use<'t>] {
        self.0.get(name).map(Vec::as_slice).unwrap_or_default()
    }

    fn scan(&mut self, user: &'t str, kind: &'t str, keys: &[&str], value: &'t Value) {
        match value {
            _ if Call::of(value).is_some() => each_reference(value, &mut |reference| {
                let attribute = match reference.target {
                    Target::Value(attribute) => attribute,
                    Target::Condition | Target::Mapping => None,
                };
                let keys = keys.iter().map(|&key| key.to_owned()).collect();
                self.0.entry(reference.name).or_default().push(Use { user, kind, keys, attribute });
            }),
            Value::Array(items) => {
                let keys = [keys, &["*"]].concat();
                for item in items {
                    self.scan(user, kind, &keys, item);
                }
            }
            Value::Object(entries) => {
                for (key, inner) in entries {
                    self.scan(user, kind, &[keys, &[key]].concat(), inner);
                }
            }
            _ => {}
        }
    }
}
