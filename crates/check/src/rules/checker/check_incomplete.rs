use formwork::Severity;
use formwork_model::Scenarios;

use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};
use crate::settings::INCOMPLETE;

pub(super) const RULE: Rule = Rule {
    name: INCOMPLETE,
    severity: Severity::Warning,
    about: "The check gave up on a part of the template, so a fault there would be missed. It tries \
            128 combinations of conditions for one value, and resolves 32 MiB of text in all.",
    help: "give some of the parameters with --param, or split the value",
    example: EXAMPLE,
    edit: ("\n            - !If [HasH, h, '']", ""),
    checks: &[Check::Coverage(check)],
};

const EXAMPLE: &str = "\
Parameters:
  A: {Type: String}
  B: {Type: String}
  C: {Type: String}
  D: {Type: String}
  E: {Type: String}
  F: {Type: String}
  G: {Type: String}
  H: {Type: String}
Conditions:
  HasA: !Equals [!Ref A, 'yes']
  HasB: !Equals [!Ref B, 'yes']
  HasC: !Equals [!Ref C, 'yes']
  HasD: !Equals [!Ref D, 'yes']
  HasE: !Equals [!Ref E, 'yes']
  HasF: !Equals [!Ref F, 'yes']
  HasG: !Equals [!Ref G, 'yes']
  HasH: !Equals [!Ref H, 'yes']
Resources:
  Admins:
    Type: AWS::IAM::Group
    Properties:
      ManagedPolicyArns:
        - Fn::Join:
          - ''
          - - arn:aws:iam::123456789012:policy/team
            - !If [HasA, a, '']
            - !If [HasB, b, '']
            - !If [HasC, c, '']
            - !If [HasD, d, '']
            - !If [HasE, e, '']
            - !If [HasF, f, '']
            - !If [HasG, g, '']
            - !If [HasH, h, '']";

fn check<'a>(scenarios: &Scenarios<'a>, report: &mut Report<'a>) {
    for (resource, value) in scenarios.incomplete() {
        let message = "this depends on too many combinations of conditions for each to be checked";
        report.add(Finding::about(resource.logical_id(), message).at_if_known(value));
    }
    if scenarios.ran_out_of_budget() {
        let message = "this template's values expand to too much text for all to be checked";
        report.add(Finding::new(message).help("look for a value that repeats itself without end"));
    }
}
