use formwork::Severity;
use formwork_document::SyntaxWarning;

use crate::context::TemplateContext;
use crate::finding::Report;
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "yaml-leading-zero-account",
    severity: Severity::Error,
    about: "An account ID that starts with 0 is not quoted. YAML reads it as a number, and it \
            loses the zero. With an 8 or a 9 in it parsers differ, so that is a warning.",
    help: "put the ID in quotes",
    example: EXAMPLE,
    edit: ("012345670123", "\"012345670123\""),
    checks: &[Check::File(check)],
};

const EXAMPLE: &str = "\
Resources:
  Account:
    Type: AWS::SSM::Parameter
    Properties: {Type: String, Value: 012345670123}";

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    for written in context.syntax_warnings() {
        if let SyntaxWarning::LeadingZero(digits) = written.warning {
            let message =
                format!("{digits} is read as a number, so the account ID loses its leading zero");
            let is_octal = !digits.contains(['8', '9']);
            report.add(written.finding(message).warning_unless(is_octal));
        }
    }
}
