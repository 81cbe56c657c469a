//! The reader: scalars, tags, positions and limits.

use std::process::Command;

use formwork_check::{Source, check};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

fn metadata(yaml: &str) -> Value {
    Source::parse("t", format!("Resources: {{}}\nMetadata: {yaml}\n")).unwrap().template().as_map()
        ["Metadata"]
        .clone()
}

fn refusal(text: String) -> String {
    Source::parse("t", text).unwrap_err().to_string()
}

/// The rules that a host with this user data breaks. A later resource with a known fault proves
/// that the check went on; that finding is left out.
fn rules_broken(user_data: &str) -> Vec<String> {
    let template = format!(
        "Resources:
  A: {{Type: AWS::EC2::Instance, Properties: {{UserData: {{Fn::Base64: {user_data}}}}}}}
  Z: {{Type: AWS::SQS::Queu}}"
    );
    let found = check(&Source::parse("t", template).unwrap());
    let (known, others): (Vec<_>, Vec<_>) = found.iter().partition(|f| f.subject() == Some("Z"));
    assert_eq!(Vec::from_iter(known.iter().map(|each| each.rule())), ["unknown-type"]);
    others.iter().map(|each| each.rule().to_owned()).collect()
}

#[test]
fn scalars_follow_yaml_1_1() {
    assert_eq!(
        metadata("[0644, 0x1F, 1_000, -0b11, 1:30, 1.50, .5, 1.0e+3, Off, ~]"),
        json!([420, 31, 1000, -3, 90, 1.5, 0.5, 1000.0, false, null])
    );
    let text = [
        "089",
        "1e3",
        "1.2.3",
        "2010-09-09",
        "y",
        "1:60",
        "-",
        ".",
        "123456789012345678901234567890",
    ];
    assert_eq!(metadata(&format!("[{} ]", text.join(", ").replace("-,", "'-',"))), json!(text));
    assert_eq!(metadata("['on', !!str 5, !!int '5']"), json!(["on", "5", 5]));
}

#[test]
fn short_tags_merges_and_loose_indentation() {
    assert_eq!(
        metadata("[!Ref 5, !GetAtt A.B.C, !If [C, !Sub '${A}', !GetAZs ''], !Condition C\n]"),
        json!([{"Ref": "5"}, {"Fn::GetAtt": ["A", "B.C"]}, {"Fn::If": ["C", {"Fn::Sub": "${A}"}, {"Fn::GetAZs": ""}]}, {"Condition": "C"}])
    );
    assert_eq!(metadata("[&a {x: 1, y: 2}, {<<: *a, y: 3}]")[1], json!({"x": 1, "y": 3}));
    let unended = Source::parse("t", "Resources: {}\nMetadata: |\n  a\n  b".into()).unwrap();
    assert_eq!(unended.template().as_map()["Metadata"], "a\nb");
    assert_eq!(metadata("'one\ntwo'"), "one two");
}

#[test]
fn errors_say_where_and_what() {
    assert_eq!(
        refusal("{\"Resources\": {\n  \"A\": 1\n  \"B\": 2}}".into()),
        "t:3:3: not valid JSON: expected `,` or `}`"
    );
    assert!(refusal("Resources:\n\tA: 1".into()).starts_with("t:2:1: not valid YAML"));
    assert!(
        refusal("Resources: {}\n---\nResources: {}".into())
            .starts_with("t:3:1: a second YAML document")
    );
    for (text, cause) in [
        ("```yaml\na: 1", "Markdown fence"),
        ("a:\n\tb: 1", "not tabs"),
        ("a:\u{a0}1\nb: 2", "no-break space"),
        ("# a", "empty"),
    ] {
        assert!(refusal(text.into()).contains(cause), "{text}");
    }
    assert!(
        Source::parse("t", "kind: Pod".into())
            .unwrap_err()
            .kind()
            .eq(&formwork::ErrorKind::NotATemplate)
    );
    assert!(
        !Source::parse("t", "Resources:\n  A: {Type: AWS::SQS::Queue".into())
            .unwrap_err()
            .kind()
            .eq(&formwork::ErrorKind::NotATemplate)
    );
}

#[test]
fn the_deepest_template_allowed_is_checked_and_a_deeper_one_refused() {
    let nested =
        |depth: usize| format!("{}\"a\"{}", r#"{"Fn::Base64": "#.repeat(depth), "}".repeat(depth));
    let template = |depth| {
        format!(
            r#"{{"Resources": {{"A": {{"Type": "AWS::EC2::Instance", "Properties": {{"UserData": {}}}}}}}}}"#,
            nested(depth)
        )
    };
    for prefix in ["", "---\n"] {
        assert_eq!(check(&Source::parse("t", format!("{prefix}{}", template(252))).unwrap()), []);
        assert!(refusal(format!("{prefix}{}", template(253))).contains("more than 256 deep"));
    }
}

#[test]
fn text_that_would_expand_without_end_is_left_unknown() {
    let tenfold = (0..60)
        .fold("x".to_owned(), |inner, _| format!("!Sub ['{}', {{A: {inner}}}]", "${A}".repeat(10)));
    let script = "a() { a; a; a; a; }; a; ".to_owned() + &"b=$b$b$b; ".repeat(100);
    assert_eq!(rules_broken(&tenfold), ["quota-exceeded"]);
    assert_eq!(rules_broken(&format!("\"#!/bin/sh\\nb=x; {script}\"")), [""; 0]);
    assert_eq!(rules_broken(&format!("\"#!/bin/sh\\n{}\"", "$(".repeat(5000))), [""; 0]);
}

#[test]
fn scripts_that_trip_the_shell_parser_are_read() {
    for (script, expected) in [
        ("I<<)$(", None),
        ("$(o(<<n)", None),
        ("echo ~99999999999999999999999$a 99999999999999999999>b", None),
        ("cat <<E >$(pwd)/${B}\na\nE\ndnf install a", Some("apt-missing-yes")),
    ] {
        let found = rules_broken(&json!(format!("#!/bin/sh\n{script}")).to_string());
        assert_eq!(found, Vec::from_iter(expected), "{script}");
    }
}

#[test]
fn a_quote_is_reported_as_open_only_if_bash_agrees() {
    let Some(bash) = testkit::tool("bash") else { return };
    let mut seeded = TestRunner::new(testkit::seeded(1));
    let mut reported = 0;
    for _ in 0..300 {
        let text = testkit::hostile_text().new_tree(&mut seeded).unwrap().current();
        let script = format!("#!/bin/bash\necho {text}\n");
        if rules_broken(&json!(script).to_string()).contains(&"shell-unbalanced-quote".into()) {
            let parsed = Command::new(bash.get_program()).args(["-n", "-c", &script]).output();
            assert!(!parsed.unwrap().status.success(), "{script}");
            reported += 1;
        }
    }
    assert!(reported >= 10, "{reported}");
}

fn any_json() -> impl Strategy<Value = Value> {
    let text = prop_oneof![testkit::hostile_text(), "[ -~]{0,8}"];
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text.prop_map(Value::from)
    ];
    leaf.prop_recursive(4, 30, 5, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((testkit::hostile_text(), inner), 0..5)
                .prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn json_reads_as_it_was_written_by_either_parser(value in any_json()) {
        let template = json!({"Resources": {}, "Metadata": value});
        for text in [template.to_string(), format!("{template:#}"), format!("---\n{template:#}")] {
            prop_assert_eq!(Source::parse("t", text).unwrap().template().to_string(), format!("{template:#}"));
        }
    }

    #[test]
    fn a_finding_is_placed_on_its_key_whatever_comes_before(before in any_json(), is_compact: bool) {
        let template = json!({"Metadata": before, "Resources": {"Q": {"Type": "AWS::SQS::Queue", "Properties": {"Nonesuch": 1}}}});
        let text = if is_compact { template.to_string() } else { format!("---\n{template:#}") };
        let source = Source::parse("t", text).unwrap();
        let place = check(&source).pop().unwrap().place().unwrap().clone();
        let line = source.text().lines().nth(place.line() as usize - 1).unwrap();
        prop_assert!(String::from_iter(line.chars().skip(place.column() as usize - 1)).starts_with("\"Nonesuch\""));
    }
}
