use std::collections::HashMap;

use formwork::internal::order;
use formwork::{Severity, TemplateResource};

use crate::context::TemplateContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "circular-dependency",
    severity: Severity::Error,
    about: "Resources wait for each other in a circle, so CloudFormation refuses the template.",
    help: "remove one reference, or move it to a resource of its own, such as a \
           SecurityGroupIngress",
    example: EXAMPLE,
    edit: (", DependsOn: Jobs", ""),
    checks: &[Check::Template(check)],
};

const EXAMPLE: &str = "\
Resources:
  Jobs: {Type: AWS::SQS::Queue, DependsOn: Mail}
  Mail: {Type: AWS::SQS::Queue, DependsOn: Jobs}";

const MAX_SHOWN: usize = 20;

fn check<'a>(context: &TemplateContext<'a>, report: &mut Report<'a>) {
    let resources = Vec::from_iter(context.template.resources());
    let ids = Vec::from_iter(resources.iter().map(TemplateResource::logical_id));
    let position: HashMap<&str, usize> = ids.iter().copied().zip(0..).collect();
    let needs = |resource: &TemplateResource<'_>| {
        resource.needs().iter().filter_map(|id| position.get(id).copied()).collect()
    };
    for cycle in order(&Vec::from_iter(resources.iter().map(needs))).cycles {
        let round = cycle.iter().chain(&cycle[..1]).take(MAX_SHOWN);
        let more = (cycle.len() >= MAX_SHOWN).then_some("…");
        let route = Vec::from_iter(round.map(|&at| ids[at]).chain(more)).join(" → ");
        let message = format!(
            "each of these needs the next, so CloudFormation refuses the template: {route}"
        );
        report.add(Finding::about(ids[cycle[0]], message));
    }
}
