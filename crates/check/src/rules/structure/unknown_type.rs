use std::collections::HashMap;

use formwork::Severity;
use formwork::internal::nearest;
use formwork::template::Function;
use formwork_aws::schema;

use crate::context::TemplateContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "unknown-type",
    severity: Severity::Error,
    about: "A resource's type is not one of AWS's, so the template is refused. It is only a \
            warning if no known type is near it, since it may be newer than Formwork.",
    help: "correct the type; if AWS added it lately, upgrade Formwork",
    example: EXAMPLE,
    edit: ("Queu", "Queue"),
    checks: &[Check::Template(check)],
};

const EXAMPLE: &str = "\
Resources:
  Jobs: {Type: AWS::SQS::Queu}";

/// A type that differs from a known one by no more than this many characters in length is a slip.
const MAX_SLIP: usize = 2;

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    let mut suggestions = HashMap::new();
    for resource in context.template.resources() {
        let id = resource.logical_id();
        let Some(written) = resource.as_map().get("Type") else { continue };
        let Some(name) = written.as_str() else { continue };
        if Function::supplies_entries(id) {
            continue;
        }
        if name.starts_with("AWS::Serverless::") {
            if !context.transforms.has_sam {
                let message =
                    format!("{name} is unknown without `Transform: AWS::Serverless-2016-10-31`");
                report.add(Finding::about(id, message).at(written));
            }
        } else if schema::find(name).is_none() && !has_no_public_schema(name) {
            let near =
                *suggestions.entry(name).or_insert_with(|| nearest(name, schema::type_names()));
            let is_slip = !name.starts_with("AWS::")
                || near.is_some_and(|near| near.len().abs_diff(name.len()) <= MAX_SLIP);
            let message =
                format!("{name} is not a known type, so CloudFormation refuses the template");
            let finding = Finding::about(id, message).at(written).did_you_mean(near);
            report.add(finding.warning_unless(is_slip));
        }
    }
}

/// Modules and other vendors' types are in each account's own registry.
fn has_no_public_schema(name: &str) -> bool {
    let is_another_vendors = name.contains("::") && !name.to_ascii_uppercase().starts_with("AWS:");
    is_another_vendors
        || name.ends_with("::MODULE")
        || name.starts_with("AWS::CodeDeploy::BlueGreen")
}
