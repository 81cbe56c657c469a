//! Answers the questions that synthesis asks about a resource type.

use formwork::Diagnostic;
use formwork::internal::{Catalog, Violation};
use serde_json::{Map, Value};

use super::table::find;
use super::{tags, validate};

/// The table, as synthesis sees it.
pub struct Table;

impl Catalog for Table {
    fn takes_tags(&self, type_name: &str) -> bool {
        find(type_name).is_some_and(|schema| schema.tags.is_some())
    }

    fn tag(
        &self,
        type_name: &str,
        properties: &mut Map<String, Value>,
        tags: Vec<(&str, Value)>,
    ) -> Result<(), Box<Diagnostic>> {
        match find(type_name).and_then(|schema| schema.tags) {
            Some((property, shape)) => tags::add(properties, property, shape, tags),
            None => Ok(()),
        }
    }

    fn validate(&self, type_name: &str, properties: &Map<String, Value>) -> Vec<Violation> {
        find(type_name).map(|schema| validate::properties(schema, properties)).unwrap_or_default()
    }
}
