use formwork::Severity;
use formwork_aws::schema::{self, Schema};

use crate::analysis::references::uses;
use crate::context::TemplateContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "unknown-attribute",
    severity: Severity::Error,
    about: "`Fn::GetAtt` asks for an attribute that the resource's type does not have. \
            CloudFormation refuses it.",
    help: "use one of the type's attributes, or `Ref`",
    example: EXAMPLE,
    edit: ("ARN", "Arn"),
    checks: &[Check::Template(check)],
};

const EXAMPLE: &str = "\
Resources:
  Jobs: {Type: AWS::SQS::Queue}
Outputs:
  Arn: {Value: !GetAtt Jobs.ARN}";

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    for usage in uses(&context.transforms) {
        let Some(attribute) = usage.attribute else { continue };
        let resource = context.template.resource(usage.name);
        let Some(schema) = resource.and_then(|own| schema::find(own.type_name())) else { continue };
        if !may_have(schema, attribute) {
            let type_name = schema.type_name;
            let message = format!(
                "{type_name} has no attribute {attribute}, so CloudFormation refuses the template"
            );
            let near = report.nearest(attribute, schema.attributes.iter().copied());
            report.add(Finding::about(usage.user, message).at(usage.origin).did_you_mean(near));
        }
    }
}

fn may_have(schema: &Schema, attribute: &str) -> bool {
    let first = attribute.split('.').next().unwrap_or_default();
    if schema.attributes.contains(&attribute)
        || schema.type_name == "AWS::CloudFormation::CustomResource"
        || first == "Outputs"
    {
        return true;
    }
    // Many older types let their properties be read too, and no schema says which.
    schema.object("").and_then(|own| own.field(first)).is_some()
        && !schema.attributes.iter().any(|known| known.starts_with(&format!("{first}.")))
}
