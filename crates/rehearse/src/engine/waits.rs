//! Signals, and what waits for them.

use std::collections::HashSet;

use formwork_model::boot::{Channel, Wait};

use super::{Engine, Stop, printable};
use crate::EventKind;
use crate::stand_ins::{Address, Signal};

/// A signal that AWS would have kept.
pub(super) struct Received {
    job: usize,
    signal: Signal,
    unique_id: String,
}

impl<'e> Engine<'e> {
    /// What a resource waits for while it is created.
    fn wait_of(&self, id: &str) -> Option<&'e Wait<'e>> {
        self.context
            .model
            .boot
            .waits
            .iter()
            .find(|wait| wait.id() == id && wait.channel != Channel::Rolling)
    }

    fn received_by(&self, wait: &Wait<'_>) -> impl Iterator<Item = &Received> {
        self.signals.iter().filter(|received| match &received.signal.to {
            Address::Resource(id) => id == wait.id(),
            Address::Handle(id) => wait.channel == Channel::Handle(id),
        })
    }

    /// The hosts that are meant to signal it.
    fn senders(&self, wait: &Wait<'_>) -> Vec<usize> {
        let (boot, signallers) =
            (&self.context.model.boot, self.context.model.boot.signallers(wait));
        let is_sender = |&at: &usize| {
            let through = |id: &&str| {
                boot.associations
                    .iter()
                    .any(|each| each.resource.logical_id() == *id && each.hosts.contains(&at))
            };
            boot.hosts[at].id() == wait.id()
                || signallers.contains(&boot.hosts[at].id())
                || signallers.iter().any(through)
        };
        (0..boot.hosts.len()).filter(is_sender).collect()
    }

    /// With other sizes than the template's, a count stays as far from the size as it was.
    fn needed(&self, wait: &Wait<'_>) -> u32 {
        let senders = self.senders(wait);
        let total = |size: &dyn Fn(usize) -> u32| {
            senders.iter().fold(0_u32, |total, &at| total.saturating_add(size(at)))
        };
        let (written, actual) = (
            total(&|at| self.context.model.boot.hosts[at].count.unwrap_or(1)),
            total(&|at| self.size(at)),
        );
        match wait.count {
            Some(count) if count >= written => (count - written).saturating_add(actual),
            Some(count) => count.min(actual),
            None => actual,
        }
    }

    fn successes(&self, wait: &Wait<'_>) -> u32 {
        HashSet::<&String>::from_iter(
            self.received_by(wait)
                .filter(|each| each.signal.is_success)
                .map(|each| &each.unique_id),
        )
        .len() as u32
    }

    /// True also for a resource that waits for none.
    pub(super) fn has_its_signals(&mut self, id: &str) -> Result<bool, Stop> {
        let Some(wait) = self.wait_of(id) else { return Ok(true) };
        let failure = self.received_by(wait).find(|each| !each.signal.is_success);
        if let Some((job, reason)) = failure.map(|each| (each.job, printable(&each.signal.reason)))
        {
            self.note(job, EventKind::Failed, &reason);
            self.record(None, Some(id), EventKind::Failed, "received a FAILURE signal");
            let (sender, said) = (self.describe(job), self.jobs[job].last_words());
            return Err(Stop::Failed(format!(
                "{sender} signalled FAILURE to {id}: {reason}. CloudFormation rolls back at once.{said}"
            )));
        }
        let (has, needs) = (self.successes(wait), self.needed(wait));
        if has >= needs {
            self.record(
                None,
                Some(id),
                EventKind::Complete,
                format!("has {has} of {needs} signals"),
            );
        }
        Ok(has >= needs)
    }

    /// Gives what AWS would refuse the signal with, if it would.
    pub(super) fn receive(
        &mut self,
        job: usize,
        signal: Signal,
        instance_id: String,
    ) -> Result<Option<String>, Stop> {
        let (Address::Resource(name) | Address::Handle(name)) = &signal.to;
        let name = printable(name);
        let is_awaited =
            |wait: &Wait<'_>| wait.id() == name || wait.channel == Channel::Handle(&name);
        let refusal = match &signal.to {
            _ if self.is_stack_complete => {
                Some("the stack is complete, and takes no more signals".to_owned())
            }
            Address::Resource(id) if self.context.model.template.resource(id).is_none() => {
                Some(format!("the stack has no resource {name}"))
            }
            _ => None,
        };
        if !self.context.model.boot.waits.iter().any(is_awaited) {
            self.mishaps
                .push(format!("{} signalled {name}, which waits for nothing", self.describe(job)));
        }
        let status = if signal.is_success { "SUCCESS" } else { "FAILURE" };
        let fate = refusal.as_ref().map(|cause| format!(", refused: {cause}")).unwrap_or_default();
        self.note(job, EventKind::Signalled, format!("{status} to {name}{fate}"));
        // A handle keeps a signal that comes early. A resource that is not being created does not.
        let is_early =
            matches!(&signal.to, Address::Resource(id) if self.pending.contains(&id.as_str()));
        if is_early {
            self.mishaps.push(format!(
                "{} signalled {name} before its creation had begun",
                self.describe(job)
            ));
        } else if refusal.is_none() && self.signals.len() < 10_000 {
            self.signals.push(Received {
                job,
                unique_id: signal.unique_id.clone().unwrap_or(instance_id),
                signal,
            });
            self.advance()?;
        }
        Ok(refusal)
    }

    /// What CloudFormation would make of a script that has failed.
    pub(super) fn consequence(&self, job: usize) -> String {
        let (boot, job) = (&self.context.model.boot, &self.jobs[job]);
        let host = boot.hosts[self.machines[job.machine].host].id();
        let starter = if job.is_user_data { host } else { job.resource };
        let is_open = |id: &str| self.pending.contains(&id) || self.creating.contains(&id);
        let is_starved = |wait: &&Wait<'_>| {
            let is_its_own =
                job.is_user_data && (wait.id() == host || boot.signallers(wait).is_empty());
            wait.channel != Channel::Rolling
                && is_open(wait.id())
                && (is_its_own || boot.signallers(wait).contains(&starter))
        };
        match boot.waits.iter().find(is_starved) {
            Some(wait) => format!(
                "CloudFormation would wait for {}{}, and then roll back.",
                wait.id(),
                timeout(wait)
            ),
            None if !job.is_user_data && is_open(job.resource) => {
                "CloudFormation would roll back.".to_owned()
            }
            None => "CloudFormation would not notice: nothing waits for it.".to_owned(),
        }
    }

    /// Nothing is running, and the stack is not complete.
    pub(super) fn give_up_waiting(&mut self) -> Result<(), Stop> {
        let boot = &self.context.model.boot;
        let Some(wait) = self.creating.iter().find_map(|id| self.wait_of(id)) else {
            let stuck = self.pending.iter().take(10).copied().collect::<Vec<_>>().join(", ");
            return Err(Stop::Failed(format!(
                "these depend on each other in a circle, so CloudFormation refuses the template: {stuck}"
            )));
        };
        let (id, senders, signallers) = (wait.id(), self.senders(wait), boot.signallers(wait));
        let is_outside = signallers.iter().any(|name| {
            boot.associations
                .iter()
                .any(|each| each.resource.logical_id() == *name && each.hosts.is_empty())
        });
        let was_left_off = |job: &super::jobs::Job<'_>| {
            job.is_abandoned() && senders.contains(&self.machines[job.machine].host)
        };
        let is_beyond_us = is_outside
            || self.jobs.iter().any(was_left_off)
            || senders.iter().any(|&at| !self.can_run(at))
            || (signallers.is_empty()
                && self.mishaps.is_empty()
                && boot.may_be_signalled_unseen(wait));
        if is_beyond_us {
            self.context.skip(format!(
                "the signals to {id}: taken as sent, since they would come from what was not run"
            ));
            self.creating.retain(|other| *other != id);
            self.complete.insert(id);
            return Ok(());
        }
        let (has, needs) = (self.successes(wait), self.needed(wait));
        let blocked = signallers.iter().find(|name| self.pending.contains(name));
        let cause = match (self.mishaps.first(), blocked) {
            (_, Some(name)) => format!("{name} would signal it, but is created only afterwards"),
            (Some(mishap), _) => mishap.clone(),
            _ if has == 0 => "every script has ended, and none signalled it".to_owned(),
            _ if self.received_by(wait).count() > has as usize => {
                "signals with the same UniqueId count once".to_owned()
            }
            _ => format!("every host has finished, and there are only {has} to signal"),
        };
        self.record(
            None,
            Some(id),
            EventKind::Failed,
            format!("would time out, with {has} of {needs} signals"),
        );
        let held: Vec<&str> = self
            .pending
            .iter()
            .copied()
            .filter(|other| self.context.model.order.follows(other, id))
            .take(5)
            .collect();
        let held = if held.is_empty() {
            String::new()
        } else {
            format!(" Waiting behind it: {}.", held.join(", "))
        };
        Err(Stop::Failed(format!(
            "{id} would time out{} with {has} of {needs} signals, and the stack roll back: {cause}.{held}",
            timeout(wait)
        )))
    }
}

fn timeout(wait: &Wait<'_>) -> String {
    wait.timeout.map(|seconds| format!(" ({seconds} s)")).unwrap_or_default()
}
