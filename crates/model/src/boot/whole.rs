//! What happens on all of a template's hosts.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::association::{self, Association};
use super::host::{self, Host};
use super::script::{Script, ScriptKind};
use super::wait::{self, Wait};
use crate::evaluate::Evaluator;
use crate::image::Image;
use crate::shell::Action;

/// What happens on a template's hosts, in one scenario.
pub struct Boot<'a> {
    pub(super) evaluator: Rc<Evaluator<'a>>,
    /// Its instances and groups.
    pub hosts: Vec<Host<'a>>,
    /// Its SSM associations.
    pub associations: Vec<Association<'a>>,
    /// What waits for signals.
    pub waits: Vec<Wait<'a>>,
    /// Each user data, association and unused document.
    pub scripts: Vec<Script<'a>>,
}

impl<'a> Boot<'a> {
    pub(crate) fn new(evaluator: Rc<Evaluator<'a>>) -> Self {
        let hosts = host::all(&evaluator);
        let associations = association::all(&evaluator, &hosts);
        let follow = |starter, kind, on: Vec<usize>, actions: &[Action<'a>]| {
            let script = match on.iter().any(|&at| hosts[at].image == Image::Windows) {
                true => Script::follow(&evaluator, starter, kind, &not_for_a_shell(actions)),
                false => Script::follow(&evaluator, starter, kind, actions),
            };
            Script { hosts: on, ..script }
        };
        let mut scripts = Vec::new();
        for (at, host) in hosts.iter().enumerate() {
            if let Some(data) = &host.user_data {
                let script = follow(host.resource, ScriptKind::UserData, vec![at], &data.actions);
                scripts.push(Script { owner: data.holder, ..script });
            }
        }
        for each in &associations {
            let on = each.hosts.clone();
            scripts.push(follow(each.resource, ScriptKind::Document, on, &each.actions));
        }
        for (document, mut actions) in association::unused_documents(&evaluator, &associations) {
            // Only its scripts are of interest, and only those that have no parameter left to fill.
            actions
                .retain(|each| matches!(each, Action::Run(text) if !text.as_str().contains("{{")));
            if !actions.is_empty() {
                scripts.push(follow(document, ScriptKind::Document, Vec::new(), &actions));
            }
        }
        let waits = wait::all(&evaluator);
        Self { evaluator, hosts, associations, waits, scripts }
    }

    /// The logical IDs of the hosts and associations that signal `wait`.
    pub fn signallers(&self, wait: &Wait<'_>) -> Vec<&'a str> {
        self.senders(wait).map(|script| script.starter.logical_id()).collect()
    }

    /// The scripts that signal `wait`.
    pub fn senders(&self, wait: &Wait<'_>) -> impl Iterator<Item = &Script<'a>> {
        self.scripts.iter().filter(|script| script.signals_to(wait).next().is_some())
    }

    /// The first word of every command that a script may run, sorted.
    pub fn programs(&self) -> Vec<String> {
        let calls = self.scripts.iter().flat_map(|script| &script.run.calls);
        let programs = BTreeSet::from_iter(calls.filter_map(|call| call.words.first()));
        programs.into_iter().cloned().collect()
    }

    /// Whether any script has this text in it.
    pub fn mentions(&self, part: &str) -> bool {
        let mut texts = self.scripts.iter().flat_map(|script| &script.run.texts);
        texts.any(|text| text.as_str().contains(part))
    }

    /// The script of a host's user data, or of an association.
    pub fn script_of(&self, id: &str) -> Option<&Script<'a>> {
        self.scripts.iter().find(|script| script.starter.logical_id() == id)
    }

    /// The image of a script's hosts, if they all have the same.
    pub fn image_of(&self, script: &Script<'_>) -> Image {
        let mut images = script.hosts.iter().map(|&at| self.hosts[at].image);
        match images.next() {
            Some(first) if images.all(|other| other == first) => first,
            _ => Image::Unknown,
        }
    }

    /// Whether the script runs on the host with this logical ID.
    pub fn runs_on(&self, script: &Script<'_>, id: &str) -> bool {
        script.hosts.iter().any(|&at| self.hosts[at].id() == id)
    }
}

/// On Windows a script is PowerShell or a batch file, which cannot be followed.
fn not_for_a_shell<'a>(actions: &[Action<'a>]) -> Vec<Action<'a>> {
    let unknown = |action: &Action<'a>| match action {
        Action::Run(text) => Action::Unknown(String::new(), text.clone()),
        other => other.clone(),
    };
    actions.iter().map(unknown).collect()
}
