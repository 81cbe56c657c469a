//! The schema table and what is checked against it.

use formwork::internal::Catalog;
use formwork_aws::managed_policies::{self, Lookup};
use formwork_aws::schema::{self, Table, TagShape};
use formwork_aws::schema::{Shape, ShapeKind};
use serde_json::{Value, json};

#[test]
fn every_type_can_be_found_and_is_whole() {
    assert!(schema::type_names().count() > 1900);
    let mut fields = 0;
    for name in schema::type_names() {
        let found = schema::find(name).unwrap();
        assert_eq!(found.type_name, name);
        assert!(schema::find(&format!("{name} ")).is_none());
        assert!(found.object("").is_some(), "{name}");
        for object in &found.objects {
            fields += object.fields.len();
            for field in &object.fields {
                assert!(object.field(field.name).is_some(), "{name} is sorted");
                let shape = field.value_shape().innermost();
                let is_known = match shape.kind() {
                    ShapeKind::Object(object) => found.object(object).is_some(),
                    ShapeKind::Scalar(scalar) => shape == scalar.into(),
                    _ => shape == Shape::JSON,
                };
                assert!(is_known, "{name}: {shape:?}");
            }
        }
    }
    assert!(fields > 10_000, "{fields}");
    assert!(["", "A", "zzz"].iter().all(|name| schema::find(name).is_none()));
}

#[test]
fn the_table_knows_replacement_data_and_tags() {
    let database = schema::find("AWS::RDS::DBInstance").unwrap();
    assert!(database.holds_data && database.replaced_by.contains(&"DBName"));
    assert!(database.maybe_replaced_by.contains(&"Engine"));
    assert!(database.attributes.contains(&"Endpoint.Address"));
    assert!(!schema::find("AWS::IAM::Role").unwrap().holds_data);
    assert_eq!(
        schema::find("AWS::Cognito::UserPool").unwrap().tags,
        Some(("UserPoolTags", TagShape::Map))
    );
}

#[test]
fn validation_is_as_lenient_as_cloudformation() {
    let found = |properties: Value| {
        let violations = Table.validate("AWS::SQS::Queue", properties.as_object().unwrap());
        Vec::from_iter(
            violations.iter().map(|v| format!("{} {}", v.diagnostic.rule(), v.path.join("."))),
        )
    };
    let fine = json!({
        "DelaySeconds": "5",
        "FifoQueue": "True",
        "QueueName": 7,
        "Tags": {"Ref": "T"},
        "VisibilityTimeout": "{{resolve:ssm:a}}",
    });
    assert_eq!(found(fine), [""; 0]);
    let wrong = json!({
        "DelaySeconds": {"Fn::If": ["C", 1, 901]},
        "FifoQueue": "maybe",
        "QueueName": {"Fn::GetAZs": ""},
        "Tags": [{"Key": "a", "Valeu": "b"}],
    });
    assert_eq!(
        found(wrong),
        [
            "value-out-of-range DelaySeconds.Fn::If.2",
            "wrong-type FifoQueue",
            "wrong-type QueueName",
            "unknown-property Tags.0.Valeu",
            "missing-property Tags.0.Value",
        ]
    );
}

#[test]
fn managed_policies_have_their_paths() {
    for path in
        ["service-role/AWSCodeDeployRole", "job-function/DatabaseAdministrator", "PowerUserAccess"]
    {
        assert_eq!(managed_policies::find(path.rsplit('/').next().unwrap()), Lookup::Known(path));
    }
    assert_eq!(managed_policies::find("PowerUserAcess"), Lookup::Unknown(Some("PowerUserAccess")));
}
