use crate::expr::term::Term;
use crate::expr::{Expr, Expression, IntoExpr, Predicate};
use crate::node::{HasNode, Node};
use crate::scope::{Construct, Edit, Scope};
use crate::template::Section;

/// A named test of parameters, decided at deploy time.
///
/// ```
/// use formwork::{Condition, Parameter, fns};
/// use formwork_aws::sqs::Queue;
///
/// formwork::testing::synth_stack(|stack| {
///     let stage = stack.add("Stage", Parameter::string());
///     let is_prod = stack.add("IsProd", Condition::new(fns::equals(stage, "prod")));
///     let queue = stack.add("Jobs", Queue::new().delay_seconds(fns::if_else(is_prod, 60, 0)));
///     stack.edit(queue).condition(is_prod);
/// });
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Condition(Expr<Predicate>);

impl Condition {
    /// A condition that holds when `test` does.
    pub fn new(test: impl IntoExpr<Predicate>) -> Self {
        Self(test.into_expr())
    }
}

impl Construct for Condition {
    type Output = ConditionHandle;

    fn build(self, scope: &mut Scope<'_>) -> ConditionHandle {
        ConditionHandle(scope.declare_entry(Section::Conditions, self.0.term))
    }
}

/// Stands for a [`Condition`], within its own stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConditionHandle(Node);

impl<'a> Edit<'a> {
    /// Creates the resource only if the [`Condition`] holds.
    pub fn condition(&mut self, condition: ConditionHandle) -> &mut Self {
        self.attribute_term("Condition".into(), Term::Name(condition.node()))
    }
}

impl HasNode for ConditionHandle {
    fn node(&self) -> Node {
        self.0
    }
}

impl Expression for ConditionHandle {
    type Type = Predicate;

    fn expr(self) -> Expr<Predicate> {
        Expr::from_term(Term::call("Condition", Term::Name(self.0)))
    }
}
