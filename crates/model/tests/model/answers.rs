//! What one value is, and where its text came from.

use formwork_model::{Answer, Evaluator, Given};

use crate::parsed;

const SECTIONS: &str = "
Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Name: {Type: String, Default: shop}
  Zones: {Type: CommaDelimitedList, Default: 'a, b'}
Mappings: {Sizes: {dev: {Hosts: 1}, prod: {Hosts: 3}}}
Conditions: {IsProd: !Equals [!Ref Env, prod]}
";

fn with_value<T>(
    value: &str,
    given: &[(&str, &str)],
    read: impl for<'a> Fn(&Evaluator<'a>, &'a serde_json::Value) -> T,
) -> T {
    let source = parsed(&format!("{SECTIONS}Resources: {{}}\nOutputs:\n  It:\n    Value: {value}"));
    let given: Given = given.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let evaluator = Evaluator::new(source.template(), given);
    read(&evaluator, source.template().output("It").unwrap().value())
}

fn answer(value: &str, given: &[(&str, &str)]) -> Answer {
    with_value(value, given, |evaluator, value| evaluator.answer(value))
}

fn text(text: &str) -> Option<String> {
    Some(text.to_owned())
}

#[test]
fn a_value_is_known_or_one_of_several_or_unknown() {
    assert_eq!(answer("!Join ['-', [a, 1]]", &[]), Answer::Known(text("a-1")));
    assert_eq!(answer("!If [IsProd, a, a]", &[]), Answer::Known(text("a")));
    assert_eq!(
        answer("!FindInMap [Sizes, !Ref Env, Hosts]", &[]),
        Answer::OneOf(vec![text("1"), text("3")])
    );
    assert_eq!(
        answer("!If [IsProd, !Sub 'x-${Env}', !Ref AWS::NoValue]", &[]),
        Answer::OneOf(vec![None, text("x-prod")])
    );
    assert_eq!(answer("!ImportValue shared", &[]), Answer::Unknown);
}

#[test]
fn a_default_is_not_certain_and_a_given_value_is() {
    assert_eq!(answer("!Ref Name", &[]), Answer::Unknown);
    assert_eq!(answer("!Ref Name", &[("Name", "till")]), Answer::Known(text("till")));
    assert_eq!(answer("!If [IsProd, a, b]", &[("Env", "prod")]), Answer::Known(text("a")));
}

#[test]
fn a_list_parameter_is_split_and_trimmed() {
    let string = |value| with_value(value, &[], |evaluator, value| evaluator.string(value));
    assert_eq!(string("!Select [1, !Ref Zones]"), text("b"));
    assert_eq!(string("!Join ['+', !Ref Zones]"), text("a+b"));
    assert_eq!(string("!Select [2, !Ref Zones]"), None);
}

#[test]
fn a_part_of_resolved_text_leads_back_to_the_string_that_it_is_written_in() {
    let value = "!Join [' ', [first, !Sub '${Name} and second']]";
    let (written, bytes) = with_value(value, &[], |evaluator, value| {
        let text = evaluator.text(value);
        assert_eq!(text.as_str(), "first shop and second");
        let origin = text.origin(15..21).unwrap();
        (origin.value.as_str().unwrap().to_owned(), origin.bytes.unwrap())
    });
    assert_eq!(&written[bytes], "second");
}
