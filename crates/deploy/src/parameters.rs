//! Which value each of a template's parameters gets.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use aws_sdk_cloudformation::types::Parameter;
use formwork::Template;
use serde_json::Value;

use crate::cloud::Live;

/// The values to send. Some are secrets, so it has no `Debug`.
pub struct Parameters(pub(crate) Vec<Parameter>);

/// A parameter that is not `given` keeps a deployed value that someone chose. One that had its
/// default follows the default, so that a change to the program is not silently left out.
pub fn parameters(
    template: &Template,
    given: &BTreeMap<String, String>,
    deployed: Option<(&Live, &Template)>,
) -> Result<Parameters> {
    let (mut chosen, mut missing) = (Vec::new(), Vec::new());
    for name in template.section("Parameters").into_iter().flat_map(|all| all.keys()) {
        let parameter = Parameter::builder().parameter_key(name);
        let has_default = default(template, name).is_some();
        let keeps = deployed.is_some_and(|(live, old)| {
            let value = live.parameters.get(name);
            value.is_some() && (!has_default || value != default(old, name).as_ref())
        });
        match given.get(name) {
            Some(value) => chosen.push(parameter.parameter_value(value).build()),
            None if keeps => chosen.push(parameter.use_previous_value(true).build()),
            None if has_default => {}
            None => missing.push(format!("--param {name}=VALUE")),
        }
    }
    ensure!(missing.is_empty(), "a parameter has no value; add {}", missing.join(" "));
    Ok(Parameters(chosen))
}

fn default(template: &Template, name: &str) -> Option<String> {
    match template.section("Parameters")?.get(name)?.get("Default")? {
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}
