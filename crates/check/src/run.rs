//! Runs the rules.

use std::rc::Rc;

use formwork::{Diagnostic, Template};
use formwork_diff::{Action, Change};
use formwork_document::Source;
use formwork_model::{Given, Model, Scenarios};
use serde_json::Value;

use crate::across_scenarios::AcrossScenarios;
use crate::context::{ChangeContext, ScenarioContext, TemplateContext};
use crate::finding::{Finding, Report};
use crate::place::diagnostics;
use crate::rule::{Check, Rule};
use crate::rules::rules;
use crate::settings::Settings;
use crate::silencing::Silenced;

/// Four times CloudFormation's limit. Past it, only the file itself is worth checking.
const MAX_ENTRIES: usize = 2000;

type Found<'a> = Vec<(&'static Rule, Finding<'a>)>;

/// The template's faults, in the order of its text. Each one's subject is a logical ID.
///
/// What the template silences in its `Metadata` is left out.
pub fn check(source: &Source) -> Vec<Diagnostic> {
    check_with(source, &Settings::new())
}

/// The same as [`check`], with settings.
pub fn check_with(source: &Source, settings: &Settings) -> Vec<Diagnostic> {
    let mut wanted = rules();
    let context = TemplateContext::new(source, wanted.iter().map(|rule| rule.name).collect());
    wanted.retain(|rule| settings.reports(rule.name));

    let sections = source.template().as_map().values().filter_map(Value::as_object);
    let is_too_large = sections.map(serde_json::Map::len).sum::<usize>() > MAX_ENTRIES;
    let mut found = run(&wanted, |check, report| match check {
        Check::File(check) => check(&context, report),
        Check::Template(check) if !is_too_large && !context.transforms.has_macro => {
            check(&context, report);
        }
        _ => {}
    });
    if !is_too_large {
        for given in settings.given() {
            found.extend(in_every_scenario(&wanted, &context, given));
        }
        let silenced = Silenced::by(source.template());
        found.retain(|(rule, finding)| !silenced.covers(rule.name, finding.subject.as_deref()));
    }
    diagnostics(found, source)
}

fn in_every_scenario<'a>(
    wanted: &[&'static Rule],
    context: &TemplateContext<'a>,
    given: Given,
) -> Found<'a> {
    let mut scenarios = Scenarios::new(context.template, given);
    let mut merged = AcrossScenarios::default();
    while let Some(evaluator) = scenarios.next_evaluator() {
        let scenario = ScenarioContext::new(Model::new(evaluator), context.transforms);
        let found = run(wanted, |check, report| {
            if let Check::Scenario(check) = check {
                check(&scenario, report);
            }
        });
        merged.add(Rc::clone(&scenario.model.evaluator), found);
        scenarios.record(&scenario.model.evaluator);
    }
    let mut found = merged.finish();
    found.extend(run(wanted, |check, report| {
        if let Check::Coverage(check) = check {
            check(&scenarios, report);
        }
    }));
    found
}

/// The faults of going from `old` to `new`, given their [`diff`](crate::diff).
///
/// `deployed` is the app's other stacks as they were, if those are known.
pub fn check_changes(
    old: &Template,
    new: &Source,
    changes: &[Change],
    deployed: Option<&[&Template]>,
) -> Vec<Diagnostic> {
    let context = ChangeContext { old, new: new.template(), changes, deployed };
    let found = run(&rules(), |check, report| {
        if let Check::Change(check) = check {
            check(&context, report);
        }
    });
    let mut found = diagnostics(found, new);
    found.extend(signals_left_behind(new, changes));
    found
}

/// A renamed host whose script still signals its old logical ID.
fn signals_left_behind(new: &Source, changes: &[Change]) -> Vec<Diagnostic> {
    if !changes.iter().any(|change| matches!(change.action, Action::Remove | Action::Rename)) {
        return Vec::new();
    }
    let is_new = |id: &str| {
        let mut own = changes.iter().filter(|change| change.name == id);
        own.any(|change| matches!(change.action, Action::Add | Action::Rename))
    };
    let mut found = check_with(new, &Settings::new().select("signal-wrong-resource"));
    found.retain(|finding| finding.subject().is_some_and(is_new));
    found
}

/// Offers each check of each rule to `run_check`, which runs those of the kind that it is for.
fn run<'a>(rules: &[&'static Rule], run_check: impl Fn(&Check, &mut Report<'a>)) -> Found<'a> {
    let mut found = Vec::new();
    for &rule in rules {
        let mut report = Report::default();
        for check in rule.checks {
            run_check(check, &mut report);
        }
        found.extend(report.into_findings().into_iter().map(|finding| (rule, finding)));
    }
    found
}
