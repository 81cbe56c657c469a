//! The variables that the program has bound so far, and their types.

use std::collections::HashMap;

use formwork::template::Section;
use formwork_aws::schema::Schema;

use crate::rust::Code;

/// The type of an expression, as far as the code must know it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Type {
    Text,
    Integer,
    Boolean,
    List,
    /// Unchecked, and accepted everywhere.
    Json,
}

impl Type {
    pub(crate) const SCALARS: &[Self] = &[Self::Text, Self::Integer, Self::Boolean];
    pub(crate) const ALL: &[Self] =
        &[Self::Text, Self::Integer, Self::Boolean, Self::List, Self::Json];
}

/// The variable that holds an entry's handle.
pub(crate) struct Variable {
    pub(crate) name: String,
    /// The type of a reference to the entry, or of a mapping's values.
    pub(crate) value_type: Type,
    /// The schema, if the entry is a resource with a typed builder.
    pub(crate) schema: Option<&'static Schema>,
}

impl Variable {
    pub(crate) fn code(&self) -> Code {
        Code::Variable(self.name.clone())
    }
}

/// The variables, by the section and logical ID of their entries.
#[derive(Default)]
pub(crate) struct Scope(HashMap<Section, HashMap<String, Variable>>);

impl Scope {
    pub(crate) fn bind(&mut self, section: Section, logical_id: &str, variable: Variable) {
        self.0.entry(section).or_default().insert(logical_id.to_owned(), variable);
    }

    pub(crate) fn get(&self, section: Section, logical_id: &str) -> Option<&Variable> {
        self.0.get(&section)?.get(logical_id)
    }

    /// A use of an entry's variable, if it has one.
    pub(crate) fn handle(&self, section: Section, logical_id: &str) -> Option<Code> {
        self.get(section, logical_id).map(Variable::code)
    }
}
