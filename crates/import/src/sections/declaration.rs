//! What an entry becomes.

use formwork_aws::schema::Schema;

use crate::rust::Code;
use crate::scope::Type;

/// The code for one entry.
pub(crate) struct Declaration {
    /// What is passed to `stack.add`.
    pub(crate) construct: Code,
    /// The type of the values that its handle gives.
    pub(crate) value_type: Type,
    /// The schema, if the construct is a typed builder.
    pub(crate) schema: Option<&'static Schema>,
    /// The calls to make on `stack.edit`.
    pub(crate) edits: Vec<Code>,
}

impl Declaration {
    pub(super) fn new(construct: Code, value_type: Type) -> Self {
        Self { construct, value_type, schema: None, edits: Vec::new() }
    }
}
