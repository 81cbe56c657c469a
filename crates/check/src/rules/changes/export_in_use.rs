use formwork::template::{Intrinsic, Section};
use formwork::{Severity, Template};
use formwork_model::canonical::{canonical, readable};
use serde_json::Value;

use crate::context::ChangeContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "export-in-use",
    severity: Severity::Error,
    about: "A change removes an export, or changes its value, while a deployed stack imports it. \
            CloudFormation rolls the update back. Between two single files no importer can be \
            seen, so it is a warning.",
    help: "deploy the removal of its last import first; in Rust, call `keep_export` for that \
           deploy",
    example: EXAMPLE,
    edit: (", Export: {Name: news}", ""),
    checks: &[Check::Change(check)],
};

const EXAMPLE: &str = "\
Resources:
  News: {Type: AWS::SNS::Topic}
Outputs:
  Topic: {Value: !Ref News, Export: {Name: news}}";

fn check<'a>(context: &ChangeContext<'a>, report: &mut Report<'a>) {
    for change in context.changes.iter().filter(|change| change.kind == Section::Outputs.noun()) {
        let Some(before) = context.old.output(&change.name) else { continue };
        let Some(export) = before.export_name() else { continue };
        let name = canonical(export);
        let mut outputs = context.new.outputs();
        let after =
            outputs.find(|output| output.export_name().map(canonical).as_ref() == Some(&name));
        let follows_another = change.details.iter().any(|detail| detail.cause.is_some());
        let what = match after.map(|after| canonical(after.value())) {
            None => "is removed",
            Some(value) if follows_another || value != canonical(before.value()) => {
                "gets another value"
            }
            Some(_) => continue,
        };
        let what = format!("the export {} {what}", readable(export));
        let entry = context.new.entry(Section::Outputs, &change.name);
        let finding = |message| Finding::about(&change.name, message).at_if_known(entry);
        match context.deployed {
            Some(others) if others.iter().any(|other| is_imported_by(other, &name)) => {
                let message =
                    format!("{what} while another stack imports it, so the update rolls back");
                report.add(finding(message));
            }
            // Only a literal name is sure to be spelled the same by whoever imports it.
            Some(_) if name.is_string() => {}
            _ => {
                let message =
                    format!("{what}; if a deployed stack imports it, the update rolls back");
                report.add(finding(message).at_most(Severity::Warning));
            }
        }
    }
}

fn is_imported_by(template: &Template, name: &Value) -> bool {
    template.as_map().values().any(|section| imports(section, name))
}

fn imports(value: &Value, name: &Value) -> bool {
    match (Intrinsic::of(value), value) {
        (Some(Intrinsic::ImportValue(own)), _) if canonical(own) == *name => true,
        (_, Value::Array(items)) => items.iter().any(|item| imports(item, name)),
        (_, Value::Object(entries)) => entries.values().any(|item| imports(item, name)),
        _ => false,
    }
}
