//! Input variables.

use std::marker::PhantomData;

use formwork::expr::{Expression, Map};
use formwork::{Construct, Expr, IntoExpr, Json, Scope};

use crate::blocks::Block;

/// A value of type `T` that is given at deploy time. Adding it gives the expression that reads it.
///
/// Added to the stack itself, it has its ID as its name: `--param NAME=…` or `TF_VAR_NAME` fills
/// it.
#[must_use]
pub struct Variable<T>(Block, PhantomData<fn() -> T>);

macro_rules! constructors {
    ($($function:ident $spelling:literal: $type:ty,)+) => { $(impl Variable<$type> {
        #[doc = concat!("A `", $spelling, "`.")]
        pub fn $function() -> Self {
            Self::spelled($spelling)
        }
    })+ };
}

constructors! {
    string "string": String,
    number "number": i64,
    bool "bool": bool,
    list "list(string)": Vec<String>,
    map "map(string)": Map<String>,
}

impl Variable<Json> {
    /// One of any other type, such as `map(number)`.
    pub fn of_type(spelling: &str) -> Self {
        Self::spelled(spelling)
    }
}

impl<T> Variable<T> {
    fn spelled(spelling: &str) -> Self {
        Self(Block::new("variable").set("type", spelling), PhantomData)
    }

    /// The value if none is given. It must be a literal.
    pub fn default(self, value: impl IntoExpr<T>) -> Self {
        self.set("default", value.into_expr())
    }

    /// Says what the value is for.
    pub fn description(self, text: &str) -> Self {
        self.set("description", text)
    }

    /// Hides the value in plans. It is still in the state.
    pub fn sensitive(self) -> Self {
        self.set("sensitive", true)
    }

    /// Sets any other argument, such as `nullable` or `validation`.
    pub fn set(self, name: &str, value: impl Expression) -> Self {
        Self(self.0.set(name, value), PhantomData)
    }
}

impl<T> Construct for Variable<T> {
    type Output = Expr<T>;

    fn build(self, scope: &mut Scope<'_>) -> Expr<T> {
        self.0.build(scope).reference().cast()
    }
}
