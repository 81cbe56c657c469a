//! The names of the languages that a stack can be written in.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The language of a stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TargetKind {
    /// `STACK.template.json`.
    #[default]
    CloudFormation,
    /// `STACK/main.tf.json`, from `formwork-terraform`.
    Terraform,
    /// `STACK/manifests.yaml` and `STACK/kustomization.yaml`, from `formwork-kubernetes`.
    Kubernetes,
}

impl fmt::Display for TargetKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
