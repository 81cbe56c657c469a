//! What a template's transforms may add or change, so that no tool relies on what they hide.

use formwork::Template;
use formwork::template::{Function, Section};
use serde_json::Value;

const SAM: &str = "AWS::Serverless";
/// How the names of AWS's own transforms start. Any other is a macro, which may do anything.
const KNOWN: [&str; 4] =
    [SAM, "AWS::LanguageExtensions", "AWS::SecretsManager", "AWS::CodeDeployBlueGreen"];
/// CloudFormation refuses a longer logical ID.
const MAX_ID_BYTES: usize = 255;

/// The transforms of one template.
#[derive(Clone, Copy)]
pub struct Transforms<'a> {
    template: &'a Template,
    /// Whether SAM is among them.
    pub has_sam: bool,
    /// Whether a macro of the user's, or an include, may add or rewrite whole entries.
    pub has_macro: bool,
    /// Whether a function such as `Fn::ForEach` makes entries of some section.
    pub has_loops: bool,
}

impl<'a> Transforms<'a> {
    /// Those that it declares, and those that it calls in place of entries.
    pub fn of(template: &'a Template) -> Self {
        let names = template.transforms().iter().map(|each| each.as_str().unwrap_or_default());
        let names = Vec::from_iter(names);
        let is_known = |name: &&str| KNOWN.iter().any(|known| name.starts_with(known));
        let sections = template.as_map().values().filter_map(Value::as_object);
        let keys = sections.flat_map(|section| section.keys()).chain(template.as_map().keys());
        let calls = keys.filter(|key| Function::supplies_entries(key));
        let calls = calls.filter_map(|key| Function::named(key));
        // Any other function gives a value, and changes nothing beside it.
        let is_transform = |function: &Function| {
            matches!(
                function,
                Function::ForEach | Function::Other | Function::Rain | Function::Transform
            )
        };
        let calls = Vec::from_iter(calls.filter(is_transform));
        Self {
            template,
            has_sam: names.iter().any(|name| name.starts_with(SAM)),
            has_macro: !names.iter().all(is_known)
                || calls.iter().any(|&function| function != Function::ForEach),
            has_loops: !calls.is_empty(),
        }
    }

    /// Whether there may be resources of any kind that cannot be seen.
    pub fn may_hide_resources(&self) -> bool {
        self.has_macro || self.has_loops
    }

    /// Whether something of this name may exist once the template has been processed.
    pub fn may_make(&self, name: &str) -> bool {
        // SAM and modules name what they make after the resource that it is for.
        let makes = |id: &str| {
            self.template.resource(id).map(|resource| resource.type_name()).is_some_and(|kind| {
                kind.starts_with("AWS::Serverless::") || !kind.starts_with("AWS::")
            })
        };
        let mut prefixes = (0..=name.len().min(MAX_ID_BYTES)).filter_map(|end| name.get(..end));
        self.has_loops || (self.has_sam && name.starts_with("Serverless")) || prefixes.any(makes)
    }

    /// The entries of the sections in which functions are evaluated, by name.
    pub fn entries(&self) -> impl Iterator<Item = (&'a str, &'a Value)> + use<'a> {
        let template = self.template;
        [Section::Conditions, Section::Resources, Section::Outputs]
            .into_iter()
            .flat_map(|section| template.entries(section))
            .filter(|(name, _)| !Function::supplies_entries(name))
    }
}

/// Whether a loop or a macro within this value may give names a meaning of their own.
pub fn has_inner_transform(value: &Value) -> bool {
    use Function::{ForEach, Rain, Transform};
    match value {
        Value::Array(items) => items.iter().any(has_inner_transform),
        Value::Object(entries) => entries.iter().any(|(key, inner)| {
            matches!(Function::named(key), Some(ForEach | Rain | Transform))
                || has_inner_transform(inner)
        }),
        _ => false,
    }
}
