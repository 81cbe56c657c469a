use std::marker::PhantomData;

use indexmap::IndexMap;

use crate::diagnostic::Diagnostic;
use crate::expr::properties::Properties;
use crate::expr::term::Term;
use crate::expr::{Expr, Expression, IntoExpr};
use crate::node::{HasNode, Node};
use crate::scope::{Construct, Scope};
use crate::template::Section;

/// A table of literal values of type `T`, looked up by two keys at deploy time.
///
/// ```
/// use formwork::{Mapping, pseudo};
/// use formwork_aws::sqs::Queue;
///
/// formwork::testing::synth_stack(|stack| {
///     let delays = Mapping::new().entry("us-east-1", "Jobs", 5).entry("eu-west-1", "Jobs", 9);
///     let delays = stack.add("Delays", delays);
///     stack.add("Jobs", Queue::new().delay_seconds(delays.find(pseudo::region(), "Jobs")));
/// });
/// ```
#[must_use]
pub struct Mapping<T> {
    rows: IndexMap<String, Properties>,
    of: PhantomData<fn() -> T>,
}

impl<T> Mapping<T> {
    /// An empty table.
    pub fn new() -> Self {
        Self { rows: IndexMap::new(), of: PhantomData }
    }

    /// Sets one value.
    pub fn entry(mut self, row: &str, column: &str, value: impl Expression<Type = T>) -> Self {
        let row = self.rows.entry(row.to_owned()).or_default();
        row.set(column.to_owned().into(), value.expr().term);
        self
    }
}

impl<T> Default for Mapping<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Construct for Mapping<T> {
    type Output = MappingHandle<T>;

    fn build(self, scope: &mut Scope<'_>) -> MappingHandle<T> {
        let rows = self.rows.into_iter().map(|(key, row)| (key.into(), row.into_term()));
        let table = Term::Map(rows.collect());
        if table.to_literal().is_none() {
            scope.report(
                Diagnostic::error("invalid-value", "a mapping holds a deploy-time value")
                    .with_help("CloudFormation allows only literals there; use `fns::if_else`"),
            );
        }
        MappingHandle(scope.declare_entry(Section::Mappings, table), PhantomData)
    }
}

/// Stands for a [`Mapping`], within its own stack.
#[derive(Debug)]
pub struct MappingHandle<T>(Node, PhantomData<fn() -> T>);

impl<T> MappingHandle<T> {
    /// `Fn::FindInMap`.
    pub fn find(&self, row: impl IntoExpr<String>, column: impl IntoExpr<String>) -> Expr<T> {
        let arguments = vec![Term::Name(self.0), row.into_expr().term, column.into_expr().term];
        Expr::from_term(Term::call("Fn::FindInMap", Term::List(arguments)))
    }
}

impl<T> Copy for MappingHandle<T> {}

impl<T> Clone for MappingHandle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> HasNode for MappingHandle<T> {
    fn node(&self) -> Node {
        self.0
    }
}
