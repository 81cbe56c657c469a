use crate::diagnostic::Diagnostic;
use crate::expr::properties::Properties;
use crate::expr::term::Term;
use crate::expr::{IntoExpr, Predicate};
use crate::node::Node;
use crate::scope::{Construct, Scope};
use crate::template::Section;

/// A check of parameter values that CloudFormation makes before it changes anything.
///
/// ```
/// use formwork::{Parameter, Rule, fns};
///
/// let mut app = formwork::App::new();
/// let mut stack = app.stack("Demo");
/// let stage = stack.add("Stage", Parameter::string());
/// let size = stack.add("Size", Parameter::string());
/// let rule = Rule::new()
///     .when(fns::equals(stage, "prod"))
///     .assert(fns::contains(["m7g.large", "m7g.xlarge"], size), "prod needs an m7g host");
/// stack.add("ProdSize", rule);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Rule {
    body: Properties,
    assertions: Vec<Term>,
}

impl Rule {
    /// A rule with no assertions yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Applies the rule only if `test` holds.
    pub fn when(mut self, test: impl IntoExpr<Predicate>) -> Self {
        self.body = self.body.with("RuleCondition", test);
        self
    }

    /// Refuses the deploy, with `message`, unless `test` holds.
    pub fn assert(mut self, test: impl IntoExpr<Predicate>, message: &str) -> Self {
        let assertion = Properties::new().with("Assert", test);
        self.assertions.push(assertion.with::<String>("AssertDescription", message).into_term());
        self
    }
}

impl Construct for Rule {
    type Output = Node;

    fn build(self, scope: &mut Scope<'_>) -> Node {
        if self.assertions.is_empty() {
            let problem = Diagnostic::error("missing-property", "this rule asserts nothing");
            scope.report(problem.with_help("call `assert` on it"));
        }
        let body = self.body.with_term("Assertions".into(), Term::List(self.assertions));
        scope.declare_entry(Section::Rules, body.into_term())
    }
}
