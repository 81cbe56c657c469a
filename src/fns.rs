//! CloudFormation's intrinsic functions.
//!
//! `Ref` and `Fn::GetAtt` come from a [`Handle`](crate::Handle), `Fn::Sub` from
//! [`sub!`](crate::sub), and `Fn::FindInMap` from a [`MappingHandle`](crate::MappingHandle).
//! [`call`] writes any other function.

use crate::expr::properties::Properties;
use crate::expr::term::Term;
use crate::expr::{Expr, Expression, IntoExpr, Json, Predicate, text};
use crate::node::HasNode;
use crate::sections::ConditionHandle;

fn term<T>(value: impl IntoExpr<T>) -> Term {
    value.into_expr().term
}

fn unary<T>(name: &'static str, argument: Term) -> Expr<T> {
    Expr::from_term(Term::call(name, argument))
}

fn nary<T>(name: &'static str, arguments: Vec<Term>) -> Expr<T> {
    unary(name, Term::List(arguments))
}

/// Any function, by name.
///
/// ```
/// use formwork::{fns, json};
///
/// let length = fns::call("Fn::Length", json!([1, 2])).cast::<i64>();
/// ```
pub fn call(name: &str, argument: impl Expression) -> Expr<Json> {
    Expr::from_term(Term::call(name.to_owned(), argument.expr().term))
}

/// `Ref` by logical ID, for something that has no handle, such as a resource made by a transform.
pub fn reference(logical_id: &str) -> Expr<String> {
    unary("Ref", term::<String>(logical_id))
}

/// `Fn::GetAtt` by logical ID, for something that has no handle.
pub fn get_att(logical_id: &str, attribute: &str) -> Expr<String> {
    unary("Fn::GetAtt", term::<Json>([logical_id, attribute]))
}

/// The pieces one after another, as [`sub!`](crate::sub) would write them.
pub fn concat(pieces: impl IntoIterator<Item = impl IntoExpr<String>>) -> Expr<String> {
    Expr::from_term(text::concat(pieces.into_iter().map(term).collect()))
}

/// `Fn::Join`.
pub fn join(separator: &str, items: impl IntoExpr<Vec<String>>) -> Expr<String> {
    nary("Fn::Join", vec![term::<String>(separator), term(items)])
}

/// `Fn::Split`.
pub fn split(separator: &str, text: impl IntoExpr<String>) -> Expr<Vec<String>> {
    nary("Fn::Split", vec![term::<String>(separator), term(text)])
}

/// `Fn::Select`: the item at `index`, from 0.
pub fn select<T>(index: impl IntoExpr<i64>, items: impl Expression<Type = Vec<T>>) -> Expr<T> {
    let (index, items) = (term(index), items.expr().term);
    if let (Term::Number(index), Term::List(items)) = (&index, &items)
        && index.as_u64().is_none_or(|index| index >= items.len() as u64)
    {
        let problem = format!("Fn::Select asks for item {index} of a list of {}", items.len());
        return Expr::invalid(problem);
    }
    nary("Fn::Select", vec![index, items])
}

/// `Fn::Base64`.
pub fn base64(text: impl IntoExpr<String>) -> Expr<String> {
    unary("Fn::Base64", term(text))
}

/// `Fn::GetAZs`: the zones of the stack's region.
pub fn get_azs() -> Expr<Vec<String>> {
    get_azs_in("")
}

/// `Fn::GetAZs`: the zones of a region.
pub fn get_azs_in(region: impl IntoExpr<String>) -> Expr<Vec<String>> {
    unary("Fn::GetAZs", term(region))
}

/// `Fn::Cidr`: `count` blocks within `block`, each with `host_bits` bits of addresses.
pub fn cidr(
    block: impl IntoExpr<String>,
    count: impl IntoExpr<i64>,
    host_bits: impl IntoExpr<i64>,
) -> Expr<Vec<String>> {
    nary("Fn::Cidr", vec![term(block), term(count), term(host_bits)])
}

/// `Fn::ImportValue`, for an export from outside the app. Within it, just use the handle.
pub fn import_value(export_name: impl IntoExpr<String>) -> Expr<String> {
    unary("Fn::ImportValue", term(export_name))
}

/// `Fn::GetStackOutput`: an output of another stack, which need not be exported.
pub fn get_stack_output(
    stack: impl IntoExpr<String>,
    output: impl IntoExpr<String>,
) -> StackOutput {
    StackOutput(Properties::new().with("StackName", stack).with("OutputName", output))
}

/// A string expression made by [`get_stack_output`].
#[derive(Clone, Debug)]
#[must_use]
pub struct StackOutput(Properties);

impl StackOutput {
    /// The other stack's region, if it is not this one's.
    pub fn region(self, region: impl IntoExpr<String>) -> Self {
        Self(self.0.with("Region", region))
    }

    /// The role to assume to read a stack in another account.
    pub fn role_arn(self, arn: impl IntoExpr<String>) -> Self {
        Self(self.0.with("RoleArn", arn))
    }
}

impl Expression for StackOutput {
    type Type = String;

    fn expr(self) -> Expr<String> {
        unary("Fn::GetStackOutput", self.0.into_term())
    }
}

/// `Fn::If`. The first branch gives the type.
pub fn if_else<A: Expression>(
    condition: ConditionHandle,
    then: A,
    otherwise: impl IntoExpr<A::Type>,
) -> Expr<A::Type> {
    nary("Fn::If", vec![Term::Name(condition.node()), then.expr().term, term(otherwise)])
}

/// `Fn::If` with `AWS::NoValue`: the property or item is left out unless the condition holds.
pub fn only_if<A: Expression>(condition: ConditionHandle, then: A) -> Expr<A::Type> {
    if_else(condition, then, crate::pseudo::no_value())
}

/// `Fn::Equals`.
pub fn equals(left: impl IntoExpr<String>, right: impl IntoExpr<String>) -> Expr<Predicate> {
    nary("Fn::Equals", vec![term(left), term(right)])
}

/// `Fn::Not`.
pub fn not(test: impl IntoExpr<Predicate>) -> Expr<Predicate> {
    nary("Fn::Not", vec![term(test)])
}

/// `Fn::And`. Use [`list!`](crate::list) to mix conditions and tests.
pub fn and(tests: impl IntoExpr<Vec<Predicate>>) -> Expr<Predicate> {
    Expr::from_term(combine("Fn::And", term(tests)))
}

/// `Fn::Or`. Use [`list!`](crate::list) to mix conditions and tests.
pub fn or(tests: impl IntoExpr<Vec<Predicate>>) -> Expr<Predicate> {
    Expr::from_term(combine("Fn::Or", term(tests)))
}

/// CloudFormation takes from 2 to 10 operands, so fewer are unwrapped and more are nested.
fn combine(name: &'static str, tests: Term) -> Term {
    let Term::List(mut tests) = tests else { return Term::call(name, tests) };
    match tests.len() {
        0 => Term::Invalid(format!("{name} needs at least one test")),
        1 => tests.remove(0),
        2..=10 => Term::call(name, Term::List(tests)),
        _ => {
            let groups = tests.chunks(10).map(|group| combine(name, Term::List(group.to_vec())));
            combine(name, Term::List(groups.collect()))
        }
    }
}

/// `Fn::Contains`, for a [`Rule`](crate::Rule).
pub fn contains(items: impl IntoExpr<Vec<String>>, item: impl IntoExpr<String>) -> Expr<Predicate> {
    nary("Fn::Contains", vec![term(items), term(item)])
}

/// `Fn::EachMemberEquals`, for a [`Rule`](crate::Rule).
pub fn each_member_equals(
    items: impl IntoExpr<Vec<String>>,
    value: impl IntoExpr<String>,
) -> Expr<Predicate> {
    nary("Fn::EachMemberEquals", vec![term(items), term(value)])
}

/// `Fn::EachMemberIn`, for a [`Rule`](crate::Rule).
pub fn each_member_in(
    items: impl IntoExpr<Vec<String>>,
    allowed: impl IntoExpr<Vec<String>>,
) -> Expr<Predicate> {
    nary("Fn::EachMemberIn", vec![term(items), term(allowed)])
}
