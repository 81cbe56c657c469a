//! Conditions.

use std::ops::RangeInclusive;

use formwork::template::{Intrinsic, Section};
use serde_json::Value;

use super::declaration::Declaration;
use crate::rust::Code;
use crate::scope::{Scope, Type};
use crate::values;

/// How many operands CloudFormation allows in `Fn::And` and `Fn::Or`.
const OPERANDS: RangeInclusive<usize> = 2..=10;

pub(super) fn declare(scope: &Scope, body: &Value) -> Option<Declaration> {
    Some(Declaration::new(Code::call("Condition::new", [predicate(scope, body)?]), Type::Json))
}

/// `None` unless the test is made of condition functions alone.
pub(super) fn predicate(scope: &Scope, test: &Value) -> Option<Code> {
    Some(match Intrinsic::of_test(test)? {
        Intrinsic::Condition(name) => scope.handle(Section::Conditions, name)?,
        Intrinsic::Equals(left, right) => {
            Code::call("fns::equals", [values::text(scope, left), values::text(scope, right)])
        }
        Intrinsic::Not(inner) => Code::call("fns::not", [predicate(scope, inner)?]),
        Intrinsic::And(tests) => Code::call("fns::and", [operands(scope, tests)?]),
        Intrinsic::Or(tests) => Code::call("fns::or", [operands(scope, tests)?]),
        _ => return None,
    })
}

fn operands(scope: &Scope, tests: &[Value]) -> Option<Code> {
    if !OPERANDS.contains(&tests.len()) {
        return None;
    }
    let operands = tests.iter().map(|test| predicate(scope, test));
    Some(Code::list_macro(operands.collect::<Option<_>>()?))
}
