//! The record of what was last deployed to one environment.

use std::collections::BTreeMap;

use formwork::{StackArtifact, TargetKind};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// One version of an environment's state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// The project that it belongs to.
    pub project: String,
    /// The environment that it belongs to.
    pub environment: String,
    /// Its place in the history, from 1. It is 0 if nothing was ever saved.
    pub serial: u64,
    /// When it was saved.
    pub time: Timestamp,
    /// Who saved it, as `user@host`.
    pub author: String,
    /// What led to it, such as `deploy Shop`.
    pub operation: String,
    /// By name.
    pub stacks: BTreeMap<String, Deployed>,
}

/// A stack that exists, or may exist in part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deployed {
    /// Where it is.
    pub account: Option<String>,
    /// Where it is. For a Terraform stack, where its AWS providers go unless they name a region.
    pub region: Option<String>,
    /// A CloudFormation stack's ARN, which tells it from a later one of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The stacks that must outlive it.
    pub dependencies: Vec<String>,
    /// What was last deployed in full. `None` if no deploy has finished.
    pub template: Option<Map<String, Value>>,
    /// The outputs of that deploy.
    pub outputs: Map<String, Value>,
    /// By key: a digest of each secret that it was given, as that was encrypted.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub secrets: BTreeMap<String, String>,
    /// Only for a Terraform stack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terraform: Option<TerraformRecord>,
}

/// All that it takes to go on with a Terraform stack, or to destroy it without the app.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TerraformRecord {
    /// What the last apply was given, whether it finished or not.
    pub configuration: Map<String, Value>,
    /// By variable: the key of the secret that fills it.
    pub secrets: BTreeMap<String, String>,
    /// Encrypted: the values of variables that someone chose.
    pub variables: Option<String>,
    /// Encrypted: Terraform's own state, unless the stack has a backend for that.
    pub state: Option<String>,
    /// Whether an apply has begun, and has not yet saved its state.
    pub is_unsaved: bool,
}

impl TerraformRecord {
    /// Whether any of it needs the passphrase.
    pub fn needs_keyring(&self) -> bool {
        self.state.is_some()
            || self.variables.is_some()
            || !self.secrets.is_empty()
            || self.is_unsaved
    }
}

impl Deployed {
    /// What it was deployed with.
    pub fn target(&self) -> TargetKind {
        match self.terraform {
            Some(_) => TargetKind::Terraform,
            None => TargetKind::CloudFormation,
        }
    }

    /// Notes that a deploy of `stack` is about to begin. Until it ends, the old needs hold too.
    pub fn will_need(&mut self, stack: &StackArtifact) {
        let new = stack.dependencies().iter().filter(|name| !self.dependencies.contains(name));
        self.dependencies.extend(Vec::from_iter(new.cloned()));
    }

    /// Notes that a deploy of `stack` has finished.
    pub fn finish(&mut self, stack: &StackArtifact, outputs: Map<String, Value>) {
        self.template = Some(stack.template().as_map().clone());
        self.dependencies = stack.dependencies().to_vec();
        self.outputs = outputs;
    }
}

impl State {
    /// Makes it count as newer than every version so far, when it is imported.
    pub fn mark_as_of_now(&mut self) {
        self.time = Timestamp::now();
    }

    /// Puts a stack's record in, or with `None` takes it out. Gives the one that was there.
    pub(crate) fn set_stack(&mut self, name: &str, record: Option<Deployed>) -> Option<Deployed> {
        match record {
            Some(record) => self.stacks.insert(name.to_owned(), record),
            None => self.stacks.remove(name),
        }
    }
}
