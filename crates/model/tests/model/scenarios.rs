//! The scenarios that are chosen, against trying every value of every parameter.

use std::collections::BTreeSet;

use formwork::Template;
use formwork_model::{Answer, Evaluator, Given, Scenarios};
use proptest::prelude::*;
use serde_json::{Map, Value, json};

const PARAMETERS: usize = 3;
const CONDITIONS: usize = 4;
/// Conditions name the first two. The third stands for every other value.
const VALUES: [&str; 3] = ["a", "b", "c"];

#[derive(Clone, Debug)]
enum Test {
    Equals { parameter: usize, value: usize },
    Not(Box<Test>),
    And(Box<Test>, Box<Test>),
    Or(Box<Test>, Box<Test>),
}

impl Test {
    fn holds(&self, values: &[usize]) -> bool {
        match self {
            Self::Equals { parameter, value } => values[*parameter] == *value,
            Self::Not(test) => !test.holds(values),
            Self::And(left, right) => left.holds(values) && right.holds(values),
            Self::Or(left, right) => left.holds(values) || right.holds(values),
        }
    }

    fn json(&self) -> Value {
        match self {
            Self::Equals { parameter, value } => {
                json!({"Fn::Equals": [{"Ref": format!("P{parameter}")}, VALUES[*value]]})
            }
            Self::Not(test) => json!({"Fn::Not": [test.json()]}),
            Self::And(left, right) => json!({"Fn::And": [left.json(), right.json()]}),
            Self::Or(left, right) => json!({"Fn::Or": [left.json(), right.json()]}),
        }
    }
}

#[derive(Clone, Debug)]
enum Expression {
    Digit(u8),
    If(usize, Box<Expression>, Box<Expression>),
    Join(Box<Expression>, Box<Expression>),
}

impl Expression {
    fn text(&self, holds: &[bool]) -> String {
        match self {
            Self::Digit(digit) => digit.to_string(),
            Self::If(condition, then, _) if holds[*condition] => then.text(holds),
            Self::If(_, _, otherwise) => otherwise.text(holds),
            Self::Join(left, right) => left.text(holds) + &right.text(holds),
        }
    }

    fn json(&self) -> Value {
        match self {
            Self::Digit(digit) => json!(digit.to_string()),
            Self::If(condition, then, otherwise) => {
                json!({"Fn::If": [format!("C{condition}"), then.json(), otherwise.json()]})
            }
            Self::Join(left, right) => json!({"Fn::Join": ["", [left.json(), right.json()]]}),
        }
    }
}

#[derive(Clone, Debug)]
struct Parameter {
    /// How many of the values it allows, if it has a list.
    allowed: Option<usize>,
    default: Option<usize>,
}

impl Parameter {
    fn count(&self) -> usize {
        self.allowed.unwrap_or(VALUES.len())
    }

    fn json(&self) -> Value {
        let mut json = json!({"Type": "String"});
        if let Some(count) = self.allowed {
            json["AllowedValues"] = json!(VALUES[..count]);
        }
        if let Some(default) = self.default {
            json["Default"] = json!(VALUES[default % self.count()]);
        }
        json
    }
}

fn any_test() -> impl Strategy<Value = Test> {
    let equals = (0..PARAMETERS, 0..2_usize);
    let equals = equals.prop_map(|(parameter, value)| Test::Equals { parameter, value });
    equals.prop_recursive(3, 6, 2, |inner| {
        let inner = inner.prop_map(Box::new).boxed();
        prop_oneof![
            inner.clone().prop_map(Test::Not),
            (inner.clone(), inner.clone()).prop_map(|(left, right)| Test::And(left, right)),
            (inner.clone(), inner).prop_map(|(left, right)| Test::Or(left, right)),
        ]
    })
}

fn any_expression() -> impl Strategy<Value = Expression> {
    (0..10_u8).prop_map(Expression::Digit).prop_recursive(3, 10, 2, |inner| {
        let inner = inner.prop_map(Box::new).boxed();
        prop_oneof![
            3 => (0..CONDITIONS, inner.clone(), inner.clone())
                .prop_map(|(condition, then, otherwise)| Expression::If(condition, then, otherwise)),
            1 => (inner.clone(), inner).prop_map(|(left, right)| Expression::Join(left, right)),
        ]
    })
}

fn any_parameter() -> impl Strategy<Value = Parameter> {
    (prop::option::of(1..=VALUES.len()), prop::option::of(0..VALUES.len()))
        .prop_map(|(allowed, default)| Parameter { allowed, default })
}

fn template(parameters: &[Parameter], tests: &[Test], expressions: &[Expression]) -> Template {
    let named = |prefix: &str, values: Vec<Value>| -> Map<String, Value> {
        values.into_iter().enumerate().map(|(n, value)| (format!("{prefix}{n}"), value)).collect()
    };
    let resource = |value: &Expression| json!({"Type": "A", "Properties": {"It": value.json()}});
    let sections = json!({
        "Parameters": named("P", parameters.iter().map(Parameter::json).collect()),
        "Conditions": named("C", tests.iter().map(Test::json).collect()),
        "Resources": named("R", expressions.iter().map(resource).collect()),
    });
    Template::new(serde_json::from_value(sections).unwrap())
}

fn every_text(parameters: &[Parameter], tests: &[Test], value: &Expression) -> BTreeSet<String> {
    let mut texts = BTreeSet::new();
    for number in 0..27 {
        let values = [number / 9, number / 3 % 3, number % 3];
        if parameters.iter().zip(values).all(|(parameter, value)| value < parameter.count()) {
            let holds: Vec<bool> = tests.iter().map(|test| test.holds(&values)).collect();
            texts.insert(value.text(&holds));
        }
    }
    texts
}

proptest! {
    #![proptest_config(testkit::seeded(500))]

    #[test]
    fn each_value_is_seen_in_every_form_that_it_can_have_and_in_no_other(
        parameters in prop::collection::vec(any_parameter(), PARAMETERS),
        tests in prop::collection::vec(any_test(), CONDITIONS),
        expressions in prop::collection::vec(any_expression(), 1..4),
    ) {
        let template = template(&parameters, &tests, &expressions);
        let values: Vec<&Value> =
            template.resources().map(|resource| resource.property("It").unwrap()).collect();
        let mut seen = vec![BTreeSet::new(); values.len()];
        let mut scenarios = Scenarios::new(&template, Given::new());
        while let Some(evaluator) = scenarios.next_evaluator() {
            for (value, seen) in values.iter().zip(&mut seen) {
                seen.insert(evaluator.string(value).unwrap());
            }
            scenarios.record(&evaluator);
        }
        prop_assert_eq!(scenarios.incomplete().count(), 0);

        for ((expression, value), seen) in expressions.iter().zip(values).zip(seen) {
            let expected = every_text(&parameters, &tests, expression);
            prop_assert_eq!(&seen, &expected);
            let answered = match Evaluator::new(&template, Given::new()).answer(value) {
                Answer::Known(text) => vec![text],
                Answer::OneOf(texts) => texts,
                Answer::Unknown => Vec::new(),
            };
            prop_assert_eq!(answered.into_iter().flatten().collect::<BTreeSet<_>>(), expected);
        }
    }
}
