use formwork::Severity;
use formwork_model::Model;
use formwork_model::boot::Script;
use formwork_model::shell::Call;

use crate::analysis::associations::{
    created, hosts_of, installs, starts_after_run_of, waits_for_locks, why_unmanaged,
};
use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "userdata-races-association",
    severity: Severity::Warning,
    about: "User data and an association both install packages. The association starts as soon as \
            the agent registers, so depending on timing one of them fails on the package lock.",
    help: "give the host a CreationPolicy that user data signals and make the association follow \
           it, or start the association with `cloud-init status --wait`",
    example: EXAMPLE,
    edit: ("[dnf", "[cloud-init status --wait, dnf"),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
Resources:
  Host:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0123456789abcdef0
      IamInstanceProfile: ssm-hosts
      UserData: !Base64 \"#!/bin/sh\\ndnf install -y httpd\"
  Php:
    Type: AWS::SSM::Association
    Properties:
      Name: AWS-RunShellScript
      InstanceId: !Ref Host
      Parameters: {commands: [dnf install -y php]}";

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    let model = &context.model;
    for (association, script) in created(model) {
        if !association.runs_at_once || !installs(script) {
            continue;
        }
        for host in hosts_of(model, association) {
            let id = host.id();
            if model.boot.script_of(id).is_some_and(|user_data| race(model, user_data, script))
                && why_unmanaged(model, host).is_none()
            {
                let message = format!(
                    "this starts while the user data of {id} may still be installing, so \
                     depending on timing one fails on the package lock"
                );
                report.add(Finding::about(script.owner, message));
            }
        }
    }
}

fn race(model: &Model<'_>, user_data: &Script<'_>, association: &Script<'_>) -> bool {
    let Some((last_install, _)) = user_data.run.operations().last() else { return false };
    let waits_for_boot = |call: &Call| {
        (call.program() == "cloud-init" && call.has("--wait")) || call.mentions("boot-finished")
    };
    let signals = &user_data.signals;
    let signals_too_soon = !signals.is_empty() && signals.iter().all(|it| it.call < last_install);
    let is_ordered = association.run.calls.iter().any(waits_for_boot)
        || (starts_after_run_of(model, association.owner, user_data) && !signals_too_soon);
    let both_wait = waits_for_locks(user_data) && waits_for_locks(association);
    !is_ordered && !both_wait
}
