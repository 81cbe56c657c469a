use formwork::Severity;
use formwork_document::SyntaxWarning;

use crate::context::TemplateContext;
use crate::finding::Report;
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "duplicate-key",
    severity: Severity::Error,
    about: "A key appears twice in one object. Only the later value counts, so the earlier one is \
            lost without a word.",
    help: "rename or remove one of the two",
    example: EXAMPLE,
    edit: ("Jobs: {Type: AWS::SNS", "News: {Type: AWS::SNS"),
    checks: &[Check::File(check)],
};

const EXAMPLE: &str = "\
Resources:
  Jobs: {Type: AWS::SQS::Queue}
  Jobs: {Type: AWS::SNS::Topic}";

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    for written in context.syntax_warnings() {
        if let SyntaxWarning::DuplicateKey(key, line) = written.warning {
            let message = format!("{key} is also on line {line}, and that value is lost");
            report.add(written.finding(message));
        }
    }
}
