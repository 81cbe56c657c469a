//! Terraform's expressions. `sub!`, and `join`, `split`, `select` and `base64` from
//! [`formwork::fns`], work here too.

use formwork::expr::Expression;
use formwork::internal::target_call;
use formwork::{Expr, IntoExpr, Json, TargetKind, json};

pub(crate) const CALL: &str = "terraform:call";
pub(crate) const CODE: &str = "terraform:code";
pub(crate) const EVERY: &str = "terraform:every";
pub(crate) const INSTANCE: &str = "terraform:instance";

/// Any of Terraform's functions, with a list of arguments.
///
/// ```
/// # use formwork_terraform::fns::call;
/// let subnet = call("cidrsubnet", formwork::json!(["10.0.0.0/16", 8, 2])).cast::<String>();
/// ```
pub fn call(function: &str, arguments: impl IntoExpr<Vec<Json>>) -> Expr<Json> {
    target_call(TargetKind::Terraform, CALL, json!([function, arguments.into_expr()]))
}

/// An expression in Terraform's own syntax. Each `{}` takes the next argument, as a value.
///
/// `code` is written as it is, so never build it from text that you do not control.
///
/// ```
/// # use formwork_terraform::fns::code;
/// let size = code("terraform.workspace == {} ? 6 : 1", ["prod"]).cast::<i64>();
/// ```
pub fn code(code: &str, arguments: impl IntoExpr<Vec<Json>>) -> Expr<Json> {
    target_call(TargetKind::Terraform, CODE, json!([code, arguments.into_expr()]))
}

/// `count.index`.
pub fn count_index() -> Expr<i64> {
    code("count.index", json!([])).cast()
}

/// `each.key`.
pub fn each_key() -> Expr<String> {
    code("each.key", json!([])).cast()
}

/// `each.value`.
pub fn each_value() -> Expr<Json> {
    code("each.value", json!([]))
}

/// A handle or an attribute, of the one instance with this index or key.
pub fn instance<V: Expression>(value: V, key: impl Expression) -> Expr<V::Type> {
    target_call(TargetKind::Terraform, INSTANCE, json!([value, key])).cast()
}

/// A handle or an attribute, of all the instances that `count` or `for_each` makes.
pub fn every<V: Expression>(value: V) -> Expr<Vec<V::Type>> {
    target_call(TargetKind::Terraform, EVERY, json!([value])).cast()
}
