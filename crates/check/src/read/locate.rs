//! From a value in a template back to its line in the file.

use std::collections::HashMap;

use formwork::Place;
use formwork_document::{Path, Source};
use serde_json::Value;

pub(crate) struct Locator<'a> {
    source: &'a Source,
    /// By the value's address, so that nothing need carry a path around.
    paths: HashMap<*const Value, Path>,
}

impl<'a> Locator<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
        let mut paths = HashMap::new();
        let sections = source.template().as_map().iter();
        let mut pending: Vec<_> = sections.map(|(key, v)| (v, Path::root().key(key))).collect();
        while let Some((value, path)) = pending.pop() {
            match value {
                Value::Array(all) => pending.extend(all.iter().zip((0..).map(|i| path.index(i)))),
                Value::Object(all) => pending.extend(all.iter().map(|(key, v)| (v, path.key(key)))),
                _ => {}
            }
            paths.insert(std::ptr::from_ref(value), path);
        }
        Self { source, paths }
    }

    /// The place of a value, or of the byte at `offset` within a string.
    pub(crate) fn place(&self, value: Option<&Value>, offset: Option<usize>) -> Option<Place> {
        let path = value.and_then(|value| self.paths.get(&std::ptr::from_ref(value)));
        let path = path.cloned().unwrap_or_default();
        match offset {
            Some(offset) => self.source.place_in_string(&path, offset..offset),
            None => self.source.place(&path),
        }
    }
}
