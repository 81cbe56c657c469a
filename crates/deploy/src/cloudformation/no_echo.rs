//! Keeps the values of `NoEcho` parameters out of a stack's outputs.

use formwork::Template;
use formwork::internal::each_reference;
use serde_json::{Map, Value};

use crate::redact::REDACTED;

pub(crate) fn is_no_echo(parameter: &Value) -> bool {
    match &parameter["NoEcho"] {
        Value::Bool(flag) => *flag,
        Value::String(text) => text.eq_ignore_ascii_case("true"),
        _ => false,
    }
}

/// CloudFormation hides such a parameter, but not an output that is made from it.
pub(super) fn hide_no_echo(template: &Template, outputs: &mut Map<String, Value>) {
    for (name, value) in outputs {
        if output_uses_no_echo(template, name) {
            *value = REDACTED.into();
        }
    }
}

fn output_uses_no_echo(template: &Template, output: &str) -> bool {
    let entry = |section, name: &str| template.section(section).and_then(|all| all.get(name));
    let Some(output) = entry("Outputs", output) else { return false };
    let mut uses_one = false;
    each_reference(output, &mut |reference| {
        if entry("Parameters", reference.name).is_some_and(is_no_echo) {
            uses_one = true;
        }
    });
    uses_one
}
