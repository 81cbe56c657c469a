//! Rules, which check parameters before a deploy.

use serde_json::{Map, Value};

use super::condition::predicate;
use super::declaration::Declaration;
use crate::rust::Code;
use crate::scope::{Scope, Type};
use crate::values;

pub(super) fn declare(scope: &Scope, keys: &Map<String, Value>) -> Option<Declaration> {
    let assertions = keys.get("Assertions")?.as_array()?;
    let has_unknown_key = keys.keys().any(|key| key != "Assertions" && key != "RuleCondition");
    if assertions.is_empty() || has_unknown_key {
        return None;
    }
    let mut calls = Vec::new();
    if let Some(condition) = keys.get("RuleCondition") {
        calls.push(Code::call("when", [test(scope, condition)]));
    }
    for assertion in assertions {
        let description = Code::string(assertion["AssertDescription"].as_str()?);
        calls.push(Code::call("assert", [test(scope, assertion.get("Assert")?), description]));
    }
    Some(Declaration::new(Code::call("Rule::new", []).chain(calls), Type::Json))
}

/// The functions that only rules have, such as `Fn::Contains`, are written as JSON.
fn test(scope: &Scope, value: &Value) -> Code {
    predicate(scope, value).unwrap_or_else(|| values::argument(scope, value, &[Type::Json]))
}
