use std::marker::PhantomData;

use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::expr::properties::Properties;
use crate::expr::term::Term;
use crate::expr::{Expr, Expression, IntoExpr, Json};
use crate::node::{HasNode, Node};
use crate::scope::{Construct, Scope};
use crate::template::Section;

/// A value of type `T` that is given at deploy time.
///
/// ```
/// use formwork::Parameter;
/// use formwork_aws::sqs::Queue;
///
/// formwork::testing::synth_stack(|stack| {
///     let delay = stack.add("Delay", Parameter::number().default(5).range(0, 900));
///     stack.add("Jobs", Queue::new().delay_seconds(delay));
/// });
/// ```
#[must_use]
pub struct Parameter<T> {
    body: Properties,
    is_list: bool,
    of: PhantomData<fn() -> T>,
}

impl Parameter<String> {
    /// A `String`.
    pub fn string() -> Self {
        Self::of_type("String")
    }

    /// A string of an AWS type, such as `AWS::EC2::Image::Id` or
    /// `AWS::SSM::Parameter::Value<String>`.
    pub fn of_type(type_name: &str) -> Self {
        Self::new(type_name, false)
    }

    /// Limits the number of characters.
    pub fn length(self, min: u32, max: u32) -> Self {
        self.set("MinLength", min).set("MaxLength", max)
    }
}

impl Parameter<i64> {
    /// A `Number`.
    pub fn number() -> Self {
        Self::new("Number", false)
    }

    /// Limits the value, both ends included.
    pub fn range(self, min: i64, max: i64) -> Self {
        self.set("MinValue", min).set("MaxValue", max)
    }
}

impl Parameter<Vec<String>> {
    /// A `CommaDelimitedList`.
    pub fn list() -> Self {
        Self::list_of_type("CommaDelimitedList")
    }

    /// A list of an AWS type, such as `List<AWS::EC2::Subnet::Id>`.
    pub fn list_of_type(type_name: &str) -> Self {
        Self::new(type_name, true)
    }
}

impl<T> Parameter<T> {
    fn new(type_name: &str, is_list: bool) -> Self {
        Self { body: Properties::new().with::<Json>("Type", type_name), is_list, of: PhantomData }
    }

    /// The value if none is given. It must be a literal.
    pub fn default(self, value: impl IntoExpr<T>) -> Self {
        let value = value.into_expr();
        let Some(Value::Array(items)) = value.to_literal() else {
            return self.set("Default", value);
        };
        let items: Vec<String> = items
            .iter()
            .map(|item| item.as_str().map_or_else(|| item.to_string(), str::to_owned))
            .collect();
        match items.iter().find(|item| item.contains(',')) {
            Some(item) => {
                let problem = format!("{item:?} has a comma, which would split it in two");
                self.set("Default", Expr::<Json>::invalid(problem))
            }
            None => self.set("Default", items.join(",")),
        }
    }

    /// Says what the value is for.
    pub fn description(self, text: &str) -> Self {
        self.set("Description", text)
    }

    /// Limits the value, or each item of a list, to these.
    pub fn allowed_values(self, values: impl IntoExpr<Vec<Json>>) -> Self {
        self.set("AllowedValues", values.into_expr())
    }

    /// Limits the value, or each item of a list, to a regular expression.
    pub fn allowed_pattern(self, pattern: &str) -> Self {
        self.set("AllowedPattern", pattern)
    }

    /// What to tell someone whose value is refused.
    pub fn constraint_description(self, text: &str) -> Self {
        self.set("ConstraintDescription", text)
    }

    /// Hides the value from the console and from the API.
    pub fn no_echo(self) -> Self {
        self.set("NoEcho", true)
    }

    /// Sets any other key, such as `MinValue` alone.
    pub fn set(mut self, key: &str, value: impl Expression) -> Self {
        self.body.set(key.to_owned().into(), value.expr().term);
        self
    }
}

impl<T> Construct for Parameter<T> {
    type Output = ParameterHandle<T>;

    fn build(self, scope: &mut Scope<'_>) -> ParameterHandle<T> {
        for (key, value) in &self.body.0 {
            if value.to_literal().is_none() && !matches!(value, Term::Invalid(_)) {
                let problem = format!("a parameter's {key} must be a literal");
                scope.report(Diagnostic::error("invalid-value", problem));
            }
        }
        let node = scope.declare_entry(Section::Parameters, self.body.into_term());
        ParameterHandle { node, is_list: self.is_list, of: PhantomData }
    }
}

/// Stands for a [`Parameter`]'s value.
pub struct ParameterHandle<T> {
    node: Node,
    is_list: bool,
    of: PhantomData<fn() -> T>,
}

impl<T> Expression for ParameterHandle<T> {
    type Type = T;

    fn expr(self) -> Expr<T> {
        Expr::from_term(Term::Reference { node: self.node, attribute: None, is_list: self.is_list })
    }
}

impl<T> std::fmt::Debug for ParameterHandle<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.expr().fmt(f)
    }
}

impl<T> Copy for ParameterHandle<T> {}

impl<T> Clone for ParameterHandle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> HasNode for ParameterHandle<T> {
    fn node(&self) -> Node {
        self.node
    }
}
