//! Literal syntax for untyped JSON and for mixed lists.

/// JSON that may hold deploy-time values, as an `Expr<Json>`.
///
/// A key is a string literal, or an expression in parentheses.
///
/// ```
/// use formwork::{json, pseudo};
///
/// let statement = json!({
///     "Effect": "Allow",
///     "Action": ["cloudformation:SignalResource"],
///     "Resource": pseudo::stack_id(),
/// });
/// assert_eq!(statement.to_literal(), None);
/// assert_eq!(json!({"a": [1 + 1, null]}).to_literal().unwrap().to_string(), r#"{"a":[2,null]}"#);
/// ```
#[macro_export]
macro_rules! json {
    (null) => { $crate::json!($crate::internal::serde_json::Value::Null) };
    ([$($items:tt)*]) => { $crate::__json!(@list [] $($items)*) };
    ({$($entries:tt)*}) => { $crate::__json!(@map [] $($entries)*) };
    ($value:expr $(,)?) => { $crate::expr::Expression::expr($value).cast::<$crate::Json>() };
}

/// Takes one item at a time: first as a single token tree, which may be JSON, else as Rust.
#[doc(hidden)]
#[macro_export]
macro_rules! __json {
    (@list [$($done:expr,)*]) => {
        $crate::json!(<::std::vec::Vec<$crate::Expr<$crate::Json>>>::from([$($done),*]))
    };
    (@list [$($done:expr,)*] $($item:tt),+ $(,)?) => {
        $crate::__json!(@list [$($done,)* $($crate::json!($item),)+])
    };
    (@list [$($done:expr,)*] $item:tt, $($rest:tt)*) => {
        $crate::__json!(@list [$($done,)* $crate::json!($item),] $($rest)*)
    };
    (@list [$($done:expr,)*] $item:expr $(, $($rest:tt)*)?) => {
        $crate::__json!(@list [$($done,)* $crate::json!($item),] $($($rest)*)?)
    };
    (@map [$($done:expr,)*]) => {
        $crate::json!(
            <::std::vec::Vec<(::std::string::String, $crate::Expr<$crate::Json>)>>::from(
                [$($done),*]
            )
        )
    };
    (@map [$($done:expr,)*] $($key:tt : $value:tt),+ $(,)?) => {
        $crate::__json!(@map [$($done,)* $(($key.to_string(), $crate::json!($value)),)+])
    };
    (@map [$($done:expr,)*] $key:tt : $value:tt, $($rest:tt)*) => {
        $crate::__json!(@map [$($done,)* ($key.to_string(), $crate::json!($value)),] $($rest)*)
    };
    (@map [$($done:expr,)*] $key:tt : $value:expr $(, $($rest:tt)*)?) => {
        $crate::__json!(@map [$($done,)* ($key.to_string(), $crate::json!($value)),] $($($rest)*)?)
    };
}

/// A list that mixes literals, handles and expressions. The first item gives the type.
///
/// A plain array does for items of one Rust type.
///
/// ```
/// use formwork::{Expr, list, pseudo};
///
/// let regions: Expr<Vec<String>> = list!["us-east-1", pseudo::region()];
/// ```
#[macro_export]
macro_rules! list {
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::expr::Expression::expr([
            $crate::expr::Expression::expr($first),
            $($crate::IntoExpr::into_expr($rest)),*
        ])
    };
}
