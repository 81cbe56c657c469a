//! What gets in the way of the check itself.

pub(super) mod check_incomplete;
mod invalid_allow;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] = &[&invalid_allow::RULE, &check_incomplete::RULE];
