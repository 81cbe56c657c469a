//! Where each block goes in the JSON, and which of its arguments are not templates.

use formwork::Template;
use formwork::internal::{Key, Term};
use serde_json::{Map, Value, json};

use super::expression::Renderer;
use super::named::{Kind, Named};

const SECTIONS: [&str; 11] = [
    "//",
    "terraform",
    "provider",
    "variable",
    "locals",
    "data",
    "resource",
    "module",
    "moved",
    "import",
    "output",
];
/// What only CloudFormation's `Edit` methods set.
const FOREIGN: [&str; 5] =
    ["Condition", "CreationPolicy", "UpdatePolicy", "DeletionPolicy", "UpdateReplacePolicy"];

pub(super) struct Document(Value);

impl Document {
    pub(super) fn new(description: Option<&str>, required_version: Option<&str>) -> Self {
        let mut document = Self(Map::new().into());
        if let Some(text) = description {
            document.put(&["//"], text.into());
        }
        if let Some(text) = required_version {
            document.put(&["terraform", "required_version"], text.into());
        }
        document
    }

    pub(super) fn put(&mut self, path: &[&str], value: Value) {
        *self.slot(path) = value;
    }

    fn push(&mut self, path: &[&str], item: Value) {
        match self.slot(path) {
            Value::Array(items) => items.push(item),
            empty => *empty = json!([item]),
        }
    }

    fn slot(&mut self, path: &[&str]) -> &mut Value {
        path.iter().fold(&mut self.0, |table, key| {
            if !table.is_object() {
                *table = Map::new().into();
            }
            &mut table[key]
        })
    }

    pub(super) fn add(&mut self, block: &Named<'_>, renderer: &mut Renderer<'_>) {
        let (name, arguments) = (block.name.as_str(), block.member.properties);
        match block.kind {
            Kind::Resource(kind) => {
                self.put(&["resource", kind, name], with_meta(block, &[], renderer))
            }
            Kind::Data(kind) => self.put(&["data", kind, name], with_meta(block, &[], renderer)),
            Kind::Module => {
                self.put(&["module", name], with_meta(block, &["source", "version"], renderer))
            }
            Kind::Provider(provider) => self.add_provider(provider, block, renderer),
            Kind::Backend(kind) => self
                .put(&["terraform", "backend", kind], renderer.body(arguments, &|_| true).into()),
            Kind::Variable => self.put(
                &["variable", name],
                renderer.body(arguments, &|key| key != "validation").into(),
            ),
            Kind::Local => self.put(
                &["locals", name],
                renderer.body(arguments, &|_| false).remove("value").into(),
            ),
            Kind::Output => {
                if arguments.iter().any(|(key, _)| key == "Export" || key == "Condition") {
                    renderer.invalid("a Terraform output has no export and no condition");
                }
                let arguments = Vec::from_iter(
                    arguments
                        .iter()
                        .map(|(key, value)| (Key::from(key.to_lowercase()), value.clone())),
                );
                self.put(
                    &["output", name],
                    renderer.body(&arguments, &|key| key != "value").into(),
                );
            }
            Kind::Listed(section) => {
                let argument = |(key, term): &(Key, Term)| {
                    (
                        key.to_string(),
                        if key == "id" { renderer.value(term) } else { renderer.address(term) },
                    )
                };
                self.push(&[section], arguments.iter().map(argument).collect());
            }
        }
    }

    fn add_provider(&mut self, name: &str, block: &Named<'_>, renderer: &mut Renderer<'_>) {
        for key in ["source", "version"] {
            let Some(new) = block.setting(key) else { continue };
            let slot = self.slot(&["terraform", "required_providers", name, key]);
            *slot = match slot.as_str().filter(|old| *old != new) {
                Some(old) if key == "version" => format!("{old}, {new}"),
                Some(old) => {
                    renderer.invalid(format!("the provider {name} already comes from {old}"))
                }
                None => new,
            }
            .into();
        }
        let mut body =
            Map::from_iter(block.setting("alias").map(|alias| ("alias".to_owned(), alias.into())));
        body.extend(renderer.body(block.member.properties, &|_| false));
        if !body.is_empty() {
            self.push(&["provider", name], body.into());
        }
    }

    /// The sections in the usual order, then any others.
    pub(super) fn finish(self) -> Map<String, Value> {
        let Value::Object(mut rest) = self.0 else { return Map::new() };
        let mut root =
            Map::from_iter(SECTIONS.iter().filter_map(|key| rest.shift_remove_entry(*key)));
        root.extend(rest);
        root
    }
}

fn with_meta(block: &Named<'_>, literals: &[&str], renderer: &mut Renderer<'_>) -> Value {
    let mut body = renderer.body(block.member.properties, &|key| literals.contains(&key));
    for (key, term) in block.member.attributes {
        let value = match (&**key, term) {
            ("provider" | "providers", _) => renderer.address(term),
            ("lifecycle", Term::Map(arguments)) => {
                let argument = |(key, term): &(Key, Term)| {
                    let is_bare = key == "ignore_changes" || key == "replace_triggered_by";
                    (
                        key.to_string(),
                        if is_bare { renderer.address(term) } else { renderer.value(term) },
                    )
                };
                arguments.iter().map(argument).collect()
            }
            (key, _) if FOREIGN.contains(&key) => renderer
                .invalid(format!("{key} is CloudFormation's; see `lifecycle` and `count`"))
                .into(),
            _ => renderer.value(term),
        };
        body.insert(key.to_string(), value);
    }
    if body.contains_key("count") && body.contains_key("for_each") {
        renderer.invalid("a block cannot have both `count` and `for_each`");
    }
    // A construct that is waited for may also hold variables and providers, which cannot be.
    let can_be_waited_for = |node: &_| {
        let kind = renderer.positions.get(node).map(|&at| renderer.blocks[at].kind);
        matches!(kind, Some(Kind::Resource(_) | Kind::Data(_) | Kind::Module))
    };
    let needed = Vec::from_iter(
        renderer.view.depends_on(block.member.node).into_iter().filter(can_be_waited_for),
    );
    let needed = std::collections::BTreeSet::from_iter(
        needed.into_iter().map(|node| renderer.bare(node, "", None)),
    );
    if !needed.is_empty() {
        body.insert("depends_on".to_owned(), Value::from_iter(needed));
    }
    body.into()
}

/// A Terraform configuration in the shape of a template.
pub fn outline(root: &Map<String, Value>) -> Template {
    let (mut outline, mut resources) = (Map::new(), Map::new());
    let entries = |value: &Value| value.as_object().cloned().unwrap_or_default();
    let mut add = |kind: &str, blocks: &Value| {
        for (name, body) in entries(blocks) {
            resources.insert(format!("{kind}.{name}"), json!({"Type": kind, "Properties": body}));
        }
    };
    for (section, value) in root {
        match section.as_str() {
            "resource" => {
                for (kind, blocks) in entries(value) {
                    add(&kind, &blocks);
                }
            }
            "data" => {
                for (kind, blocks) in entries(value) {
                    add(&format!("data.{kind}"), &blocks);
                }
            }
            "module" => add("module", value),
            other => {
                let name = match other {
                    "variable" => "Parameters",
                    "output" => "Outputs",
                    _ => other,
                };
                outline.insert(name.to_owned(), value.clone());
            }
        }
    }
    outline.insert("Resources".to_owned(), resources.into());
    Template::new(outline)
}
