use std::collections::HashMap;

use formwork::pseudo::is_pseudo_parameter;
use formwork::template::{Function, Sub, SubPart};
use formwork::{Severity, Template};
use formwork_model::{Origin, has_inner_transform};
use serde_json::Value;

use crate::analysis::references::assigns;
use crate::context::TemplateContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "sub-missing",
    severity: Severity::Error,
    about: "Text has `${…}` with one of the template's names, but is not inside `Fn::Sub`. It is \
            passed on as it stands.",
    help: "wrap the text in Fn::Sub",
    example: EXAMPLE,
    edit: ("Value: in", "Value: !Sub in"),
    checks: &[Check::Template(check)],
};

const EXAMPLE: &str = "\
Resources:
  Note:
    Type: AWS::SSM::Parameter
    Properties:
      Type: String
      Value: in ${AWS::Region}";

/// Keys whose text is prose, is in a language with a `${…}` of its own, or is substituted later.
const OWN_SYNTAX: [&str; 9] = [
    "BuildSpec",
    "Code",
    "Definition",
    "DefinitionString",
    "Description",
    "FunctionCode",
    "InlineCode",
    "TemplateBody",
    "ZipFile",
];
/// How many of the template's names are searched for in the text of one entry.
const MAX_NAMES: usize = 1000;

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    for (id, entry) in context.transforms.entries() {
        let mut strings = Vec::new();
        unsubstituted(entry, &mut strings);
        if strings.is_empty() || has_inner_transform(entry) {
            continue;
        }
        let whole = entry.to_string();
        // A custom resource may do the substitution itself.
        let is_custom = entry["Type"].as_str().is_some_and(|name| name.contains("Custom"));
        let mut searched = HashMap::new();
        for sub in strings.into_iter().filter_map(Sub::of_argument) {
            let parts = sub.parts().into_iter();
            let names = parts.filter(|(_, part)| !matches!(part, SubPart::Literal(_)));
            let names = names.map(|(at, _)| (sub.text()[at.start + 2..at.end - 1].trim(), at));
            let mut names = names.filter(|(name, _)| is_declared(context.template, name));
            let found = names.find(|&(name, _)| {
                is_pseudo_parameter(name)
                    || (searched.len() < MAX_NAMES
                        && !*searched.entry(name).or_insert_with(|| has_own_use(&whole, name)))
            });
            if let Some((name, bytes)) = found {
                let message =
                    format!("${{{name}}} is not inside Fn::Sub, so it is passed on as it stands");
                let origin = Origin { value: sub.string(), bytes: Some(bytes) };
                let is_sure = is_pseudo_parameter(name) && !is_custom;
                report.add(Finding::about(id, message).at(origin).warning_unless(is_sure));
            }
        }
        if searched.len() >= MAX_NAMES {
            let message = format!("only {MAX_NAMES} of the names in this are checked for Fn::Sub");
            report.give_up(Finding::about(id, message).help("split it"));
        }
    }
}

fn is_declared(template: &Template, name: &str) -> bool {
    let resource = name.split('.').next().unwrap_or_default();
    is_pseudo_parameter(name)
        || template.parameter(name).is_some()
        || template.resource(resource).is_some()
}

/// Whether the entry with the JSON `whole` gives the name a meaning of its own.
fn has_own_use(whole: &str, name: &str) -> bool {
    assigns(whole, name) || whole.contains(&format!("\"{name}\":"))
}

/// The strings with a `${` that no `Fn::Sub` will see.
fn unsubstituted<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    match value {
        Value::String(text) if text.contains("${") => found.push(value),
        Value::Array(items) => items.iter().for_each(|item| unsubstituted(item, found)),
        Value::Object(entries) => {
            for (key, inner) in entries {
                if Function::named(key) == Some(Function::Sub) {
                    unsubstituted(&inner[1], found);
                } else if !OWN_SYNTAX.contains(&key.as_str()) {
                    unsubstituted(inner, found);
                }
            }
        }
        _ => {}
    }
}
