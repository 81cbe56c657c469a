//! Holds a stack's AWS providers to the account and the region where the stack belongs.
//!
//! The provider itself checks the account, since only it knows which credentials it ends up with.

use std::path::Path;

use formwork_cloud::{Session, SessionKey};
use serde_json::{Map, Value, json};

use super::configuration::{Configuration, LOCK_FILE};
use super::footprint::{Footprint, footprints};
use crate::engine::Engine;
use crate::error::{Error, Refusal, Result};

/// How the provider's source ends.
const SOURCE: &str = "hashicorp/aws";
const ALLOWED: &str = "allowed_account_ids";

/// One block.
type Provider = Map<String, Value>;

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

/// All that says where one stack's AWS resources belong.
pub(super) struct Pins<'a> {
    pub stack: &'a str,
    pub wanted: &'a Destination,
    /// The region of the default provider at the last apply.
    pub recorded_region: Option<String>,
    /// Terraform's own state.
    pub state: &'a Value,
    pub engine: &'a Engine<'a>,
}

impl Pins<'_> {
    /// Gives each AWS provider what it does not say itself. Gives the default one's destination.
    pub fn apply(&self, configuration: &mut Configuration) -> Result<Destination> {
        let footprints = footprints(self.state);
        let mut default = Destination::default();
        for provider in providers(configuration) {
            let alias = text(provider, "alias").unwrap_or_default();
            let footprint = footprints.get(&alias);
            let recorded = self.recorded_region.clone().filter(|_| alias.is_empty());
            self.pin_account(provider, footprint)?;
            if !provider.contains_key("region")
                && let Some(region) = self.region(text(provider, "profile"), footprint, recorded)?
            {
                provider.insert("region".to_owned(), region.into());
            }
            if alias.is_empty() {
                let accounts = provider.get(ALLOWED).and_then(Value::as_array);
                default.account = match accounts.map(Vec::as_slice) {
                    Some([Value::String(only)]) if is_literal(only) => Some(only.clone()),
                    _ => None,
                };
                default.region = text(provider, "region").filter(|region| is_literal(region));
            }
        }
        Ok(default)
    }

    /// Without an account being wanted, resources stay in the one that they are in.
    fn pin_account(&self, provider: &mut Provider, footprint: Option<&Footprint>) -> Result<()> {
        if provider.contains_key(ALLOWED) || provider.contains_key("forbidden_account_ids") {
            return Ok(());
        }
        let found = Vec::from_iter(footprint.into_iter().flat_map(|own| &own.accounts));
        let allowed = match (&self.wanted.account, found.first()) {
            (Some(wanted), Some(&account)) if !found.contains(&wanted) => {
                let (account, wanted) = (account.clone(), wanted.clone());
                return Err(Refusal::AccountChanged { account, wanted }.into());
            }
            (Some(wanted), _) => vec![wanted],
            // Such a provider, as for an emulator, knows no account to compare.
            (None, Some(_)) if !provider.contains_key("skip_requesting_account_id") => found,
            (None, _) => return Ok(()),
        };
        provider.insert(ALLOWED.to_owned(), json!(allowed));
        Ok(())
    }

    /// Without a region being wanted, resources stay in the one that they are in.
    fn region(
        &self,
        profile: Option<String>,
        footprint: Option<&Footprint>,
        recorded: Option<String>,
    ) -> Result<Option<String>> {
        let (stack, wanted) = (self.stack.to_owned(), self.wanted.region.clone());
        let key = SessionKey { profile, region: None };
        let ambient = || {
            let session = Session::open(&self.engine.aws, &key, &self.engine.waiter);
            session.region().map(str::to_owned)
        };
        let Some(footprint) = footprint else {
            // Only the provider knows which files it looks for a profile in.
            return Ok(if key.profile.is_some() { wanted } else { wanted.or_else(ambient) });
        };
        let found = recorded.map_or_else(|| footprint.regions.clone(), |region| [region].into());
        match (wanted, found.first().cloned()) {
            (None, region) => Ok(region.filter(|_| found.len() == 1)),
            (Some(wanted), Some(region)) if !found.contains(&wanted) => {
                Err(Refusal::OtherRegion { stack, region }.into())
            }
            (Some(wanted), Some(_)) => Ok(Some(wanted)),
            // Nothing shows where they are. Left to itself, the provider took this machine's region.
            (Some(wanted), None) => match ambient().filter(|ambient| *ambient != wanted) {
                Some(ambient) => Err(Refusal::UnrecordedRegion { stack, ambient, wanted }.into()),
                None => Ok(Some(wanted)),
            },
        }
    }
}

fn text(provider: &Provider, key: &str) -> Option<String> {
    provider.get(key)?.as_str().map(str::to_owned)
}

fn is_literal(text: &str) -> bool {
    !text.contains("${")
}

/// The blocks that configure the provider. One is added for the default configuration if need be.
fn providers(configuration: &mut Configuration) -> Vec<&mut Provider> {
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
