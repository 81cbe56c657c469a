//! Names each item in a way that does not depend on where it is defined.

use std::collections::{HashMap, HashSet};

use rustdoc_types::{Crate, Id, ItemEnum};

use super::link::Linked;

/// The lines of an API, one for each promise.
pub type Listing = std::collections::BTreeSet<String>;

/// The paths by which a program can name each item, the one that the listing uses first.
pub type PublicPaths = HashMap<Id, Vec<String>>;

/// A path that `released` has comes first, so that a new re-export changes no signature.
pub fn public_paths(linked: &Linked, released: &Listing) -> PublicPaths {
    let mut paths = PublicPaths::new();
    for root in &linked.roots {
        let name = linked.all.index[root].name.clone().unwrap_or_default();
        add_members(&linked.all, &[*root], &name, &mut paths);
        paths.entry(*root).or_default().push(name);
    }
    let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let words = released.iter().flat_map(|line| line.split(|c| !is_in_path(c)));
    let released: HashSet<&str> = words.map(|word| word.trim_end_matches(':')).collect();
    for own in paths.values_mut() {
        own.sort_by_key(|path| (!released.contains(&**path), path.len(), path.clone()));
        own.dedup();
    }
    paths
}

/// Adds what is in the last of `modules`. The others led to it, and are not entered again.
fn add_members(all: &Crate, modules: &[Id], prefix: &str, paths: &mut PublicPaths) {
    let item = modules.last().and_then(|id| all.index.get(id));
    let Some(ItemEnum::Module(module)) = item.map(|item| &item.inner) else { return };
    for member in module.items.iter().filter_map(|id| all.index.get(id)) {
        let (id, name) = match &member.inner {
            ItemEnum::Use(import) if import.is_glob => (import.id, None),
            ItemEnum::Use(import) => (import.id, Some(&import.name)),
            _ if member.name.is_none() => continue,
            _ => (Some(member.id), member.name.as_ref()),
        };
        let Some(id) = id else { continue };
        let mut path = prefix.to_owned();
        if let Some(name) = name {
            path = format!("{prefix}::{name}");
            paths.entry(id).or_default().push(path.clone());
        }
        if !modules.contains(&id) {
            add_members(all, &[modules, &[id]].concat(), &path, paths);
        }
    }
}

/// What to call an item that has no public path in the listing, given where it is defined.
///
/// Private modules are left out, since a refactoring or a new toolchain may change them.
pub fn outside_name(linked: &Linked, definition: &[String]) -> String {
    match Vec::from_iter(definition.iter().map(String::as_str))[..] {
        ["std" | "core" | "alloc", module, .., name] => format!("std::{module}::{name}"),
        ["formwork_aws", "generated", ref rest @ ..] => {
            format!("formwork_aws::{}", rest.join("::"))
        }
        [owner, .., name] if linked.crate_names.iter().any(|own| own == owner) => name.to_owned(),
        [owner, .., name] => format!("{owner}::{name}"),
        _ => definition.join("::"),
    }
}
