//! What a role may do.

use formwork_model::permissions::{Permission, Permissions};
use formwork_model::{Evaluator, Given};

use crate::parsed;

fn may_read(statements: &str) -> Permission {
    let source = parsed(&format!(
        "Resources:
  Role:
    Type: AWS::IAM::Role
    Properties: {{Policies: [{{PolicyDocument: {{Statement: [{statements}]}}}}]}}"
    ));
    let evaluator = Evaluator::new(source.template(), Given::new());
    Permissions::new(&evaluator).of(
        source.template().resource("Role").unwrap(),
        "s3:GetObject",
        |_| false,
    )
}

#[test]
fn actions_match_by_wildcard_in_any_case() {
    assert_eq!(may_read("{Effect: Allow, Action: 'S3:get*'}"), Permission::Allowed);
    assert_eq!(may_read("{Effect: Allow, Action: 's3:Put*'}"), Permission::Denied);
    assert_eq!(may_read("{Effect: Allow, NotAction: 's3:*'}"), Permission::Denied);
    assert_eq!(may_read("{Effect: Allow, Action: !ImportValue actions}"), Permission::Unknown);
}

#[test]
fn only_a_denial_of_everything_outweighs_a_grant() {
    let and_deny =
        |rest| may_read(&format!("{{Effect: Allow, Action: '*'}}, {{Effect: Deny, {rest}}}"));
    assert_eq!(and_deny("Action: 's3:*', Resource: '*'"), Permission::Denied);
    assert_eq!(and_deny("Action: 's3:*', Resource: 'arn:aws:s3:::a/*'"), Permission::Allowed);
    assert_eq!(may_read("{Effect: Deny, Action: 's3:*', Resource: a}"), Permission::Denied);
}
