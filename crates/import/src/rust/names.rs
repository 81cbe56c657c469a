//! Names for variables and arguments.

use std::collections::HashSet;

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

/// The first of `name`, `name_2`, `name_3` and so on that is free.
pub(super) fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !is_free(&candidate) {
        number += 1;
        candidate = format!("{name}_{number}");
    }
    candidate
}

/// The names that variables have so far.
#[derive(Default)]
pub(crate) struct Names(HashSet<String>);

impl Names {
    /// A name for this logical ID that no other variable has.
    pub(crate) fn allocate(&mut self, logical_id: &str) -> String {
        let name = first_free(&identifier(logical_id), |name| !self.0.contains(name));
        self.0.insert(name.clone());
        name
    }
}
