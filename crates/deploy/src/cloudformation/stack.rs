//! A stack as CloudFormation has it now.

use std::collections::BTreeMap;

use aws_sdk_cloudformation::types::{Stack, StackStatus};
use serde_json::{Map, Value};

/// On each stack that `synth` creates: `PROJECT/ENVIRONMENT`.
pub(super) const OWNER_TAG: &str = "formwork:environment";

const CONTINUE_ROLLBACK: &str = "fix the resource that could not roll back, then run `aws \
    cloudformation continue-update-rollback`";

#[derive(Clone, Debug)]
pub(super) struct DeployedStack {
    /// Its ARN, which names it even once it is deleted.
    pub id: String,
    pub status: StackStatus,
    pub status_reason: Option<String>,
    /// The project and environment that created it, if `synth` did.
    pub owner: Option<String>,
    pub has_termination_protection: bool,
    /// A `NoEcho` one is all asterisks.
    pub parameters: BTreeMap<String, String>,
    pub outputs: Map<String, Value>,
}

impl DeployedStack {
    pub fn of(stack: &Stack) -> Self {
        let owner = stack.tags().iter().find(|tag| tag.key() == Some(OWNER_TAG));
        let parameters = stack.parameters().iter().filter_map(|parameter| {
            Some((parameter.parameter_key.clone()?, parameter.parameter_value.clone()?))
        });
        let outputs = stack.outputs().iter().filter_map(|output| {
            Some((output.output_key.clone()?, output.output_value.clone()?.into()))
        });
        Self {
            id: stack.stack_id().unwrap_or_default().to_owned(),
            status: stack.stack_status().cloned().unwrap_or_else(|| "".into()),
            status_reason: stack.stack_status_reason.clone(),
            owner: owner.and_then(|tag| tag.value.clone()),
            has_termination_protection: stack.enable_termination_protection() == Some(true),
            parameters: parameters.collect(),
            outputs: outputs.collect(),
        }
    }

    /// Whether CloudFormation is working on it.
    pub fn is_in_progress(&self) -> bool {
        self.status.as_str().ends_with("_IN_PROGRESS") && !self.is_in_review()
    }

    /// Whether its first change set was never run, so that it has no template and no resources.
    pub fn is_in_review(&self) -> bool {
        self.status == StackStatus::ReviewInProgress
    }

    /// Whether its creation was rolled back, after which it can only be deleted.
    pub fn failed_to_create(&self) -> bool {
        matches!(self.status, StackStatus::RollbackComplete | StackStatus::RollbackFailed)
    }

    /// Whether its last operation did what was asked.
    pub fn has_succeeded(&self) -> bool {
        use StackStatus::{CreateComplete, ImportComplete, UpdateComplete};
        matches!(self.status, CreateComplete | UpdateComplete | ImportComplete)
    }

    /// What to do by hand, if no change set can run on it.
    pub fn manual_fix(&self) -> Option<&'static str> {
        match self.status {
            StackStatus::ImportRollbackFailed => {
                Some("an import could not be undone; fix it in the console")
            }
            StackStatus::UpdateRollbackFailed => Some(CONTINUE_ROLLBACK),
            StackStatus::CreateFailed | StackStatus::UpdateFailed => {
                Some("run `aws cloudformation rollback-stack` first")
            }
            StackStatus::DeleteFailed => Some("finish deleting it with `synth destroy`"),
            _ => None,
        }
    }
}
