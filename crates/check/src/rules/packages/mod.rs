//! Package commands that fail, or hang, with nobody at the keyboard.

mod apt_interactive_prompt;
mod apt_missing_yes;
mod apt_no_lock_wait;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] =
    &[&apt_interactive_prompt::RULE, &apt_missing_yes::RULE, &apt_no_lock_wait::RULE];
