use formwork::Severity;
use formwork_document::SyntaxWarning;

use crate::context::TemplateContext;
use crate::finding::Report;
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "yaml-alias",
    severity: Severity::Error,
    about: "The template uses a YAML alias or merge key. CloudFormation refuses both. SAM \
            templates are exempt, since the SAM CLI writes the values out before it deploys.",
    help: "write the value out in each place",
    example: EXAMPLE,
    edit: ("*queue", "{Type: AWS::SQS::Queue}"),
    checks: &[Check::File(check)],
};

const EXAMPLE: &str = "\
Resources:
  Jobs: &queue {Type: AWS::SQS::Queue}
  Mail: *queue";

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    if context.transforms.has_sam {
        return;
    }
    for written in context.syntax_warnings() {
        if *written.warning == SyntaxWarning::Alias {
            let message = "CloudFormation refuses a template with a YAML alias or merge key";
            report.add(written.finding(message));
        }
    }
}
