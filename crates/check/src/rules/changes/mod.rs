//! Faults that exist only between two versions.

mod export_in_use;
mod replaces_stateful;
mod wait_handle_reused;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] =
    &[&export_in_use::RULE, &replaces_stateful::RULE, &wait_handle_reused::RULE];
