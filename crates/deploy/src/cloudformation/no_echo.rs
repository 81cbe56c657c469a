//! Keeps the values of `NoEcho` parameters out of a stack's outputs.

use formwork::Template;
use formwork::internal::each_reference;
use serde_json::{Map, Value};

use crate::redact::REDACTED;

/// CloudFormation hides such a parameter, but not an output that is made from it.
pub(super) fn hide_no_echo(template: &Template, outputs: &mut Map<String, Value>) {
    for (name, value) in outputs {
        if output_uses_no_echo(template, name) {
            *value = REDACTED.into();
        }
    }
}

fn output_uses_no_echo(template: &Template, output: &str) -> bool {
    let Some(output) = template.output(output) else { return false };
    let mut uses_one = false;
    each_reference(output.value(), &mut |reference| {
        uses_one |= template.parameter(reference.name).is_some_and(|own| own.is_no_echo());
    });
    uses_one
}
