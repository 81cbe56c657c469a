use super::ConditionHandle;
use crate::expr::properties::Properties;
use crate::expr::term::Term;
use crate::expr::{IntoExpr, Json};
use crate::node::{HasNode, Node};
use crate::scope::{Construct, Scope};
use crate::template::Section;

/// A value that the deployed stack shows. [`Scope::output`] adds a plain one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Output(Properties);

impl Output {
    /// An output with this value.
    pub fn new(value: impl IntoExpr<String>) -> Self {
        Self(Properties::new().with("Value", value))
    }

    /// Says what the value is.
    pub fn description(self, text: &str) -> Self {
        Self(self.0.with::<String>("Description", text))
    }

    /// Exports the value under a name, for stacks outside the app.
    pub fn export(self, name: impl IntoExpr<String>) -> Self {
        Self(self.0.with::<Json>("Export", [("Name", name.into_expr())]))
    }

    /// Leaves the output out unless the condition holds.
    pub fn condition(self, condition: ConditionHandle) -> Self {
        Self(self.0.with_term("Condition".into(), Term::Name(condition.node())))
    }
}

impl Construct for Output {
    type Output = Node;

    fn build(self, scope: &mut Scope<'_>) -> Node {
        scope.declare_entry(Section::Outputs, self.0.into_term())
    }
}
