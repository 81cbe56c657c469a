//! The AWS managed policies that a template names.

use std::collections::HashMap;

use formwork_aws::managed_policies::{Lookup, find};
use formwork_model::{Model, is_symbol};
use serde_json::Value;

/// The properties, of any type, that hold the ARN of a policy or a list of those.
const PROPERTIES: [&str; 4] =
    ["ManagedPolicyArns", "ManagedPolicies", "PermissionsBoundary", "Policies"];
/// What finding the nearest name costs, in the evaluator's measure.
const LOOKUP_COST: usize = 10_000;

pub(crate) struct ManagedPolicy<'a> {
    /// The logical ID of the resource that names it.
    pub(crate) user: &'a str,
    pub(crate) value: &'a Value,
    /// With its path, as it is written.
    pub(crate) name: String,
    pub(crate) lookup: Lookup,
}

pub(crate) fn managed_policies<'a>(model: &Model<'a>) -> Vec<ManagedPolicy<'a>> {
    let (evaluator, mut found) = (&model.evaluator, Vec::new());
    let mut lookups = HashMap::new();
    for resource in model.template.resources() {
        let mut values = Vec::new();
        for written in PROPERTIES.iter().filter_map(|key| resource.property(key)) {
            match evaluator.resolve(written) {
                Some(Value::Array(items)) => {
                    values.extend(items.iter().filter_map(|it| evaluator.resolve(it)))
                }
                other => values.extend(other),
            }
        }
        for value in values {
            for arn in evaluator.texts(value) {
                if let Some((_, name)) = arn.as_str().split_once(":aws:policy/")
                    && !name.contains(is_symbol)
                    && (lookups.contains_key(name) || evaluator.spend(LOOKUP_COST))
                {
                    let lookup = *lookups.entry(name.to_owned()).or_insert_with(|| find(name));
                    let user = resource.logical_id();
                    found.push(ManagedPolicy { user, value, name: name.to_owned(), lookup });
                }
            }
        }
    }
    found
}
