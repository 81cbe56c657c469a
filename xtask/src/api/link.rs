//! Joins the JSON of several crates into one, so that a re-export leads to its definition.
//!
//! rustdoc numbers the items of each crate apart, and gives only the path of another crate's item.

use std::collections::HashMap;

use anyhow::{Context, Result};
use rustdoc_types::{Crate, Id, ItemKind};
use serde_json::Value;

use super::rustdoc::Package;

/// The `crate_id` of a crate's own items.
const LOCAL_CRATE: u32 = 0;
/// How many IDs each crate has to itself.
const IDS_PER_CRATE: u32 = 1 << 24;

pub struct Linked {
    /// The items of all the crates.
    pub all: Crate,
    /// The root module of each promised crate.
    pub roots: Vec<Id>,
    /// The names of all the crates.
    pub crate_names: Vec<String>,
}

/// The ID of the item with this path and kind, in the crate that defines it.
type Definitions = HashMap<(Vec<String>, ItemKind), Id>;

pub fn link(packages: &[Package], documents: Vec<Crate>) -> Result<Linked> {
    let offsets = || (0..).map(|position| position * IDS_PER_CRATE);
    let mut definitions = Definitions::new();
    for (document, offset) in documents.iter().zip(offsets()) {
        for (id, summary) in &document.paths {
            if summary.crate_id == LOCAL_CRATE {
                definitions.insert((summary.path.clone(), summary.kind), Id(id.0 + offset));
            }
        }
    }

    let first = documents.first().context("the workspace has none of the promised packages")?;
    let mut all = Crate { index: HashMap::new(), paths: HashMap::new(), ..first.clone() };
    let mut roots = Vec::new();
    for ((document, offset), package) in documents.iter().zip(offsets()).zip(packages) {
        let new_id = |id: Id| {
            let summary = document.paths.get(&id).filter(|item| item.crate_id != LOCAL_CRATE);
            let definition =
                summary.and_then(|item| definitions.get(&(item.path.clone(), item.kind)));
            definition.copied().unwrap_or(Id(id.0 + offset))
        };
        for item in document.index.values().filter(|item| item.crate_id == LOCAL_CRATE) {
            let mut inner = serde_json::to_value(&item.inner)?;
            renumber(&mut inner, &new_id)?;
            let mut item = item.clone();
            item.id = new_id(item.id);
            item.inner = serde_json::from_value(inner)?;
            all.index.insert(item.id, item);
        }
        all.paths.extend(document.paths.iter().map(|(id, summary)| (new_id(*id), summary.clone())));
        if package.is_promised {
            roots.push(new_id(document.root));
        }
    }
    let crate_names = packages.iter().map(|package| package.name.replace('-', "_")).collect();
    Ok(Linked { all, roots, crate_names })
}

/// Every number within an item's `inner` is an ID. Lengths and constants are strings.
fn renumber(value: &mut Value, new_id: &impl Fn(Id) -> Id) -> Result<()> {
    match value {
        Value::Number(_) => *value = new_id(serde_json::from_value(value.take())?).0.into(),
        Value::Array(items) => {
            for item in items {
                renumber(item, new_id)?;
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                renumber(field, new_id)?;
            }
        }
        Value::Null | Value::Bool(_) | Value::String(_) => {}
    }
    Ok(())
}
