//! How many signals a wait needs, from whom, and how many it has.

use std::collections::HashSet;

use formwork_model::boot::{Channel, Wait};

use super::state::{Engine, ReceivedSignal};
use crate::event::SignalStatus;
use crate::stand_ins::Address;

impl<'e> Engine<'e> {
    /// What a resource waits for while it is created.
    pub(super) fn creation_wait(&self, id: &str) -> Option<&'e Wait<'e>> {
        self.boot.waits.iter().find(|wait| wait.id() == id && wait.channel != Channel::Rolling)
    }

    pub(super) fn signals_to(&self, wait: &Wait<'_>) -> impl Iterator<Item = &ReceivedSignal> {
        self.signals.iter().filter(|received| match &received.signal.to {
            Address::Resource(id) => id == wait.id(),
            Address::Handle(id) => wait.channel == Channel::Handle(id),
        })
    }

    /// The hosts that are meant to signal it.
    pub(super) fn signalling_hosts(&self, wait: &Wait<'_>) -> Vec<usize> {
        let signallers = self.boot.signallers(wait);
        let signals = |&host: &usize| {
            let id = self.boot.hosts[host].id();
            let through_association = self.boot.associations.iter().any(|association| {
                signallers.contains(&association.resource.logical_id())
                    && association.hosts.contains(host)
            });
            id == wait.id() || signallers.contains(&id) || through_association
        };
        (0..self.boot.hosts.len()).filter(signals).collect()
    }

    /// With other sizes than the template's, a count stays as far from the size as it was.
    pub(super) fn signals_needed(&self, wait: &Wait<'_>) -> u32 {
        let (mut written, mut actual) = (0_u32, 0_u32);
        for host in self.signalling_hosts(wait) {
            written = written.saturating_add(self.boot.hosts[host].count.unwrap_or(1));
            actual = actual.saturating_add(self.initial_size(host));
        }
        match wait.count {
            Some(count) if count >= written => (count - written).saturating_add(actual),
            Some(count) => count.min(actual),
            None => actual,
        }
    }

    /// Signals with the same unique ID count once.
    pub(super) fn successes(&self, wait: &Wait<'_>) -> u32 {
        let unique_ids: HashSet<&String> = self
            .signals_to(wait)
            .filter(|received| received.signal.status == SignalStatus::Success)
            .map(|received| &received.unique_id)
            .collect();
        unique_ids.len() as u32
    }
}
