//! The version that every stored format carries.

use crate::error::FormatError;

/// Refuses a format version other than `known`, before anything else of the file is believed.
pub(crate) fn check_version(version: Option<i64>, known: i64) -> Result<(), FormatError> {
    match version {
        Some(found) if found == known => Ok(()),
        Some(found) if found > known => Err(FormatError::Newer { found, known }),
        _ => Err(FormatError::NoVersion(known)),
    }
}
