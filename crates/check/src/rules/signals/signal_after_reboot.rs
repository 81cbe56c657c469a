use formwork::Severity;
use formwork_model::boot::signal::Status;
use formwork_model::shell::Call;

use crate::analysis::signals::flows;
use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "signal-after-reboot",
    severity: Severity::Error,
    about: "The host reboots before it signals. User data does not run again, so the signal is \
            lost and the wait times out.",
    help: "signal first, then schedule the reboot with `shutdown -r +1`",
    example: EXAMPLE,
    edit: (
        "reboot\n/opt/aws/bin/cfn-signal '${Handle}'",
        "/opt/aws/bin/cfn-signal '${Handle}'\nshutdown -r +1",
    ),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
#!/bin/bash
reboot
/opt/aws/bin/cfn-signal '${Handle}'";

/// What a script has in it that arranges to be run again after a reboot.
const RUNS_AGAIN: [&str; 5] =
    ["scripts-user", "per-boot", "@reboot", "/var/lib/cloud/instance", "cloud-init clean"];

const SURE: &str = "the host reboots here, and the script is not run again, so its signal is \
                    lost and the wait times out";
const UNSURE: &str =
    "if the host reboots here, then depending on timing its signal is lost and the wait times out";

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    for flow in flows(&context.model) {
        let run = &flow.script.run;
        let Some(signal) = flow.signals.iter().find(|it| it.status != Status::Failure) else {
            continue;
        };
        let Some(reboot) = run.calls[..signal.call].iter().find(|call| reboots(call)) else {
            continue;
        };
        if RUNS_AGAIN.iter().any(|hint| run.mentions(hint)) {
            continue;
        }
        let is_sure = !reboot.context.is_conditional && !flow.call_of(signal).context.is_trap;
        let message = if is_sure { SURE } else { UNSURE };
        report.add(Finding::about_call(flow.script, reboot, message).warning_unless(is_sure));
    }
}

/// Whether it stops the host at once.
fn reboots(call: &Call) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| call.has(word));
    let stops_host = match call.program() {
        "reboot" | "poweroff" | "halt" => true,
        "shutdown" => has_any(&["now", "+0", "0"]) && !has_any(&["-c", "-k"]),
        "systemctl" => has_any(&["reboot", "poweroff"]),
        "init" | "telinit" => call.has("6"),
        _ => false,
    };
    stops_host && !call.context.is_background && !call.context.is_trap
}
