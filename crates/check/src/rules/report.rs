//! Collects findings, and gives each its place in the file.

use std::collections::HashSet;

use formwork::{Diagnostic, Severity};
use serde_json::Value;

use super::Rule;
use crate::boot::Script;
use crate::read::{Locator, Source};
use crate::shell::At;

/// Nobody reads more, and finding each one's place and suggestion takes time.
const MAX_FINDINGS: usize = 2000;

/// Where in the template a finding is.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot<'a> {
    /// The logical ID, or the name of a parameter or an output.
    pub(super) subject: Option<&'a str>,
    pub(super) value: Option<&'a Value>,
    /// Within that value, if it is a string.
    pub(super) offset: Option<usize>,
    pub(super) position: Option<(u32, u32)>,
}

impl<'a> Spot<'a> {
    pub(super) fn at(subject: &'a str, value: &'a Value) -> Self {
        Self { subject: Some(subject), value: Some(value), ..Self::default() }
    }

    pub(super) fn resource(template: &'a formwork::Template, id: &'a str) -> Self {
        let value = template.section("Resources").and_then(|all| all.get(id));
        Self { subject: Some(id), value, ..Self::default() }
    }

    pub(super) fn within(subject: &'a str, origin: Option<(&'a Value, usize)>) -> Self {
        let (value, offset) = origin.unzip();
        Self { subject: Some(subject), value, offset, position: None }
    }

    pub(super) fn in_script(script: &Script<'a>, at: At) -> Self {
        Self::within(script.owner, script.run.origin(at))
    }
}

pub(super) struct Finding<'a> {
    pub(super) diagnostic: Diagnostic,
    pub(super) spot: Spot<'a>,
}

#[derive(Default)]
pub(super) struct Report<'a> {
    pub(super) findings: Vec<Finding<'a>>,
}

impl<'a> Report<'a> {
    pub(super) fn is_full(&self) -> bool {
        self.findings.len() >= MAX_FINDINGS
    }

    pub(super) fn push(&mut self, diagnostic: Diagnostic, spot: Spot<'a>) {
        if !self.is_full() {
            self.findings.push(Finding { diagnostic, spot });
        }
    }

    pub(super) fn add(
        &mut self,
        severity: Severity,
        rule: &Rule,
        spot: Spot<'a>,
        message: impl Into<String>,
    ) {
        self.push(Diagnostic::new(severity, rule.name, message).with_help(rule.help), spot);
    }

    pub(super) fn error(&mut self, rule: &Rule, spot: Spot<'a>, message: impl Into<String>) {
        self.add(Severity::Error, rule, spot, message);
    }

    pub(super) fn warning(&mut self, rule: &Rule, spot: Spot<'a>, message: impl Into<String>) {
        self.add(Severity::Warning, rule, spot, message);
    }

    /// An error if the fault is sure, and otherwise a warning.
    pub(super) fn error_if(
        &mut self,
        is_sure: bool,
        rule: &Rule,
        spot: Spot<'a>,
        message: impl Into<String>,
    ) {
        self.add(if is_sure { Severity::Error } else { Severity::Warning }, rule, spot, message);
    }

    /// Gives the last finding a suggestion in place of its rule's help.
    pub(super) fn suggest(&mut self, nearest: Option<&str>) {
        if let (Some(nearest), Some(last), false) =
            (nearest, self.findings.len().checked_sub(1), self.is_full())
        {
            let diagnostic = &mut self.findings[last].diagnostic;
            *diagnostic = diagnostic.clone().with_help(format!("did you mean {nearest}?"));
        }
    }

    pub(super) fn finish(self, source: &Source) -> Vec<Diagnostic> {
        if self.findings.is_empty() {
            return Vec::new();
        }
        let locator = Locator::new(source);
        let locate = |Finding { mut diagnostic, spot }| {
            let value =
                spot.value.or_else(|| source.template().section("Resources")?.get(spot.subject?));
            let place = spot.position.map_or_else(
                || locator.place(value, spot.offset),
                |(line, column)| Some(formwork::Place::new(source.name(), line, column)),
            );
            if let Some(subject) = spot.subject {
                diagnostic = diagnostic.with_subject(subject);
            }
            place.into_iter().fold(diagnostic, Diagnostic::with_place)
        };
        let mut all: Vec<Diagnostic> = self.findings.into_iter().map(locate).collect();
        // Several hosts may share a script, and a template may be read under two guesses.
        let mut seen = HashSet::new();
        all.retain(|found| seen.insert(found.to_string()));
        all.sort_by_key(|found| found.place().map(|place| (place.line(), place.column())));
        all
    }
}
