//! All that one user data or one association runs.

use formwork::TemplateResource;

use super::init::MetadataReader;
use super::signal::{self, Signal, Target};
use super::wait::{Channel, Wait};
use crate::evaluate::Evaluator;
use crate::shell::{self, Action, Run};

/// What starts a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScriptKind {
    /// A host's first boot.
    UserData,
    /// The SSM agent.
    Document,
}

/// One user data or SSM document, followed through, with cfn-init's commands where it calls that.
pub struct Script<'a> {
    /// The logical ID of the resource that it is written in.
    pub owner: &'a str,
    /// The host or association whose creation starts it.
    pub starter: TemplateResource<'a>,
    /// The positions of the hosts that it runs on.
    pub hosts: Vec<usize>,
    /// What starts it.
    pub kind: ScriptKind,
    /// Its commands.
    pub run: Run<'a>,
    /// Those of them that send signals.
    pub signals: Vec<Signal>,
}

impl<'a> Script<'a> {
    /// It is written in its starter, and runs on no known host.
    pub(super) fn follow(
        evaluator: &Evaluator<'a>,
        starter: TemplateResource<'a>,
        kind: ScriptKind,
        actions: &[Action<'a>],
    ) -> Self {
        let run = shell::follow(evaluator, &MetadataReader(evaluator), actions);
        let signals = signal::all(evaluator, &run);
        Self { owner: starter.logical_id(), starter, hosts: Vec::new(), kind, run, signals }
    }

    /// The signals that it sends to `wait`.
    pub fn signals_to(&self, wait: &Wait<'_>) -> impl Iterator<Item = &Signal> {
        self.signals.iter().filter(|signal| match &signal.target {
            Target::Resource(id) => id == wait.id(),
            Target::Handle(id) => wait.channel == Channel::Handle(id),
            _ => false,
        })
    }

    /// Whether it may run on one of the hosts of `other`.
    pub fn shares_a_host_with(&self, other: &Script<'_>) -> bool {
        self.hosts.iter().any(|host| other.hosts.contains(host))
    }
}
