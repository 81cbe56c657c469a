//! What CloudFormation says of a running operation.

use aws_sdk_cloudformation::types::{self, ResourceStatus};

/// The type of a stack, in its own events and in those of its parent.
pub(crate) const STACK_TYPE: &str = "AWS::CloudFormation::Stack";

/// Something that happened to a resource, or to the stack itself.
#[derive(Clone, Debug)]
pub struct StackEvent {
    /// The logical ID; `None` for the stack itself.
    pub resource: Option<String>,
    /// The status that it has reached.
    pub status: ResourceStatus,
    /// CloudFormation's words, if it has any.
    pub reason: String,
    pub(crate) id: String,
    /// The ARN of the resource, if that is a nested stack.
    pub(crate) nested_stack: Option<String>,
}

/// What a status means, whichever operation it is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The work goes on.
    InProgress,
    /// The work has succeeded.
    Complete,
    /// The work, or its rollback, has failed.
    Failed,
    /// The work is being undone, or has been.
    Rollback,
}

impl Phase {
    /// By the parts of the name, since CloudFormation sends statuses that the SDK does not list.
    pub(crate) fn of(status: &str) -> Self {
        if status.ends_with("_FAILED") {
            Self::Failed
        } else if status.contains("ROLLBACK") {
            Self::Rollback
        } else if status.ends_with("_COMPLETE") {
            Self::Complete
        } else {
            Self::InProgress
        }
    }
}

/// How far a resource's wait for signals has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signals {
    /// The hosts that have signalled success.
    pub received: usize,
    /// How many must, as far as the template tells: a number, or the name of a parameter.
    pub needed: Option<String>,
}

impl StackEvent {
    pub(crate) fn of(event: &types::StackEvent) -> Self {
        let stack = match event.physical_resource_id() {
            Some(id) if event.resource_type() == Some(STACK_TYPE) && !id.is_empty() => Some(id),
            _ => None,
        };
        let is_own_stack = stack.is_some() && stack == event.stack_id();
        let (resource, nested_stack) =
            if is_own_stack { (None, None) } else { (event.logical_resource_id(), stack) };
        Self {
            resource: resource.map(str::to_owned),
            status: event.resource_status().cloned().unwrap_or_else(|| "".into()),
            reason: event.resource_status_reason().unwrap_or_default().to_owned(),
            id: event.event_id().unwrap_or_default().to_owned(),
            nested_stack: nested_stack.map(str::to_owned),
        }
    }

    /// What its status means.
    pub fn phase(&self) -> Phase {
        Phase::of(self.status.as_str())
    }

    pub(crate) fn starts_operation(&self) -> bool {
        use ResourceStatus::{
            CreateInProgress, DeleteInProgress, ImportInProgress, UpdateInProgress,
        };
        self.resource.is_none()
            && matches!(
                self.status,
                CreateInProgress | UpdateInProgress | DeleteInProgress | ImportInProgress
            )
    }

    /// Once one resource fails, CloudFormation fails all the others that are under way.
    pub(crate) fn is_cause_of_failure(&self) -> bool {
        self.resource.is_some()
            && self.phase() == Phase::Failed
            && !self.reason.ends_with("cancelled")
    }
}

impl std::fmt::Display for Signals {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.received, self.needed.as_deref().unwrap_or("the needed")) {
            (0, "1") => f.write_str("waits for 1 signal"),
            (0, needed) => write!(f, "waits for {needed} signals"),
            (received, needed) => write!(f, "{received} of {needed} signals"),
        }
    }
}
