//! One way in which a template's conditions can turn out.

use std::collections::{BTreeMap, BTreeSet};

/// What is taken to be true of the values that conditions compare. Each is a *variable*: a parameter
/// or pseudo parameter by its name, or any other unknown value by its spelling.
///
/// A parameter that it says nothing of has its default.
#[derive(Clone, Debug, Default)]
pub(super) struct Scenario {
    facts: BTreeMap<String, Fact>,
    /// Whether it needs a parameter to have another value than its default.
    pub(super) overrides_default: bool,
}

#[derive(Clone, Debug)]
enum Fact {
    Is(String),
    IsNoneOf(BTreeSet<String>),
}

impl Scenario {
    /// The variable's value, if the scenario fixes it.
    pub(super) fn value(&self, variable: &str) -> Option<&str> {
        match self.facts.get(variable)? {
            Fact::Is(value) => Some(value),
            Fact::IsNoneOf(_) => None,
        }
    }

    pub(super) fn rules_out(&self, variable: &str, value: &str) -> bool {
        match self.facts.get(variable) {
            Some(Fact::Is(own)) => own != value,
            Some(Fact::IsNoneOf(values)) => values.contains(value),
            None => false,
        }
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = &str> {
        self.facts.keys().map(String::as_str)
    }

    pub(super) fn fix(&mut self, variable: &str, value: &str) {
        self.facts.insert(variable.to_owned(), Fact::Is(value.to_owned()));
    }

    pub(super) fn rule_out(&mut self, variable: &str, value: &str) {
        let fact = self.facts.entry(variable.to_owned());
        if let Fact::IsNoneOf(values) = fact.or_insert(Fact::IsNoneOf(BTreeSet::new())) {
            values.insert(value.to_owned());
        }
    }

    /// What it says of the variables that `other` names.
    pub(super) fn restricted_to(&self, other: &Self) -> Self {
        let fact = |variable: &String| Some((variable.clone(), self.facts.get(variable)?.clone()));
        Self { facts: other.facts.keys().filter_map(fact).collect(), ..*self }
    }

    /// Takes the other's facts in place of its own about the same variables.
    pub(super) fn update(&mut self, other: Self) {
        self.facts.extend(other.facts);
    }

    /// Both at once, unless they contradict each other.
    pub(super) fn and(&self, other: &Self) -> Option<Self> {
        let mut both = self.clone();
        both.overrides_default |= other.overrides_default;
        for (variable, fact) in &other.facts {
            match fact {
                Fact::Is(value) if self.rules_out(variable, value) => return None,
                Fact::Is(value) => both.fix(variable, value),
                Fact::IsNoneOf(values) => {
                    if self.value(variable).is_some_and(|own| values.contains(own)) {
                        return None;
                    }
                    for value in values {
                        both.rule_out(variable, value);
                    }
                }
            }
        }
        Some(both)
    }
}
