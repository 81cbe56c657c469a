//! Typed views of a template's entries. Each borrows, and takes whatever the entry holds.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::references::{Target, each_reference};
use super::scalar::{one_or_many, scalar_text};

/// One resource of a [`Template`](crate::Template).
#[derive(Clone, Copy, Debug)]
pub struct TemplateResource<'a> {
    pub(super) id: &'a str,
    pub(super) body: &'a Map<String, Value>,
}

impl<'a> TemplateResource<'a> {
    /// The logical ID.
    pub fn logical_id(&self) -> &'a str {
        self.id
    }

    /// The `Type`; empty if there is none.
    pub fn type_name(&self) -> &'a str {
        self.body.get("Type").and_then(Value::as_str).unwrap_or_default()
    }

    /// The whole entry: `Type`, `Properties`, policies and the rest.
    pub fn as_map(&self) -> &'a Map<String, Value> {
        self.body
    }

    /// `Properties`, which may itself be a call of a function.
    pub fn properties(&self) -> Option<&'a Value> {
        self.body.get("Properties")
    }

    /// One property.
    pub fn property(&self, name: &str) -> Option<&'a Value> {
        self.properties()?.get(name)
    }

    /// One key of its `Metadata`.
    pub fn metadata(&self, key: &str) -> Option<&'a Value> {
        self.body.get("Metadata")?.get(key)
    }

    /// The name of the condition under which it is created.
    pub fn condition(&self) -> Option<&'a str> {
        self.body.get("Condition")?.as_str()
    }

    /// `CreationPolicy`.
    pub fn creation_policy(&self) -> Option<&'a Value> {
        self.body.get("CreationPolicy")
    }

    /// `UpdatePolicy`.
    pub fn update_policy(&self) -> Option<&'a Value> {
        self.body.get("UpdatePolicy")
    }

    /// `DeletionPolicy`.
    pub fn deletion_policy(&self) -> Option<&'a Value> {
        self.body.get("DeletionPolicy")
    }

    /// `UpdateReplacePolicy`.
    pub fn update_replace_policy(&self) -> Option<&'a Value> {
        self.body.get("UpdateReplacePolicy")
    }

    /// The logical IDs in `DependsOn`.
    pub fn depends_on(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        one_or_many(self.body.get("DependsOn")).iter().filter_map(Value::as_str)
    }

    /// Every name that this resource refers to or depends on, parameters included.
    pub fn needs(&self) -> Vec<&'a str> {
        let mut names: Vec<&str> = self.depends_on().collect();
        for value in self.body.values() {
            each_reference(value, &mut |reference| {
                if matches!(reference.target, Target::Value(_)) {
                    names.push(reference.name);
                }
            });
        }
        names
    }
}

/// One parameter of a [`Template`](crate::Template).
#[derive(Clone, Copy, Debug)]
pub struct TemplateParameter<'a> {
    pub(super) name: &'a str,
    pub(super) body: &'a Value,
}

impl<'a> TemplateParameter<'a> {
    /// Its name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The `Type`; empty if there is none.
    pub fn type_name(&self) -> &'a str {
        self.body["Type"].as_str().unwrap_or_default()
    }

    /// `Default`, as text.
    pub fn default(&self) -> Option<Cow<'a, str>> {
        scalar_text(&self.body["Default"])
    }

    /// `AllowedValues`, as text. Empty if any value is allowed.
    pub fn allowed_values(&self) -> Vec<Cow<'a, str>> {
        let values = self.body["AllowedValues"].as_array().into_iter().flatten();
        values.filter_map(scalar_text).collect()
    }

    /// Whether its value is text that CloudFormation splits at commas.
    pub fn is_list(&self) -> bool {
        let type_name = self.type_name();
        type_name.contains("CommaDelimitedList") || type_name.contains("List<")
    }

    /// Whether what it is given is the name of an SSM parameter, which holds the value.
    pub fn is_from_ssm(&self) -> bool {
        self.type_name().starts_with("AWS::SSM::Parameter::Value")
    }

    /// Whether CloudFormation hides its value.
    pub fn is_no_echo(&self) -> bool {
        scalar_text(&self.body["NoEcho"]).is_some_and(|text| text.eq_ignore_ascii_case("true"))
    }
}

/// One output of a [`Template`](crate::Template).
#[derive(Clone, Copy, Debug)]
pub struct TemplateOutput<'a> {
    pub(super) name: &'a str,
    pub(super) body: &'a Value,
}

impl<'a> TemplateOutput<'a> {
    /// Its name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// `Value`; null if there is none.
    pub fn value(&self) -> &'a Value {
        &self.body["Value"]
    }

    /// The name under which it is exported, if it is.
    pub fn export_name(&self) -> Option<&'a Value> {
        self.body["Export"].get("Name")
    }
}
