use formwork::Severity;
use formwork_model::Meaning;
use formwork_model::boot::signal::handle_in;

use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "wait-handle-unquoted",
    severity: Severity::Error,
    about: "A wait condition handle's URL is not in quotes. It has `&` in it, so the shell cuts \
            it short, and the wait times out.",
    help: "put the URL in single quotes",
    example: EXAMPLE,
    edit: ("${Handle}", "'${Handle}'"),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
#!/bin/bash
/opt/aws/bin/cfn-signal ${Handle}";

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    let evaluator = &context.model.evaluator;
    for script in context.model.boot.distinct_scripts() {
        for &(at, symbol) in &script.run.unquoted {
            // In base64 it has no `&`.
            if matches!(evaluator.meaning(symbol), Some(Meaning::Ref(_)))
                && let Some(handle) = handle_in(evaluator, &symbol.to_string())
            {
                let message = format!(
                    "the URL of {handle} is not quoted, so the shell cuts it at its first `&` and \
                     the wait times out"
                );
                let origin = script.run.origin_of_symbol(at, symbol);
                report.add(Finding::about_script(script, message).at_if_known(origin));
            }
        }
    }
}
