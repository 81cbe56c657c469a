//! The names of blocks. A change here replaces users' live resources.

use formwork::internal::path_hash;

pub(super) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') && name.chars().all(is_allowed)
}

fn is_allowed(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || character == '-'
}

/// An ID of the stack's own is its name, if it can be. Any other path is spelled out and hashed.
pub(super) fn name(ids: &[&str]) -> String {
    match ids {
        [only] if is_identifier(only) => (*only).to_owned(),
        _ => {
            let readable = ids.join("_").replace(|c| !is_allowed(c), "_");
            let start = if is_identifier(&readable) { "" } else { "_" };
            format!("{start}{readable}_{}", path_hash(ids))
        }
    }
}
