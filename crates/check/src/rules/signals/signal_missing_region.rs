use formwork::Severity;
use formwork_model::boot::signal::Target;
use formwork_model::shell::{Call, options};

use crate::analysis::signals::helper_calls;
use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "signal-missing-region",
    severity: Severity::Warning,
    about: "cfn-signal or cfn-init has no `--region`, so it calls us-east-1. In any other region \
            the stack is not found, and the wait times out.",
    help: "pass --region ${AWS::Region}",
    example: EXAMPLE,
    edit: ("Host", "Host --region ${AWS::Region}"),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
#!/bin/bash
/opt/aws/bin/cfn-signal --stack ${AWS::StackName} --resource Host";

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    for helper in helper_calls(&context.model).iter().filter(|helper| !helper.is_cut_short) {
        if matches!(helper.target, None | Some(Target::Resource(_))) && lacks_region(helper.call) {
            let name = helper.call.program();
            let message = format!(
                "without --region {name} calls us-east-1, so anywhere else it fails to find the \
                 stack"
            );
            report.add(Finding::about_call(helper.script, helper.call, message));
        }
    }
}

fn lacks_region(call: &Call) -> bool {
    let known = match call.program() {
        "cfn-signal" => options::CFN_SIGNAL,
        "cfn-init" => options::CFN_INIT,
        _ => return false,
    };
    let options = options::parse(call.arguments(), known);
    options.get("stack").is_some()
        && options.get("region").or(options.get("url")).is_none()
        && options.positional.is_empty()
}
