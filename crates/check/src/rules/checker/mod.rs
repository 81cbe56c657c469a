//! What gets in the way of the check itself.

mod invalid_allow;
mod too_many_conditions;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] = &[&invalid_allow::RULE, &too_many_conditions::RULE];
