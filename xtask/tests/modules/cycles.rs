//! Finds the pairs of modules that import each other.
//!
//! A pair is two siblings, each with all that is below it, or a parent's own file and one child.

use std::collections::{BTreeMap, BTreeSet};

use crate::read::{Modules, Segments};
use crate::resolve::{Definition, definition};

/// Each pair, followed by a line for each item that ties them.
pub fn find(modules: &Modules) -> Vec<String> {
    let mut edges = BTreeMap::<(Segments, Segments), BTreeSet<String>>::new();
    for user in modules.keys() {
        for Definition { module, name } in used_by(modules, user) {
            let shared = user.iter().zip(&module).take_while(|(a, b)| a == b).count();
            let side = |path: &[String]| path[..path.len().min(shared + 1)].to_vec();
            let reason = format!("\n    {} uses {}::{name}", user.join("::"), module.join("::"));
            edges.entry((side(user), side(&module))).or_default().insert(reason);
        }
    }
    let mut cycles = Vec::new();
    for ((from, to), forward) in &edges {
        if from < to
            && let Some(back) = edges.get(&(to.clone(), from.clone()))
        {
            let reasons = String::from_iter(forward.iter().chain(back).map(String::as_str));
            let (from, to) = (from.join("::"), to.join("::"));
            cycles.push(format!("{from} and {to} import each other{reasons}"));
        }
    }
    cycles
}

fn used_by(modules: &Modules, user: &[String]) -> Vec<Definition> {
    let module = &modules[user];
    let mut used = Vec::new();
    for import in &module.imports {
        // A parent that only passes on a child's item does not use it.
        if let Some(found) = definition(modules, user, &import.path)
            && !(import.is_export && found.module.starts_with(user))
        {
            used.push(found);
        }
    }
    used.extend(module.mentions.iter().filter_map(|path| definition(modules, user, path)));
    used
}
