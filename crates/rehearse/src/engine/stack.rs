//! Creates resources in the order that CloudFormation would.

use super::{Engine, Stop};
use crate::EventKind;

impl<'e> Engine<'e> {
    /// Starts every resource that can start, and completes every one that can complete.
    pub(super) fn advance(&mut self) -> Result<(), Stop> {
        loop {
            let (template, open) = (self.context.model.template, |id: &&str| {
                self.pending.contains(id) || self.creating.contains(id)
            });
            let is_ready = |id: &&'e str| {
                template.resource(id).is_some_and(|resource| !resource.needs().iter().any(open))
            };
            let ready: Vec<&str> = self.pending.iter().copied().filter(is_ready).collect();
            self.pending.retain(|id| !ready.contains(id));
            self.creating.extend(&ready);
            ready.iter().try_for_each(|id| self.create(id))?;

            let mut done = Vec::new();
            for id in self.creating.clone() {
                if self.has_its_signals(id)? && !self.awaits_its_runs(id) {
                    done.push(id);
                }
            }
            self.creating.retain(|id| !done.contains(id));
            self.complete.extend(&done);
            if ready.is_empty() && done.is_empty() {
                return Ok(());
            }
        }
    }

    fn create(&mut self, id: &str) -> Result<(), Stop> {
        let boot = &self.context.model.boot;
        if let Some(host) = boot.hosts.iter().position(|host| host.id() == id) {
            self.launch(host, self.size(host))?;
        }
        if let Some(association) =
            boot.associations.iter().position(|each| each.resource.logical_id() == id)
        {
            self.associate(association);
        }
        Ok(())
    }

    /// An association with `WaitForSuccessTimeoutSeconds`.
    fn awaits_its_runs(&self, id: &str) -> bool {
        let waits = self
            .context
            .model
            .template
            .resource(id)
            .is_some_and(|own| own.property("WaitForSuccessTimeoutSeconds").is_some());
        waits && self.jobs.iter().any(|job| job.resource == id && !job.is_over())
    }

    pub(super) fn complete_stack(&mut self) -> Result<(), Stop> {
        self.is_stack_complete = true;
        self.record(None, None, EventKind::Complete, "complete");
        let hosts = self.context.model.boot.hosts.iter().enumerate();
        let groups: Vec<usize> = hosts
            .filter(|(_, host)| host.is_group() && self.complete.contains(host.id()))
            .map(|(at, _)| at)
            .collect();
        if groups.is_empty() && self.options.scale_out > 0 {
            self.context.skip("scaling out: the template has no Auto Scaling group");
        }
        groups.into_iter().try_for_each(|host| self.launch(host, self.options.scale_out))
    }
}
