//! What a rule reports.

use formwork::{Diagnostic, Place, Severity};
use formwork_model::Origin;
use formwork_model::boot::Script;
use formwork_model::shell::Call;

/// Nobody reads more, and finding each one's place and suggestion takes time.
pub(crate) const MAX_FINDINGS: usize = 2000;

/// What a finding underlines.
#[derive(Clone)]
pub(crate) enum Location<'a> {
    /// A value, or a part of a string.
    Value(Origin<'a>),
    /// Text that no value shows, such as a comment.
    Text(Place),
    /// Its subject's entry in `Resources`, or the whole template if it has no subject.
    Subject,
}

/// One fault. The rule that reports it supplies its name, and its help unless it has its own.
#[derive(Clone)]
pub(crate) struct Finding<'a> {
    /// The logical ID, or the name of a parameter or an output.
    pub(crate) subject: Option<String>,
    pub(crate) location: Location<'a>,
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    /// Its severity is the lower of this and its rule's.
    pub(crate) severity: Severity,
}

impl<'a> Finding<'a> {
    /// About the template as a whole.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            subject: None,
            location: Location::Subject,
            message: message.into(),
            help: None,
            severity: Severity::Error,
        }
    }

    /// About a resource, a parameter or an output.
    pub(crate) fn about(subject: &str, message: impl Into<String>) -> Self {
        Self::new(message).subject(subject)
    }

    /// About one command of a script.
    pub(crate) fn about_call(script: &Script<'a>, call: &Call, message: impl Into<String>) -> Self {
        Self::about(script.owner, message).at_if_known(script.run.origin_of_call(call))
    }

    /// What a check that synthesis shares has found.
    pub(crate) fn of_diagnostic(diagnostic: &Diagnostic) -> Self {
        let help = diagnostic.help().map(str::to_owned);
        Self { help, severity: diagnostic.severity(), ..Self::new(diagnostic.message()) }
    }

    pub(crate) fn subject(self, subject: &str) -> Self {
        Self { subject: Some(subject.to_owned()), ..self }
    }

    pub(crate) fn at(self, origin: impl Into<Origin<'a>>) -> Self {
        Self { location: Location::Value(origin.into()), ..self }
    }

    pub(crate) fn at_if_known(self, origin: Option<impl Into<Origin<'a>>>) -> Self {
        match origin {
            Some(origin) => self.at(origin),
            None => self,
        }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Suggests a name in place of the rule's help, if one is near.
    pub(crate) fn did_you_mean(self, nearest: Option<&str>) -> Self {
        match nearest {
            Some(name) => self.help(format!("did you mean {name}?")),
            None => self,
        }
    }

    pub(crate) fn at_most(self, severity: Severity) -> Self {
        Self { severity: self.severity.min(severity), ..self }
    }

    /// An error needs certainty.
    pub(crate) fn warning_unless(self, is_sure: bool) -> Self {
        if is_sure { self } else { self.at_most(Severity::Warning) }
    }
}

/// What one rule has found.
#[derive(Default)]
pub(crate) struct Report<'a> {
    findings: Vec<Finding<'a>>,
}

impl<'a> Report<'a> {
    pub(crate) fn add(&mut self, finding: Finding<'a>) {
        if !self.is_full() {
            self.findings.push(finding);
        }
    }

    /// A rule whose findings are costly to make stops at this.
    pub(crate) fn is_full(&self) -> bool {
        self.findings.len() >= MAX_FINDINGS
    }

    pub(crate) fn into_findings(self) -> Vec<Finding<'a>> {
        self.findings
    }
}
