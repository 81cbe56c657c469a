//! Holds a stack's AWS providers to the account and the region where the stack belongs.
//!
//! The provider itself checks the account, since only it knows which credentials it ends up with.

use std::path::Path;

use formwork_cloud::{Session, SessionKey};
use formwork_state::Deployed;
use serde_json::{Map, Value, json};

use super::configuration::{Configuration, LOCK_FILE};
use crate::engine::Engine;
use crate::error::{Error, Refusal, Result};

/// How the provider's source ends.
const SOURCE: &str = "hashicorp/aws";

/// An AWS account and region. What is `None` is left to the provider.
#[derive(Clone, Debug, Default)]
pub(super) struct Destination {
    pub account: Option<String>,
    pub region: Option<String>,
}

/// Whether an initialised folder has the provider. A module may be all that uses it.
pub(super) fn is_used(folder: &Path) -> Result<bool> {
    let path = folder.join(LOCK_FILE);
    if !path.exists() {
        return Ok(false);
    }
    let locked = std::fs::read_to_string(&path).map_err(Error::file("read", path))?;
    Ok(locked.contains(&format!("/{SOURCE}\"")))
}

/// Gives each AWS provider what it does not say itself. Gives the destination that it used.
///
/// Without a region being `wanted`, a stack stays in the one that it was deployed to.
pub(super) fn pin(
    configuration: &mut Configuration,
    stack: &str,
    wanted: &Destination,
    record: Option<&Deployed>,
    engine: &Engine<'_>,
) -> Result<Destination> {
    let mut used = Destination { account: wanted.account.clone(), region: None };
    for provider in providers(configuration) {
        let has_own_accounts = ["allowed_account_ids", "forbidden_account_ids"]
            .iter()
            .any(|key| provider.contains_key(*key));
        if let (Some(account), false) = (&wanted.account, has_own_accounts) {
            provider.insert("allowed_account_ids".to_owned(), json!([account]));
        }
        // A profile may have a region, which only the environment's overrules.
        let profile = provider.get("profile").and_then(Value::as_str).map(str::to_owned);
        if provider.contains_key("region") || (profile.is_some() && wanted.region.is_none()) {
            continue;
        }
        let key = SessionKey { profile, region: None };
        let ambient =
            || Some(Session::open(&engine.aws, &key, &engine.waiter).region()?.to_owned());
        used.region = choose_region(stack, wanted.region.clone(), record, ambient)?;
        if let Some(region) = &used.region {
            provider.insert("region".to_owned(), region.as_str().into());
        }
    }
    Ok(used)
}

fn choose_region(
    stack: &str,
    wanted: Option<String>,
    record: Option<&Deployed>,
    ambient: impl Fn() -> Option<String>,
) -> Result<Option<String>> {
    let stack = stack.to_owned();
    match (wanted, record.map(|record| record.region.clone())) {
        (None, recorded) => Ok(recorded.flatten().or_else(ambient)),
        (Some(wanted), Some(Some(region))) if wanted != region => {
            Err(Refusal::OtherRegion { stack, region }.into())
        }
        // An earlier release left the region to the provider, which took the machine's.
        (Some(wanted), Some(None)) => match ambient().filter(|ambient| *ambient != wanted) {
            Some(ambient) => Err(Refusal::UnrecordedRegion { stack, ambient, wanted }.into()),
            None => Ok(Some(wanted)),
        },
        (wanted, _) => Ok(wanted),
    }
}

/// The blocks that configure the provider. One is added for the default configuration if need be.
fn providers(configuration: &mut Configuration) -> Vec<&mut Map<String, Value>> {
    let names = local_names(configuration);
    let section = configuration.entry("provider").or_insert_with(|| json!({}));
    let Some(section) = section.as_object_mut() else { return Vec::new() };
    for name in &names {
        let blocks = section.entry(name).or_insert_with(|| json!([]));
        if blocks.is_object() {
            *blocks = json!([blocks.take()]);
        }
        if let Value::Array(blocks) = blocks
            && blocks.iter().all(|block| block.get("alias").is_some())
        {
            blocks.push(json!({}));
        }
    }
    let ours = section.iter_mut().filter(|(name, _)| names.contains(name));
    let blocks = ours.filter_map(|(_, blocks)| blocks.as_array_mut()).flatten();
    blocks.filter_map(Value::as_object_mut).collect()
}

/// It is `aws`, unless the configuration gives it other names or gives that one to another provider.
fn local_names(configuration: &Configuration) -> Vec<String> {
    let required =
        configuration.get("terraform").and_then(|own| own["required_providers"].as_object());
    let (mut names, mut is_aws_taken) = (Vec::new(), false);
    for (name, requirement) in required.into_iter().flatten() {
        let Some(source) = requirement["source"].as_str() else { continue };
        if source == "aws" || source.to_lowercase().ends_with(SOURCE) {
            names.push(name.clone());
        } else if name == "aws" {
            is_aws_taken = true;
        }
    }
    if names.is_empty() && !is_aws_taken {
        names.push("aws".to_owned());
    }
    names
}
