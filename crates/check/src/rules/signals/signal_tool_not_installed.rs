use formwork::Severity;
use formwork_model::Image;
use formwork_model::boot::{Boot, Script, ScriptKind};
use formwork_model::shell::Call;

use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "signal-tool-not-installed",
    severity: Severity::Error,
    about: "The script calls a CloudFormation helper that its image does not have. Ubuntu and \
            Debian ship none, so no signal is sent and the wait times out.",
    help: "install aws-cfn-bootstrap first and call it where it lands, or signal a handle with \
           curl",
    example: EXAMPLE,
    edit: ("done\n", FIXED),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
#!/bin/bash
until apt-get update && apt-get install -y python3-venv; do sleep 5; done
/opt/aws/bin/cfn-signal -e $? '${Handle}'";

const FIXED: &str = "\
done
python3 -m venv /opt/aws
/opt/aws/bin/pip install https://s3.amazonaws.com/cloudformation-examples/aws-cfn-bootstrap-py3-latest.tar.gz
";

/// What a command that installs each tool has in it.
const CLI_PACKAGES: &[&str] = &["awscli", "aws-cli"];
const HELPER_PACKAGES: &[&str] = &["cfn-bootstrap", "cfn_bootstrap", "heat-cfntools"];

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    let boot = &context.model.boot;
    for script in &boot.scripts {
        let image = boot.image_of(script);
        let described = match image {
            Image::Ubuntu | Image::Debian => format!("this {image:?} image"),
            Image::Unknown if uses_only_apt(script) => "a stock Ubuntu or Debian image".to_owned(),
            _ => continue,
        };
        let calls = &script.run.calls;
        let Some(index) = calls.iter().position(|call| needs_a_tool(call, image)) else { continue };
        let Some(mut earlier) = known_calls_before(boot, script, index) else { continue };
        earlier.retain(|call| !needs_a_tool(call, image));
        if let Some(problem) = what_is_missing(&calls[index], &earlier) {
            let path = context.model.evaluator.show(&calls[index].words[0]);
            let message = format!(
                "on {described} {problem} when {path} is called, so no signal is sent and the \
                 wait times out"
            );
            let finding = Finding::about_call(script, &calls[index], message);
            report.add(finding.warning_unless(image.uses_apt()));
        }
    }
}

/// An image by ID that is given apt commands, and no others, is likely Ubuntu or Debian.
fn uses_only_apt(script: &Script<'_>) -> bool {
    let run = &script.run;
    run.operations().any(|(_, each)| each.is_apt()) && !run.mentions("yum") && !run.mentions("dnf")
}

/// Debian ships the AWS CLI, and Ubuntu does not.
fn needs_a_tool(call: &Call, image: Image) -> bool {
    match call.program() {
        "cfn-signal" | "cfn-init" => true,
        "aws" => image == Image::Ubuntu && call.has("signal-resource"),
        _ => false,
    }
}

/// All that may run on the host before this call of the script. `None` if some of that is unknown.
fn known_calls_before<'b>(
    boot: &'b Boot<'_>,
    script: &'b Script<'_>,
    index: usize,
) -> Option<Vec<&'b Call>> {
    let may_come_first = |other: &&Script<'_>| {
        other.starter.logical_id() != script.starter.logical_id()
            && other.shares_a_host_with(script)
            && (script.kind != ScriptKind::UserData || other.kind == ScriptKind::UserData)
    };
    let others = Vec::from_iter(boot.scripts.iter().filter(may_come_first));
    if script.run.has_gaps || others.iter().any(|other| other.run.has_gaps) {
        return None;
    }
    Some(
        others
            .iter()
            .flat_map(|other| &other.run.calls)
            .chain(&script.run.calls[..index])
            .collect(),
    )
}

fn what_is_missing(call: &Call, earlier: &[&Call]) -> Option<&'static str> {
    if earlier.iter().any(|call| call.is_opaque) {
        return None;
    }
    let installs =
        |names: &[&str]| earlier.iter().any(|it| names.iter().any(|name| it.mentions(name)));
    if call.program() == "aws" {
        return (!installs(CLI_PACKAGES)).then_some("the AWS CLI is not installed");
    }
    if !installs(HELPER_PACKAGES) {
        return Some("the CloudFormation helpers are not installed");
    }
    let is_placed = earlier.iter().any(|it| it.program() != "mkdir" && it.mentions("/opt/aws"));
    let is_misplaced = call.words[0].starts_with("/opt/aws/") && !is_placed;
    is_misplaced.then_some("the helpers are installed, but nothing puts them in /opt/aws/bin")
}
