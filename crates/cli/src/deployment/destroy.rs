//! Deletes stacks, each before those that it needs. It works from the state, not from the app.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use formwork::{TargetKind, Template};
use formwork_state::Deployed;

use super::accounts::Accounts;
use super::ledger::Ledger;
use super::progress::watched;
use super::{Shared, terraform};
use super::{schedule, summarise};
use crate::app::Choice;
use crate::terminal::{self, No, counted};
use crate::{interrupt, question};

/// With no names, all that the environment has deployed. Gives whether all went well.
pub fn destroy(names: &[String], yes: bool, choice: &Choice) -> Result<bool> {
    let environment = choice.environment()?;
    let (names, store) = (&environment.stack_names(names), environment.store()?);
    let mut records =
        store.current()?.stacks.into_iter().filter(|(name, _)| is_chosen(names, name));
    let is_locked =
        records.any(|(_, record)| record.terraform.is_some_and(|own| own.needs_keyring()));
    let keyring = is_locked.then(|| environment.keyring()).transpose()?;
    let ledger = Ledger::locked(&store, "destroy")?;
    let doomed = Vec::from_iter(doomed(names, &ledger, choice)?);
    if doomed.is_empty() {
        terminal::say(&format!("Nothing is deployed to {}.", environment.name()));
        return ledger.release(true).map(|()| true);
    }
    let (mut accounts, mut found) = (Accounts::new(&environment), Vec::new());
    for (name, record) in &doomed {
        if record.terraform.is_some() {
            found.push(None);
            continue;
        }
        let cloud = accounts.connect(name, (None, record.region.as_deref()), Some(record))?;
        // By its ARN, so that a later stack of the same name, which is someone else's, is left alone.
        let live = accounts.find(&cloud, record.id.as_ref().unwrap_or(name), Some(record))?;
        if live.as_ref().is_some_and(|live| live.is_protected) {
            bail!(No(format!("{name} has termination protection; deploy it with that off first")));
        }
        found.push(Some((cloud, live)));
    }
    let listed =
        Vec::from_iter(doomed.iter().map(|(name, record)| describe(name, record))).join(", ");
    question::confirm(
        &format!("this deletes from {}, with any data: {listed}", environment.name()),
        yes,
    )?;

    let users = |(name, _): &(String, Deployed)| {
        Vec::from_iter((0..doomed.len()).filter(|&at| doomed[at].1.dependencies.contains(name)))
    };
    let outcomes = schedule::run(&Vec::from_iter(doomed.iter().map(users)), |at| {
        interrupt::check()?;
        let (name, record) = &doomed[at];
        if let Some(own) = &record.terraform {
            terraform::destroy(
                name,
                own,
                Shared {
                    environment: &environment,
                    keyring: keyring.as_ref(),
                    ledger: &ledger,
                    yes,
                },
            )?;
        }
        if let Some((cloud, Some(live))) = &found[at] {
            watched(name, None, |watch| cloud.delete(live, watch))?;
        }
        ledger.forget(name).map(|()| "destroyed")
    });
    let stacks = Vec::from_iter(doomed.iter().map(|(name, _)| (name.as_str(), None)));
    let all_went_well = summarise(outcomes, &stacks, &environment.project)?;
    ledger.release(all_went_well).map(|()| all_went_well)
}

fn is_chosen(names: &[String], name: &String) -> bool {
    names.is_empty() || names.contains(name)
}

fn doomed(
    names: &[String],
    ledger: &Ledger<'_>,
    choice: &Choice,
) -> Result<BTreeMap<String, Deployed>> {
    let recorded = ledger.state().stacks.clone();
    let (mut doomed, kept): (BTreeMap<_, _>, BTreeMap<_, _>) =
        recorded.into_iter().partition(|(name, _)| is_chosen(names, name));
    // A stack that another tool deployed is deleted only by name, and only if the app has it.
    let unrecorded = Vec::from_iter(names.iter().filter(|name| !doomed.contains_key(*name)));
    if !unrecorded.is_empty() {
        let assembly = choice.app()?.synthesize()?;
        for name in unrecorded {
            let stack =
                assembly.stack(name).filter(|stack| stack.target() == TargetKind::CloudFormation);
            let stack = stack.with_context(|| format!("{name} is not deployed"))?;
            let [account, region] =
                [stack.account(), stack.region()].map(|pin| pin.map(str::to_owned));
            let mut record = Deployed { account, region, ..Deployed::default() };
            record.finish(stack, Default::default());
            doomed.insert(name.clone(), record);
        }
    }
    for (user, record) in &kept {
        if let Some(needed) = record.dependencies.iter().find(|name| doomed.contains_key(*name)) {
            bail!(No(format!("{user} needs {needed}; name both")));
        }
    }
    Ok(doomed)
}

fn describe(name: &str, record: &Deployed) -> String {
    match record.template.clone().map(Template::new) {
        Some(template) => format!("{name} ({})", counted(template.resources().count(), "resource")),
        None => name.to_owned(),
    }
}
