use formwork::Severity;
use formwork::template::{Function, Section};
use serde_json::Value;

use crate::context::TemplateContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "invalid-template",
    severity: Severity::Error,
    about: "The template is not laid out as CloudFormation requires, so it is refused. Such are \
            an unknown section, a resource with no `Type`, a property outside `Properties`, and a \
            name that is not letters and digits.",
    help: "check the spelling and the indentation",
    example: EXAMPLE,
    edit: ("DelaySeconds: 5", "Properties: {DelaySeconds: 5}"),
    checks: &[Check::Template(check)],
};

const EXAMPLE: &str = "\
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    DelaySeconds: 5";

/// The top-level keys besides those of [`Section`].
const OTHER_SECTIONS: [&str; 5] =
    ["AWSTemplateFormatVersion", "Description", "Metadata", "Transform", "Hooks"];
const ATTRIBUTES: [&str; 11] = [
    "Type",
    "Properties",
    "DependsOn",
    "Condition",
    "Metadata",
    "CreationPolicy",
    "UpdatePolicy",
    "DeletionPolicy",
    "UpdateReplacePolicy",
    "Description",
    "Version",
];
const SAM_ATTRIBUTES: [&str; 2] = ["Connectors", "IgnoreGlobals"];
const REQUIRED_KEYS: [(Section, &str); 3] =
    [(Section::Resources, "Type"), (Section::Parameters, "Type"), (Section::Outputs, "Value")];

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    check_sections(context, report);
    for (section, required) in REQUIRED_KEYS {
        let entries = context.template.entries(section);
        for (name, entry) in entries.filter(|(name, _)| !Function::supplies_entries(name)) {
            if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                let message = format!(
                    "{name:?} is not letters and digits alone, so CloudFormation refuses it"
                );
                report.add(Finding::about(name, message).at(entry));
            }
            let mut keys = entry.as_object().into_iter().flat_map(|own| own.keys());
            if entry[required].is_null() && !keys.any(|key| Function::supplies_entries(key)) {
                let message =
                    format!("{name} has no {required}, so CloudFormation refuses the template");
                report.add(Finding::about(name, message).at(entry));
            } else if section == Section::Resources && entry["Type"].is_string() {
                check_resource(context, name, entry, report);
            }
        }
    }
}

fn check_sections<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    let known = || Section::ALL.iter().map(|section| section.key()).chain(OTHER_SECTIONS);
    for (name, value) in context.template.as_map() {
        let is_for_a_tool = (name == "Globals" && context.transforms.has_sam)
            || name == "Rain"
            || Function::supplies_entries(name);
        if !known().any(|section| section == name) && !is_for_a_tool {
            let message =
                format!("{name} is not a section of a template, so CloudFormation refuses it");
            report.add(Finding::new(message).at(value).did_you_mean(report.nearest(name, known())));
        }
    }
    if context.template.entries(Section::Resources).next().is_none() {
        report.add(Finding::new("the template has no resources, so CloudFormation refuses it"));
    }
}

fn check_resource<'a>(
    context: &TemplateContext<'a>,
    id: &str,
    entry: &'a Value,
    report: &mut Report<'a>,
) {
    for (key, value) in entry.as_object().into_iter().flatten() {
        let is_known = ATTRIBUTES.contains(&key.as_str())
            || (context.transforms.has_sam && SAM_ATTRIBUTES.contains(&key.as_str()))
            || Function::supplies_entries(key);
        if !is_known {
            let message =
                format!("{key} cannot stand beside Type, so CloudFormation refuses the template");
            report.add(
                Finding::about(id, message).at(value).did_you_mean(report.nearest(key, ATTRIBUTES)),
            );
        }
    }
    let properties = &entry["Properties"];
    if !properties.is_null() && !properties.is_object() {
        report.add(Finding::about(id, "Properties must be an object").at(properties));
    }
}
