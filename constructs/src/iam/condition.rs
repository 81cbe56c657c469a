//! A statement's conditions, which must all hold.
//!
//! JSON has room for one entry for each operator and key, so a second needs another form.

use std::collections::BTreeMap;

use formwork::expr::Expression;
use formwork::{Diagnostic, Expr, Json, json};

/// Operators that hold for one value of a key at most.
const EQUALITIES: [&str; 3] = ["StringEquals", "NumericEquals", "Bool"];

#[derive(Clone, Debug, Default)]
pub(super) struct Conditions {
    /// By operator, then by key.
    entries: BTreeMap<String, BTreeMap<String, Expr<Json>>>,
    /// For each pair that both hold, where the author may have meant either.
    warnings: Vec<Diagnostic>,
}

impl Conditions {
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(super) fn add(&mut self, operator: &str, key: &str, value: Expr<Json>) {
        let Some(first) = self.find(operator, key).cloned() else {
            return self.set(operator, key, value);
        };
        if first == value {
            return;
        }
        if let (Some(mut first), Some(second)) = (literals(&first), literals(&value)) {
            if list_means_none_of(operator) {
                for value in second {
                    if !first.contains(&value) {
                        first.push(value);
                    }
                }
                return self.set(operator, key, json!(first));
            }
            if EQUALITIES.contains(&operator) && !second.iter().any(|value| first.contains(value)) {
                let problem = format!(
                    "{key} must equal both {} and {}, so this statement never applies; \
                     to accept either, give `when` one list of them",
                    first.join(", "),
                    second.join(", "),
                );
                return self.set(operator, key, Expr::invalid(problem));
            }
        }
        self.add_if_exists(operator, key, value);
    }

    /// `IfExists` changes a result only where the key is absent, and there the first condition
    /// decides. So the pair means exactly that both hold.
    fn add_if_exists(&mut self, operator: &str, key: &str, value: Expr<Json>) {
        let second = format!("{operator}IfExists");
        if operator == "Null" || operator.ends_with("IfExists") || self.find(&second, key).is_some()
        {
            let problem = format!(
                "a statement has no room for another {operator} condition on {key}; \
                 give `when` one list of values, or use another operator"
            );
            return self.set(operator, key, Expr::invalid(problem));
        }
        if !is_negated(operator) {
            let problem = format!("{key} has two {operator} conditions, and must match both");
            let help = format!(
                "to accept either, give `when` one list of them; \
                 to require both, write the second as {second}"
            );
            self.warnings.push(Diagnostic::warning("repeated-condition", problem).with_help(help));
        }
        self.set(&second, key, value);
    }

    /// IAM ignores the case of a key.
    fn find(&mut self, operator: &str, key: &str) -> Option<&mut Expr<Json>> {
        let mut entries = self.entries.get_mut(operator)?.iter_mut();
        entries.find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    fn set(&mut self, operator: &str, key: &str, value: Expr<Json>) {
        match self.find(operator, key) {
            Some(old) => *old = value,
            None => {
                self.entries.entry(operator.to_owned()).or_default().insert(key.to_owned(), value);
            }
        }
    }
}

impl Expression for Conditions {
    type Type = Json;

    fn expr(self) -> Expr<Json> {
        json!(self.entries)
    }
}

fn is_negated(operator: &str) -> bool {
    operator.contains("Not")
}

/// Whether two lists under this operator mean the same as one list of all their values.
fn list_means_none_of(operator: &str) -> bool {
    is_negated(operator) && !operator.starts_with("ForAnyValue:")
}

/// A condition's values as IAM reads them, if none waits for the deploy.
fn literals(value: &Expr<Json>) -> Option<Vec<String>> {
    let value = value.to_literal()?;
    let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
    let text =
        items.iter().map(|item| item.as_str().map_or_else(|| item.to_string(), str::to_owned));
    Some(text.collect())
}
