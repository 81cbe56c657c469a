use formwork::Severity;
use formwork_model::boot::{Host, Script, init};
use formwork_model::{Image, Model};

use crate::analysis::init::misdirection;
use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "init-never-run",
    severity: Severity::Error,
    about: "A resource has `AWS::CloudFormation::Init` metadata, but nothing runs cfn-init on it. \
            The stack completes with none of it done.",
    help: "run `/opt/aws/bin/cfn-init --stack … --resource … --region …` from user data",
    example: EXAMPLE,
    edit: ("date", FIXED),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
Resources:
  Host:
    Type: AWS::EC2::Instance
    Metadata:
      AWS::CloudFormation::Init: {config: {packages: {yum: {httpd: []}}}}
    Properties:
      ImageId: ami-0123456789abcdef0
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          date";

const FIXED: &str =
    "/opt/aws/bin/cfn-init --stack ${AWS::StackName} --resource Host --region ${AWS::Region}";

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    let (model, boot) = (&context.model, &context.model.boot);
    if context.transforms.may_hide_resources() {
        return;
    }
    for holder in model.template.resources() {
        let (id, Some(metadata)) = (holder.logical_id(), init::metadata(holder)) else { continue };
        let is_its_host = |host: &&Host<'_>| host.id() == id || model.order.follows(host.id(), id);
        let hosts = Vec::from_iter(boot.hosts.iter().filter(is_its_host));
        let may_run_it = |script: &Script<'_>| {
            let is_there = hosts.iter().any(|host| boot.runs_on(script, host.id()));
            script.run.inits.iter().any(|run| run == id) || (is_there && may_try(model, script, id))
        };
        if hosts.is_empty()
            || boot.scripts.iter().any(may_run_it)
            || boot.is_named_elsewhere(id, &["cfn-init"])
        {
            continue;
        }
        let is_sure = hosts.iter().all(|host| host.image != Image::Unknown && host.is_launched());
        let caveat = if is_sure { "" } else { ", unless the image does" };
        let message = format!(
            "nothing runs cfn-init on this metadata{caveat}, so the stack completes with none of \
             it done"
        );
        report.add(Finding::about(id, message).at(metadata).warning_unless(is_sure));
    }
}

/// Whether the script may run cfn-init on `id` out of sight, or means to and has its own finding.
fn may_try(model: &Model<'_>, script: &Script<'_>, id: &str) -> bool {
    script.run.is_opaque()
        || script.run.calls.iter().any(|call| misdirection(model, call).is_some())
        || script.run.passed_text().any(|text| text.contains("cfn-init") && text.contains(id))
}
