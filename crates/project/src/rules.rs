//! The check's rules, by the names that a user writes.

use formwork::internal::nearest;
use formwork_check::Rule;

use crate::error::{Error, Result};

/// The rule with this name. The error offers the nearest name.
pub fn named_rule(name: &str) -> Result<&'static Rule> {
    if let Some(rule) = formwork_check::rule(name) {
        return Ok(rule);
    }
    Err(match nearest(name, formwork_check::rules().iter().map(|rule| rule.name())) {
        Some(near) => Error::MisspeltRule { name: name.to_owned(), near },
        None => Error::UnknownRule(name.to_owned()),
    })
}
