//! Names for variables and arguments.

use std::collections::{HashMap, HashSet};

use formwork_codegen::names::snake;
use heck::ToSnakeCase;

/// The variables that every program has, and a word that `json!` does not read as a variable.
const RESERVED: &[&str] = &["app", "stack", "null"];

/// A name in snake case that Rust accepts: `WebServer` gives `web_server`, and `Type` `the_type`.
pub(crate) fn identifier(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_snake_case();
    // Of the names in snake case, `snake` alters only keywords and those that start with no letter.
    let is_usable = snake(&name) == name && !RESERVED.contains(&name.as_str());
    if is_usable { name } else { format!("the_{name}") }
}

/// The names that are taken so far.
#[derive(Default)]
pub(crate) struct Names {
    taken: HashSet<String>,
    /// By preferred name: the last number that was tried after it.
    numbers: HashMap<String, usize>,
}

impl Names {
    /// A name for this logical ID that no other variable has.
    pub(crate) fn allocate(&mut self, logical_id: &str) -> String {
        self.take(&identifier(logical_id))
    }

    /// The first of `name`, `name_2`, `name_3` and so on that is free.
    pub(super) fn take(&mut self, preferred: &str) -> String {
        let number = self.numbers.entry(preferred.to_owned()).or_insert(1);
        let mut name = preferred.to_owned();
        while !self.taken.insert(name.clone()) {
            *number += 1;
            name = format!("{preferred}_{number}");
        }
        name
    }
}
