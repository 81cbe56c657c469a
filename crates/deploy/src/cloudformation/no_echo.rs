//! Keeps the values of `NoEcho` parameters out of a stack's outputs.

use std::collections::HashSet;

use formwork::Template;
use formwork::internal::each_reference;
use formwork::template::{Call, Function};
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

/// Through any number of resources, or from outside the stack. What a transform adds is unknown.
fn secret_can_reach(template: &Template, output: &str) -> bool {
    let Some(output) = template.output(output) else { return true };
    let (mut pending, mut seen) = (vec![output.value()], HashSet::new());
    while let Some(value) = pending.pop() {
        if uses_no_echo(template, value) || reads_from_outside(template, value) {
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

/// Whether a part of it comes from another stack, a parameter store or a secrets manager.
fn reads_from_outside(template: &Template, value: &Value) -> bool {
    let mut uses_ssm = false;
    each_reference(value, &mut |reference| {
        uses_ssm |= template.parameter(reference.name).is_some_and(|own| own.is_from_ssm());
    });
    uses_ssm || has_import(value)
}

/// A function that is not known here, such as `Fn::GetStackOutput`, counts as one.
fn has_import(value: &Value) -> bool {
    let function = Call::of(value).map(|call| call.function);
    match value {
        _ if matches!(function, Some(Function::ImportValue | Function::Other)) => true,
        Value::String(text) => text.contains("{{resolve:"),
        Value::Array(items) => items.iter().any(has_import),
        Value::Object(entries) => entries.values().any(has_import),
        _ => false,
    }
}
