//! The everyday faults of shape: sections, types, properties and quotas.

mod invalid_template;
mod missing_property;
mod quota_exceeded;
mod unknown_property;
mod unknown_type;
mod unknown_value;
mod value_out_of_range;
mod wrong_type;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] = &[
    &invalid_template::RULE,
    &missing_property::RULE,
    &quota_exceeded::RULE,
    &unknown_property::RULE,
    &unknown_type::RULE,
    &unknown_value::RULE,
    &value_out_of_range::RULE,
    &wrong_type::RULE,
];
