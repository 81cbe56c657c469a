//! Plans and deploys one CloudFormation stack.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};
use formwork::internal::each_reference;
use formwork::{StackArtifact, Template};
use formwork_check::{Action, Change, Source};
use formwork_deploy::{ChangeSet, CloudFormation, Event, Failed, Live, Parameters, Request, Watch};
use formwork_state::Deployed;
use serde_json::{Map, Value};

use super::Shared;
use super::accounts::Accounts;
use super::inputs::Job;
use super::ledger::Ledger;
use super::progress::watched;
use crate::compare::SECRET;
use crate::terminal::{self, No};

/// A stack of the app, with what CloudFormation has of it.
pub struct Survey<'a> {
    stack: &'a StackArtifact,
    cloud: Arc<CloudFormation>,
    live: Option<Live>,
    /// `None` if the stack has yet to be created.
    pub deployed: Option<Template>,
    parameters: Parameters,
    owner: String,
    not_deleted: OnceLock<Vec<Event>>,
}

impl<'a> Survey<'a> {
    /// If an operation is under way, this follows it to its end first.
    pub fn of(job: &Job<'a>, accounts: &mut Accounts<'_>, ledger: &Ledger<'_>) -> Result<Self> {
        let (stack, name) = (job.stack, job.stack.name());
        let record = ledger.stack(name);
        let cloud = accounts.connect(name, (stack.account(), stack.region()), record.as_ref())?;
        let mut live = accounts.find(&cloud, name, record.as_ref())?;
        if let Some(busy) = live.take_if(|live| live.is_busy()) {
            terminal::say(&format!("{name} is {}; picking that up.", busy.status));
            live = match watched(name, Some(stack), |watch| cloud.pick_up(&busy, watch)) {
                // It had failed before this run began, which may well be the mend.
                Err(error) if error.is::<Failed>() && busy.status.contains("ROLLBACK") => {
                    cloud.find(name)?
                }
                picked_up => picked_up?,
            };
        }
        if let Some((live, advice)) = live.as_ref().and_then(|live| Some((live, live.obstacle()?)))
        {
            bail!(No(format!("the stack is {}; {advice}", live.status)));
        }
        let existing = live.as_ref().filter(|live| !live.is_only_a_name() && !live.is_stillborn());
        let deployed = existing.map(|live| {
            let source = Source::parse("the deployed template", cloud.template(live)?)?;
            let mut fetched = Value::Object(source.template().as_map().clone());
            let recorded = record.as_ref().and_then(|record| record.template.clone());
            for known in recorded.into_iter().chain([stack.template().as_map().clone()]) {
                formwork_deploy::restore_characters(&mut fetched, &known.into());
            }
            anyhow::Ok(Template::new(serde_json::from_value(fetched)?))
        });
        let deployed = deployed.transpose()?;
        if existing.is_some() && record.is_none() {
            terminal::say(&format!("{name} exists already, so a deploy takes it over."));
        }
        let values = job.values.clone().into_iter().chain(job.secrets.clone()).collect();
        let parameters = formwork_deploy::parameters(
            stack.template(),
            &values,
            existing.zip(deployed.as_ref()),
        )?;
        Ok(Self {
            stack,
            cloud,
            live,
            deployed,
            parameters,
            owner: accounts.owner(),
            not_deleted: OnceLock::new(),
        })
    }

    /// Warns of each resource that an update, or the one that was picked up, left behind.
    pub fn warn_of_leftovers(&self) {
        let picked_up = self.live.iter().flat_map(|live| &live.not_deleted);
        for event in picked_up.chain(self.not_deleted.get().into_iter().flatten()) {
            terminal::warn(&terminal::plain(&format!(
                "{}/{} could not be deleted, and is no longer in the stack; delete it yourself: {}",
                self.stack.name(),
                event.resource.as_deref().unwrap_or_default(),
                event.reason
            )));
        }
    }

    /// Adds to `changes` what only a change set can tell, and leaves nothing behind.
    pub fn plan(&self, changes: &mut Vec<Change>) -> Result<()> {
        // The change set of a new stack would tell nothing more, and would create the stack's name.
        if self.deployed.is_some()
            && let Some(set) = self.watched(|watch| self.prepare(watch))?
        {
            self.cloud.discard(&set);
            merge(&set, changes);
        }
        Ok(())
    }

    /// `approve` sees the changes as the change set has them. Gives whether there were any.
    pub fn deploy(
        &self,
        mut changes: Vec<Change>,
        Shared { ledger, environment, .. }: Shared<'_>,
        approve: impl FnOnce(Vec<Change>) -> Result<()>,
    ) -> Result<bool> {
        let (stack, name, cloud) = (self.stack, self.stack.name(), &self.cloud);
        let locate = |record: &mut Deployed, id: &str| {
            (record.account, record.region) =
                (Some(cloud.account().to_owned()), Some(cloud.region().to_owned()));
            record.id = Some(id.to_owned());
        };
        if let Some(failed) = self.live.as_ref().filter(|live| live.is_stillborn()) {
            terminal::say(&format!(
                "{name} is {}, so it is deleted and created again.",
                failed.status
            ));
            self.watched(|watch| cloud.delete(failed, watch))?;
        }
        let set = self.watched(|watch| self.prepare(watch))?;
        let mut live = match &set {
            Some(set) => {
                merge(set, &mut changes);
                approve(changes).inspect_err(|_| cloud.discard(set))?;
                // Recorded first, so that `destroy` finds it whatever happens next.
                ledger.update(name, "begin", |record| {
                    locate(record, &set.stack_id);
                    record.will_need(stack);
                })?;
                let live = self.watched(|watch| cloud.execute(set, watch))?;
                self.not_deleted.get_or_init(|| live.not_deleted.clone());
                live
            }
            None => {
                if changes.iter().any(|change| change.kind != SECRET) {
                    terminal::warn(&format!(
                        "CloudFormation leaves these edits of {name} out until a resource changes too"
                    ));
                }
                self.live.clone().context("CloudFormation found nothing to create")?
            }
        };
        hide_no_echo(stack.template(), &mut live.outputs);
        ledger.update(name, "deploy", |record| {
            locate(record, &live.id);
            record.finish(stack, live.outputs.clone());
            record.secrets = environment.file.secret_versions(stack);
            if let (None, Some(deployed)) = (&set, &self.deployed) {
                record.template = Some(deployed.as_map().clone());
            }
        })?;
        cloud.protect(&live, stack.termination_protection())?;
        Ok(set.is_some())
    }

    fn prepare(&self, watch: &Watch<'_>) -> Result<Option<ChangeSet>> {
        let Self { stack, parameters, owner, .. } = self;
        self.cloud
            .prepare(&Request { stack, is_new: self.deployed.is_none(), owner, parameters }, watch)
    }

    fn watched<T>(&self, work: impl FnOnce(&Watch<'_>) -> Result<T>) -> Result<T> {
        watched(self.stack.name(), Some(self.stack), work)
    }
}

/// CloudFormation hides such a parameter, but not an output that is made from it.
fn hide_no_echo(template: &Template, outputs: &mut Map<String, Value>) {
    let entry = |section, name: &str| {
        template.section(section).and_then(|all| all.get(name)).unwrap_or(&Value::Null)
    };
    for (name, value) in outputs {
        each_reference(entry("Outputs", name), &mut |reference| {
            if is_no_echo(entry("Parameters", reference.name)) {
                *value = "[secret]".into();
            }
        });
    }
}

pub fn is_no_echo(parameter: &Value) -> bool {
    parameter["NoEcho"] == true
        || parameter["NoEcho"].as_str().is_some_and(|text| text.eq_ignore_ascii_case("true"))
}

/// A change set knows the parameters' values and what transforms make. Of two answers, the worse stands.
fn merge(set: &ChangeSet, changes: &mut Vec<Change>) {
    for each in &set.changes {
        if each.kind == "AWS::CloudFormation::Stack" && each.action != "Add" {
            terminal::warn(&format!(
                "{} is a nested stack, and what happens within it is not shown",
                each.resource
            ));
        }
        let action = match (&*each.action, &*each.replacement) {
            ("Add" | "Import", _) => Action::Add,
            ("Remove", _) => Action::Remove,
            (_, "True") => Action::Replace,
            ("Dynamic", _) | (_, "Conditional") => Action::MayReplace,
            _ => Action::Update,
        };
        let is_same = |change: &&mut Change| {
            change.kind.contains("::")
                && (change.name == each.resource
                    || change.old_name.as_ref() == Some(&each.resource))
        };
        match changes.iter_mut().find(is_same) {
            Some(known) if action <= Action::Replace => known.action = known.action.max(action),
            Some(_) => {}
            None => changes.push(Change::new(&each.resource, &each.kind, action)),
        }
    }
}
