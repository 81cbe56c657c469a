use std::cell::LazyCell;

use formwork::Severity;
use formwork_model::Symbol;
use formwork_model::shell::Operation;

use crate::analysis::scripts::{name_of, package_operations};
use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "apt-missing-yes",
    severity: Severity::Error,
    about: "A package command has no `-y`. It asks for confirmation, reads the end of its input \
            and aborts. yum and dnf are covered too.",
    help: "pass -y",
    example: EXAMPLE,
    edit: ("install", "install -y"),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
#!/bin/bash
apt-get -o DPkg::Lock::Timeout=600 install apache2";

/// The long options with which a package command asks nothing.
const ASK_NOTHING: [&str; 7] =
    ["--assume-yes", "--assumeyes", "--dry-run", "--force-yes", "--quiet=2", "--simulate", "--yes"];

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    for script in context.model.boot.distinct_scripts() {
        // apt's and yum's configuration files can say it for every command.
        let is_configured =
            LazyCell::new(|| script.run.mentions("Assume-Yes") || script.run.mentions("assumeyes"));
        for (_, operation) in package_operations(script) {
            if !asks(&operation) || *is_configured {
                continue;
            }
            // apt asks only if more than the named packages would change, and none asks if nothing would.
            let call = operation.call;
            let is_sure = operation.verb.ends_with("install") && !call.context.is_conditional;
            let name = name_of(&operation);
            let message =
                format!("`{name}` asks for confirmation, reads the end of its input and aborts");
            report.add(Finding::about_call(script, call, message).warning_unless(is_sure));
        }
    }
}

fn asks(operation: &Operation<'_>) -> bool {
    let call = operation.call;
    matches!(call.program(), "apt" | "apt-get" | "yum" | "dnf")
        && operation.is_change()
        && !call.context.has_input
        && !call.arguments().iter().any(|word| may_say_yes(operation, word))
}

fn may_say_yes(operation: &Operation<'_>, word: &str) -> bool {
    if word.starts_with("--") {
        return ASK_NOTHING.contains(&word);
    }
    match word.strip_prefix('-') {
        Some(letters) if letters.contains('y') => true,
        Some(letters) => {
            operation.is_apt() && (letters.contains("qq") || matches!(letters, "q=2" | "q2" | "s"))
        }
        // One of the script's variables may hold the option.
        None => matches!(Symbol::of_word(word), Some(Symbol::Host(_) | Symbol::ExitStatus(_))),
    }
}
