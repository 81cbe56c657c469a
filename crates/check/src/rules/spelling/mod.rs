//! Faults in how a file is written, which its values no longer show.

mod duplicate_key;
mod json_not_strict;
mod yaml_alias;
mod yaml_boolean_word;
mod yaml_leading_zero_account;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] = &[
    &duplicate_key::RULE,
    &json_not_strict::RULE,
    &yaml_alias::RULE,
    &yaml_boolean_word::RULE,
    &yaml_leading_zero_account::RULE,
];
