//! Launches sandboxes, and gives them their user data and associations.

use formwork_model::Image;
use formwork_model::boot::{Action, UserData, UserDataFault};

use super::{Engine, Stop};
use crate::compile::{OnFailure, compile};
use crate::sandbox::Sandbox;
use crate::{EventKind, stand_ins};

const BOOT_FINISHED: &str = "touch /var/lib/cloud/instance/boot-finished";

/// One running host.
pub(super) struct Machine {
    pub(super) name: String,
    /// Its position among the boot model's hosts.
    pub(super) host: usize,
    pub(super) instance_id: String,
    pub(super) sandbox: Sandbox,
    pub(super) log: String,
}

impl Engine<'_> {
    /// Whether a host's scripts can be run here.
    pub(super) fn can_run(&self, host: usize) -> bool {
        let host = &self.context.model.boot.hosts[host];
        let is_windows = |action: &Action<'_>| matches!(action, Action::Unknown(_, text) if text.as_str().trim_start().starts_with('<'));
        host.is_launched()
            && host.image != Image::Windows
            && !host.user_data.iter().any(|data| data.actions.iter().any(is_windows))
    }

    /// How many hosts a resource starts with in this rehearsal.
    pub(super) fn size(&self, host: usize) -> u32 {
        let host = &self.context.model.boot.hosts[host];
        self.options.hosts.filter(|_| host.is_group()).or(host.count).unwrap_or(1)
    }

    pub(super) fn planned_hosts(&self) -> u64 {
        let hosts = self
            .context
            .model
            .boot
            .hosts
            .iter()
            .enumerate()
            .filter(|(at, host)| self.can_run(*at) && self.pending.contains(&host.id()));
        hosts
            .map(|(at, host)| {
                u64::from(self.size(at))
                    + if host.is_group() { self.options.scale_out.into() } else { 0 }
            })
            .sum()
    }

    pub(super) fn launch(&mut self, at: usize, count: u32) -> Result<(), Stop> {
        let (context, host) = (self.context, &self.context.model.boot.hosts[at]);
        if let Some(UserData { holder, fault: Some(UserDataFault::NotBase64), .. }) =
            &host.user_data
        {
            self.record(None, Some(holder), EventKind::Failed, "its user data is not base64");
            return Err(Stop::Failed(format!(
                "the user data of {holder} is not base64, so EC2 refuses it and CloudFormation rolls back"
            )));
        }
        if !self.can_run(at) {
            host.is_launched().then(|| context.skip(format!("{}: Windows", host.id())));
            return Ok(());
        }
        if host.image == Image::Unknown {
            context.skip(format!(
                "the image of {}: unknown, so given apt, dnf and the CloudFormation helpers",
                host.id()
            ));
        }
        context.skip("packages: empty stand-ins, under any name that is asked for");
        (0..count).try_for_each(|_| self.boot(at))
    }

    fn boot(&mut self, at: usize) -> Result<(), Stop> {
        let (context, host, machine) =
            (self.context, &self.context.model.boot.hosts[at], self.machines.len());
        let stem: String =
            host.id().chars().filter(char::is_ascii_alphanumeric).take(100).collect();
        let number = 1 + self
            .machines
            .iter()
            .filter(|other| other.name.rsplit_once('-').is_some_and(|(own, _)| own == stem))
            .count();
        let (name, post) = (format!("{stem}-{number}"), self.post.clone());
        let sandbox = Sandbox::start(&name, move |message| drop(post.send((machine, message))))
            .map_err(Stop::Cannot)?;
        sandbox.send(&stand_ins::setup(context, host.image));
        let instance_id = format!("i-{:017x}", machine + 1);
        self.machines.push(Machine { name, host: at, instance_id, sandbox, log: String::new() });
        let when =
            if self.is_stack_complete { "booted, after the stack completed" } else { "booted" };
        self.record(Some(machine), None, EventKind::Booted, when);

        match &host.user_data {
            Some(data) if data.fault != Some(UserDataFault::NoHeader) => {
                let code = format!(
                    "trap '{BOOT_FINISHED}' EXIT\n{}",
                    compile(context, &data.actions, OnFailure::Continue)
                );
                self.queue(machine, data.holder, true, code);
            }
            ignored => {
                if let Some(UserData { holder, .. }) = ignored {
                    let mishap = format!(
                        "the user data of {holder} has no `#!` line, so cloud-init does not run it"
                    );
                    context.skip(&mishap);
                    self.mishaps.push(mishap);
                }
                self.machines[machine].sandbox.send(BOOT_FINISHED);
            }
        }
        let exists = |id| self.creating.contains(&id) || self.complete.contains(id);
        let mut associations =
            Vec::from_iter((0..context.model.boot.associations.len()).filter(|&each| {
                exists(context.model.boot.associations[each].resource.logical_id())
            }));
        self.random.shuffle(&mut associations);
        associations.into_iter().for_each(|association| self.apply(association, machine));
        Ok(())
    }

    pub(super) fn associate(&mut self, at: usize) {
        let association = &self.context.model.boot.associations[at];
        let id = association.resource.logical_id();
        if !association.runs_at_once {
            self.context.skip(format!("{id}: it runs only on its schedule"));
        } else if !association.hosts.iter().any(|&host| self.can_run(host)) {
            self.context.skip(format!("{id}: it targets no Linux host of this template"));
        }
        (0..self.machines.len()).for_each(|machine| self.apply(at, machine));
    }

    fn apply(&mut self, association: usize, machine: usize) {
        let (association, own) =
            (&self.context.model.boot.associations[association], &self.machines[machine]);
        let id = association.resource.logical_id();
        let has_it = self.jobs.iter().any(|job| job.machine == machine && job.resource == id);
        if association.runs_at_once && association.hosts.contains(&own.host) && !has_it {
            let setting = format!(
                "export AWS_SSM_INSTANCE_ID={} AWS_SSM_REGION_NAME={}",
                own.instance_id,
                crate::sandbox::quote(self.context.region())
            );
            self.queue(
                machine,
                id,
                false,
                format!(
                    "{setting}\n{}",
                    compile(self.context, &association.actions, OnFailure::Continue)
                ),
            );
        }
    }
}
