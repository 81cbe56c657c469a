//! What a stack is written as. CloudFormation is built in, and the others plug in through one trait.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::synthesis::view::View;
use crate::template::Template;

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

impl TargetKind {
    /// A stack's files within an assembly, the main one first.
    pub(crate) fn files(self, stack: &str) -> Vec<String> {
        match self {
            Self::CloudFormation => vec![format!("{stack}.template.json")],
            Self::Terraform => vec![format!("{stack}/main.tf.json")],
            Self::Kubernetes => {
                vec![format!("{stack}/manifests.yaml"), format!("{stack}/kustomization.yaml")]
            }
        }
    }
}

impl fmt::Display for TargetKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Writes a stack in a language other than CloudFormation. Pass one to
/// [`App::stack_for`](crate::App::stack_for).
///
/// Only Formwork's own crates implement this.
pub trait Target: Send + Sync + 'static {
    #[doc(hidden)]
    fn kind(&self) -> TargetKind;

    #[doc(hidden)]
    fn emit(&self, stack: &View<'_>) -> Emitted;
}

/// What a target makes of a stack.
pub struct Emitted {
    /// The text of each of its files.
    pub texts: Vec<String>,
    /// The same in the shape of a template, for assertions and diffs.
    pub outline: Template,
}
