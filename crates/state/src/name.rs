//! The names of projects, environments and settings.

use crate::error::{Error, Result};

/// Refuses a name that could not be part of a file name and of a key in any store.
pub(crate) fn check_name(what: &'static str, name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let starts_well = name.starts_with(|c: char| c.is_ascii_alphanumeric());
    if name.len() > 64 || !starts_well || !name.chars().all(is_allowed) {
        return Err(Error::BadName { what, name: name.to_owned() });
    }
    Ok(())
}
