//! Deletes stacks, each before those that it needs. It works from the state, not from the app.

use std::collections::BTreeMap;

use formwork::{Assembly, TargetKind, Template};
use formwork_state::{Deployed, Keyring, State, TerraformRecord};
use serde_json::Map;

use crate::drivers::Drivers;
use crate::engine::Engine;
use crate::error::{Error, Refusal, Result};
use crate::keyring::open_keyring;
use crate::questions::Risk;
use crate::report::{Report, StackOutcome};
use crate::run::Run;
use crate::schedule;

/// By name.
type Records = BTreeMap<String, Deployed>;

impl Engine<'_> {
    /// Whether [`destroy`](Self::destroy) needs the app, because the state lacks one of the stacks.
    pub fn destroy_needs_app(&self, names: &[String]) -> Result<bool> {
        if names.is_empty() {
            return Ok(false);
        }
        let recorded = self.store.current()?.stacks;
        Ok(names.iter().any(|name| !recorded.contains_key(&self.environment.stack_name(name))))
    }

    /// Asks, and then deletes these stacks. With no names, it deletes all that the state has.
    ///
    /// An error means that no stack was changed. A stack's own failure is in the report.
    pub fn destroy(&self, names: &[String], app: Option<&Assembly>) -> Result<Report> {
        let names = Vec::from_iter(names.iter().map(|name| self.environment.stack_name(name)));
        let run = Run::locked(self, "destroy", self.unlock_for_destroy(&names)?)?;
        let records = records_to_destroy(&names, &run.state.current(), app)?;
        if records.is_empty() {
            return Ok(run.finish(Vec::new()));
        }
        let drivers = Drivers::default();
        let mut stacks = Vec::new();
        for (name, record) in &records {
            let driver = drivers.for_stack(name, record.target());
            let mut driver = driver.ok_or_else(|| Error::NotDeployed(name.clone()))?;
            driver.inspect_recorded(record, &run)?;
            stacks.push((name, record, driver));
        }
        self.confirm(&Risk::Destroy {
            environment: self.environment.name().to_owned(),
            stacks: records.iter().map(|(name, record)| (name.clone(), size(record))).collect(),
        })?;

        let users = Vec::from_iter(records.keys().map(|name| users_of(name, &records)));
        let results = schedule::run(&users, |at| {
            self.check_stop()?;
            let (name, record, driver) = &stacks[at];
            driver.destroy(record, &run)?;
            run.state.remove(name)?;
            Ok(StackOutcome::Destroyed)
        });
        let outcomes = results.into_iter().map(StackOutcome::of);
        Ok(run.finish(records.keys().cloned().zip(outcomes).collect()))
    }

    /// The passphrase is asked for before the lock is taken, so that nobody waits on a prompt.
    fn unlock_for_destroy(&self, names: &[String]) -> Result<Option<Keyring>> {
        for (name, record) in &self.store.current()?.stacks {
            let is_encrypted =
                record.terraform.as_ref().is_some_and(TerraformRecord::needs_keyring);
            if is_chosen(name, names) && is_encrypted {
                return open_keyring(&self.environment, self.questions).map(Some);
            }
        }
        Ok(None)
    }
}

fn is_chosen(name: &String, names: &[String]) -> bool {
    names.is_empty() || names.contains(name)
}

fn records_to_destroy(names: &[String], state: &State, app: Option<&Assembly>) -> Result<Records> {
    let (mut chosen, kept): (Records, Records) =
        state.stacks.clone().into_iter().partition(|(name, _)| is_chosen(name, names));
    for name in names.iter().filter(|name| !state.stacks.contains_key(*name)) {
        let record = record_from_app(name, app).ok_or_else(|| Error::NotDeployed(name.clone()))?;
        chosen.insert(name.clone(), record);
    }
    for (user, record) in kept {
        let mut needs = record.dependencies.into_iter();
        if let Some(needed) = needs.find(|name| chosen.contains_key(name)) {
            return Err(Refusal::StillNeeded { user, needed }.into());
        }
    }
    Ok(chosen)
}

/// A stack that another tool deployed is deleted only by name, and only if the app has it. Only
/// CloudFormation can delete a stack without its state.
fn record_from_app(name: &str, app: Option<&Assembly>) -> Option<Deployed> {
    let stack = app?.stack(name).filter(|stack| stack.target() == TargetKind::CloudFormation)?;
    let mut record = Deployed {
        account: stack.account().map(str::to_owned),
        region: stack.region().map(str::to_owned),
        ..Deployed::default()
    };
    record.finish(stack, Map::new());
    Some(record)
}

/// The positions of the stacks that need this one.
fn users_of(name: &String, records: &Records) -> Vec<usize> {
    let numbered = records.values().enumerate();
    numbered.filter(|(_, user)| user.dependencies.contains(name)).map(|(at, _)| at).collect()
}

fn size(record: &Deployed) -> Option<usize> {
    Some(Template::new(record.template.clone()?).resources().count())
}
