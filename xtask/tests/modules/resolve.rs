//! Follows a path, through any imports and re-exports, to the module that defines the item.

use crate::read::{Modules, Segments};

/// No chain of re-exports is longer, unless it is a loop.
const MAX_HOPS: usize = 6;

/// An item, and the module that defines it.
pub struct Definition {
    pub module: Segments,
    pub name: String,
}

/// `None` for a module, a local name, or an item of another crate.
pub fn definition(modules: &Modules, from: &[String], path: &[String]) -> Option<Definition> {
    follow(modules, from, path, MAX_HOPS)
}

fn follow(modules: &Modules, from: &[String], path: &[String], hops: usize) -> Option<Definition> {
    let (first, rest) = path.split_first()?;
    match first.as_str() {
        "crate" => return follow(modules, &from[..1], rest, hops),
        "self" => return follow(modules, from, rest, hops),
        "super" => return follow(modules, from.split_last()?.1, rest, hops),
        _ => {}
    }
    let child = [from, &path[..1]].concat();
    if !rest.is_empty() && modules.contains_key(&child) {
        return follow(modules, &child, rest, hops);
    }
    let module = modules.get(from)?;
    // A function may share its name with a module, and only a type has anything below it.
    if module.defined.contains(first) && (rest.is_empty() || first.starts_with(char::is_uppercase))
    {
        return Some(Definition { module: from.to_vec(), name: first.clone() });
    }
    let hops = hops.checked_sub(1)?;
    let imports = module.imports.iter().filter(|import| import.name == *first);
    let imported = imports.map(|import| [&import.path, rest].concat());
    let globbed = module.globs.iter().map(|glob| [glob, path].concat());
    imported.chain(globbed).find_map(|path| follow(modules, from, &path, hops))
}
