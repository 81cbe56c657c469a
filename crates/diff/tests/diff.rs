//! What differs between two versions.

use formwork_diff::diff;
use formwork_document::Source;
use proptest::prelude::*;
use serde_json::{Value, json};
use testkit::{any_value, with_properties};

fn parsed(text: &str) -> Source {
    Source::parse("test", text.to_owned()).unwrap()
}

fn changes(old: &str, new: &str) -> Vec<String> {
    let all = diff(parsed(old).template(), parsed(new).template());
    all.iter()
        .map(|change| format!("{} {} {}", change.action, change.name, change.paths().join(",")))
        .collect()
}

#[test]
fn spelling_is_no_change() {
    let old = "Resources:
  A:
    Type: AWS::SQS::Queue
    DependsOn: B
    Properties: {DelaySeconds: 6, QueueName: !Sub 'a-${B.Arn}-${!x}'}
  B: {Type: AWS::SQS::Queue, Properties: {}}";
    let new = r#"{"Resources": {
        "B": {"Type": "AWS::SQS::Queue"},
        "A": {"DependsOn": ["B"], "Type": "AWS::SQS::Queue", "Properties": {
            "QueueName": {"Fn::Join": ["-", ["a", {"Fn::GetAtt": ["B", "Arn"]}, "${x}"]]},
            "DelaySeconds": "6"}}}}"#;
    assert_eq!(changes(old, new), [""; 0]);
    assert_eq!(changes(old, &new.replace("${x}", "x")), ["replace A Properties.QueueName"]);
}

#[test]
fn a_replacement_is_followed_through_those_that_refer_to_it() {
    let old = "Resources:
  Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
  Zone: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net}}
  Note: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: !Ref Zone}}
  Other: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: !Ref Note}}";
    assert_eq!(
        changes(old, &old.replace("10.0", "10.1")),
        [
            "replace Net Properties.CidrBlock",
            "replace Zone Properties.VpcId",
            "update Note Properties.Value"
        ]
    );
}

#[test]
fn the_same_resource_under_another_id_is_a_rename() {
    let old = "Resources:\n  Files: {Type: AWS::S3::Bucket}";
    assert_eq!(changes(old, &old.replace("Files", "Data")), ["rename Data "]);
}

/// Changes the scalar that `choices` leads to, and gives its path. A function counts as one value.
fn change_one(value: &mut Value, choices: &[usize]) -> String {
    let is_call = |value: &Value| formwork::template::Call::of(value).is_some();
    let (key, inner) = match value {
        _ if is_call(value) => (String::new(), None),
        Value::Array(items) if !items.is_empty() => {
            let at = choices[0] % items.len();
            (at.to_string(), items.get_mut(at))
        }
        Value::Object(entries) if !entries.is_empty() => {
            let key = entries.keys().nth(choices[0] % entries.len()).unwrap().clone();
            (key.clone(), entries.get_mut(&key))
        }
        _ => (String::new(), None),
    };
    match inner {
        Some(inner) => format!(".{key}{}", change_one(inner, &choices[1..])),
        None => {
            *value = json!("something else entirely");
            String::new()
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn a_template_differs_only_where_it_was_changed(
        value in any_value(),
        choices in proptest::collection::vec(0..12_usize, 8),
    ) {
        let old = with_properties(json!({"Value": value}));
        prop_assert!(diff(&old, &old.clone()).is_empty());
        let mut value = value;
        let path = format!("Properties.Value{}", change_one(&mut value, &choices));
        let found = diff(&old, &with_properties(json!({"Value": value})));
        prop_assert_eq!(Vec::from_iter(found.iter().flat_map(|change| change.paths())), [path]);
    }
}
