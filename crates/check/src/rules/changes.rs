//! Faults that exist only between two versions.

use formwork::{Diagnostic, Template};
use formwork_aws::schema;
use serde_json::Value;

use super::Rule;
use super::report::{Report, Spot};
use crate::boot::wait::{HANDLE, WAIT_CONDITION};
use crate::diff::{Action, Change};
use crate::meaning::canonical;
use crate::read::Source;

/// In these, the "mend" is the change that draws the finding.
pub(super) const RULES: &[&Rule] = &[&STATEFUL, &HANDLE_REUSED, &EXPORT_IN_USE];

const STATEFUL: Rule = Rule {
    name: "replaces-stateful",
    about: "A change replaces, renames or removes a resource that holds data, and the data is lost. It is a warning if the replacement is not sure, or if a policy keeps the old resource or a snapshot.",
    help: "undo the change; or first deploy DeletionPolicy and UpdateReplacePolicy Retain, and move the data",
    example: "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties: {QueueName: jobs}",
    mend: ("jobs}", "work}"),
};

const HANDLE_REUSED: Rule = Rule {
    name: "wait-handle-reused",
    about: "An update changes a wait condition, or adds one on a handle that is already deployed. Neither can be updated, and old signals may satisfy the new wait. If only the script that signals changes, nothing waits for it, which is a warning.",
    help: "give both the handle and the wait condition new logical IDs",
    example: "Resources:\n  Handle: {Type: AWS::CloudFormation::WaitConditionHandle}\n  Ready:\n    Type: AWS::CloudFormation::WaitCondition\n    Properties: {Handle: !Ref Handle, Timeout: 600}",
    mend: ("600", "900"),
};

const EXPORT_IN_USE: Rule = Rule {
    name: "export-in-use",
    about: "A change removes an export, or changes its value, while a deployed stack imports it. CloudFormation rolls the update back. Between two single files no importer can be seen, so it is a warning.",
    help: "deploy the removal of its last import first; in Rust, call `keep_export` for that deploy",
    example: "Resources:\n  News: {Type: AWS::SNS::Topic}\nOutputs:\n  Topic: {Value: !Ref News, Export: {Name: news}}",
    mend: (", Export: {Name: news}", ""),
};

/// The faults of going from `old` to `new`, given their [`diff`](crate::diff).
///
/// `deployed` is the app's other stacks as they were, if those are known.
pub fn check_changes(
    old: &Template,
    new: &Source,
    changes: &[Change],
    deployed: Option<&[&Template]>,
) -> Vec<Diagnostic> {
    let mut report = Report::default();
    for change in changes {
        let spot = Spot::resource(new.template(), &change.name);
        stateful(old, new.template(), change, spot, &mut report);
        handles(old, new.template(), change, spot, &mut report);
        if change.kind == "Output" {
            let value = new.template().section("Outputs").and_then(|all| all.get(&change.name));
            export(old, new.template(), change, deployed, Spot { value, ..spot }, &mut report);
        }
    }
    let mut found = report.finish(new);
    let is_new = |id: &str| {
        changes.iter().any(|change| {
            change.name == id && matches!(change.action, Action::Add | Action::Rename)
        })
    };
    if changes.iter().any(|change| matches!(change.action, Action::Remove | Action::Rename)) {
        let is_left_behind = |each: &Diagnostic| {
            each.rule() == "signal-wrong-resource" && each.subject().is_some_and(is_new)
        };
        found.extend(super::check(new).into_iter().filter(is_left_behind));
    }
    found
}

fn stateful<'a>(
    old: &Template,
    new: &Template,
    change: &Change,
    spot: Spot<'a>,
    report: &mut Report<'a>,
) {
    let old_name = change.old_name.as_ref().unwrap_or(&change.name);
    let Some(before) = old
        .resource(old_name)
        .filter(|before| schema::find(before.type_name()).is_some_and(|kind| kind.holds_data))
    else {
        return;
    };
    let causes = change
        .details
        .iter()
        .filter(|detail| detail.effect == change.action)
        .map(|detail| detail.keys.join("."));
    let causes = Some(Vec::from_iter(causes).join(", ")).filter(|causes| !causes.is_empty());
    let causes = causes.unwrap_or("a value that it uses".to_owned());
    // What leaves the stack goes by its deployed policy, and what is replaced by the new one.
    let replacing =
        new.resource(&change.name).and_then(|after| after.as_map().get("UpdateReplacePolicy"));
    let (what, policy) = match change.action {
        Action::Remove => (format!("{old_name} is removed"), before.as_map().get("DeletionPolicy")),
        Action::Rename => (
            format!("{old_name} is renamed to {}, which replaces it", change.name),
            before.as_map().get("DeletionPolicy"),
        ),
        Action::Replace => (format!("the change of {causes} replaces {old_name}"), replacing),
        Action::MayReplace => (format!("the change of {causes} may replace {old_name}"), replacing),
        _ => return,
    };
    let takes_snapshot = policy.is_none()
        && ["AWS::RDS::DBCluster", "AWS::RDS::DBInstance"].contains(&before.type_name())
        && change.action == Action::Remove;
    let is_kept = takes_snapshot || policy.is_some_and(|policy| policy != "Delete");
    match (change.action, is_kept) {
        (Action::Remove, true) => {}
        (_, true) => report.warning(
            &STATEFUL,
            spot,
            format!("{what}; the old one or its snapshot is kept, but the new one starts empty"),
        ),
        (action, false) => report.error_if(
            action != Action::MayReplace,
            &STATEFUL,
            spot,
            format!("{what}, and its data is lost"),
        ),
    }
}

fn handles<'a>(
    old: &Template,
    new: &Template,
    change: &Change,
    spot: Spot<'a>,
    report: &mut Report<'a>,
) {
    let Some(resource) =
        new.resource(&change.name).filter(|resource| resource.type_name() == change.kind)
    else {
        return;
    };
    let is_deployed_handle =
        |id: &&str| old.resource(id).is_some_and(|handle| handle.type_name() == HANDLE);
    let handle = resource.needs().into_iter().find(is_deployed_handle);
    let changes_properties = change
        .details
        .iter()
        .any(|detail| detail.keys.first().is_some_and(|key| key == "Properties"));
    match (change.kind == WAIT_CONDITION, change.action, handle) {
        (true, Action::Add, Some(handle)) => {
            report.error(&HANDLE_REUSED, spot, format!("{handle} is already deployed, so its old signals may satisfy this new wait, or its URL have expired"));
        }
        (true, ..) if changes_properties => report.error(
            &HANDLE_REUSED,
            spot,
            "a wait condition cannot be updated, so the update fails",
        ),
        (false, _, Some(handle)) if changes_properties => {
            report.warning(&HANDLE_REUSED, spot, format!("this changes but still signals {handle}, whose wait is over, so nothing waits for it"));
        }
        _ => {}
    }
}

fn imports(value: &Value, name: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| imports(item, name)),
        Value::Object(entries) => entries.iter().any(|(key, inner)| {
            (key == "Fn::ImportValue" && canonical(inner) == *name) || imports(inner, name)
        }),
        _ => false,
    }
}

fn export<'a>(
    old: &Template,
    new: &Template,
    change: &Change,
    deployed: Option<&[&Template]>,
    spot: Spot<'a>,
    report: &mut Report<'a>,
) {
    let Some(before) = old
        .section("Outputs")
        .and_then(|all| all.get(&change.name))
        .filter(|output| !output["Export"].is_null())
    else {
        return;
    };
    let name = canonical(&before["Export"]["Name"]);
    let after = new
        .section("Outputs")
        .into_iter()
        .flatten()
        .find(|(_, output)| canonical(&output["Export"]["Name"]) == name);
    let what = match after {
        None => "is removed",
        Some((_, after))
            if canonical(&after["Value"]) != canonical(&before["Value"])
                || change.details.iter().any(|detail| detail.cause.is_some()) =>
        {
            "gets another value"
        }
        Some(_) => return,
    };
    let what = format!("the export {} {what}", crate::meaning::readable(&before["Export"]["Name"]));
    match deployed {
        Some(others)
            if others
                .iter()
                .any(|other| other.as_map().values().any(|section| imports(section, &name))) =>
        {
            report.error(
                &EXPORT_IN_USE,
                spot,
                format!("{what} while another stack imports it, so the update rolls back"),
            );
        }
        Some(_) if name.is_string() => {}
        _ => report.warning(
            &EXPORT_IN_USE,
            spot,
            format!("{what}; if a deployed stack imports it, the update rolls back"),
        ),
    }
}
