//! Each section's entries, as the constructs that emit them.

mod condition;
mod declaration;
mod mapping;
mod output;
mod parameter;
mod resource;
mod rule;

use formwork::Template;
use formwork::template::{Function, Section};

use crate::order::Entry;
use crate::scope::Scope;

pub(crate) use declaration::Declaration;

/// `None` if no construct can emit the entry.
pub(crate) fn declare(
    template: &Template,
    scope: &Scope,
    entry: &Entry<'_>,
) -> Option<Declaration> {
    if !entry.is_valid {
        return None;
    }
    let keys = entry.body.as_object()?;
    match entry.section {
        Section::Conditions => condition::declare(scope, entry.body),
        // Only a condition's body may be a call.
        _ if keys.keys().any(|key| Function::supplies_entries(key)) => None,
        Section::Parameters => {
            parameter::declare(scope, template.parameter(entry.logical_id)?, keys)
        }
        Section::Mappings => mapping::declare(keys),
        Section::Rules => rule::declare(scope, keys),
        Section::Resources => resource::declare(scope, template.resource(entry.logical_id)?),
        Section::Outputs => output::declare(scope, keys),
        _ => None,
    }
}
