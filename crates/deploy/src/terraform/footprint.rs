//! Where a Terraform state shows that a stack's AWS resources are.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// The accounts and regions in the ARNs of one provider block's resources. Not all have an ARN.
#[derive(Debug, Default)]
pub(super) struct Footprint {
    pub accounts: BTreeSet<String>,
    pub regions: BTreeSet<String>,
}

/// By alias, which is empty for the default block. A block that has no resources has no entry.
pub(super) fn footprints(state: &Value) -> BTreeMap<String, Footprint> {
    let mut all: BTreeMap<String, Footprint> = BTreeMap::new();
    for resource in items(&state["resources"]).filter(|resource| resource["mode"] == "managed") {
        // Such as `provider["HOST/hashicorp/aws"].west`. One within a module starts otherwise.
        let provider = resource["provider"].as_str().filter(|own| own.starts_with("provider["));
        let Some((_, alias)) = provider.and_then(|own| own.split_once("/hashicorp/aws\"]")) else {
            continue;
        };
        for instance in items(&resource["instances"]) {
            let footprint = all.entry(alias.trim_start_matches('.').to_owned()).or_default();
            let arn = instance["attributes"]["arn"].as_str().unwrap_or_default();
            let ["arn", _, _, region, account, ..] = Vec::from_iter(arn.split(':'))[..] else {
                continue;
            };
            if !region.is_empty() {
                footprint.regions.insert(region.to_owned());
            }
            if account.len() == 12 {
                footprint.accounts.insert(account.to_owned());
            }
        }
    }
    all
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
