//! Keeps the values of `NoEcho` parameters out of a stack's outputs.

use std::collections::HashSet;

use formwork::Template;
use formwork::internal::each_reference;
use formwork::template::Intrinsic;
use serde_json::{Map, Value};

use crate::outputs::hide_secrets;
use crate::redact::{REDACTED, Redactor};

/// CloudFormation hides such a parameter, but not an output that is made from it.
pub(super) fn hide_no_echo(
    template: &Template,
    outputs: &mut Map<String, Value>,
    redactor: &Redactor,
) {
    hide_secrets(outputs, redactor, |name| secret_can_reach(template, name));
    for (name, value) in outputs {
        if template.output(name).is_some_and(|output| uses_no_echo(template, output.value())) {
            *value = REDACTED.into();
        }
    }
}

fn uses_no_echo(template: &Template, value: &Value) -> bool {
    let mut uses_one = false;
    each_reference(value, &mut |reference| {
        uses_one |= template.parameter(reference.name).is_some_and(|own| own.is_no_echo());
    });
    uses_one
}

/// Through any number of resources, or from another stack. What a transform adds is unknown.
fn secret_can_reach(template: &Template, output: &str) -> bool {
    let Some(output) = template.output(output) else { return true };
    let (mut pending, mut seen) = (vec![output.value()], HashSet::new());
    while let Some(value) = pending.pop() {
        if uses_no_echo(template, value) || has_import(value) {
            return true;
        }
        each_reference(value, &mut |reference| {
            if seen.insert(reference.name) {
                pending.extend(template.resource(reference.name).and_then(|own| own.properties()));
            }
        });
    }
    !template.transforms().is_empty()
}

fn has_import(value: &Value) -> bool {
    match value {
        _ if matches!(Intrinsic::of(value), Some(Intrinsic::ImportValue(_))) => true,
        Value::Array(items) => items.iter().any(has_import),
        Value::Object(entries) => entries.values().any(has_import),
        _ => false,
    }
}
