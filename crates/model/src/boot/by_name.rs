//! Finds a resource that another names by its physical name, or by a reference.

use std::cell::OnceCell;
use std::collections::HashMap;

use formwork::TemplateResource;
use serde_json::Value;

use crate::evaluate::Evaluator;

/// The resources of one type.
pub(super) struct ByName<'e, 'a> {
    evaluator: &'e Evaluator<'a>,
    type_name: &'static str,
    /// The property that holds the physical name.
    property: &'static str,
    named: OnceCell<HashMap<String, TemplateResource<'a>>>,
}

impl<'e, 'a> ByName<'e, 'a> {
    pub(super) fn new(
        evaluator: &'e Evaluator<'a>,
        type_name: &'static str,
        property: &'static str,
    ) -> Self {
        Self { evaluator, type_name, property, named: OnceCell::new() }
    }

    pub(super) fn find(&self, name: &'a Value) -> Option<TemplateResource<'a>> {
        self.evaluator.referent(name).or_else(|| {
            let named = self.named.get_or_init(|| self.all());
            named.get(self.evaluator.text(name).as_str()).copied()
        })
    }

    fn all(&self) -> HashMap<String, TemplateResource<'a>> {
        let mut named = HashMap::new();
        for resource in self.evaluator.template().resources() {
            if resource.type_name() == self.type_name
                && let Some(name) = resource.property(self.property)
            {
                named.entry(self.evaluator.text(name).as_str().to_owned()).or_insert(resource);
            }
        }
        named
    }
}
