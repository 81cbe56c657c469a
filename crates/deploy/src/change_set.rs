//! Makes a change set, reads it, and runs or discards it.

use anyhow::{Context, Result, bail};
use aws_sdk_cloudformation::types::{self, Capability, ChangeSetStatus, ChangeSetType, Tag};
use formwork::StackArtifact;

use crate::cloud::{CloudFormation, Live, OWNER_TAG};
use crate::events::{Failed, Watch};
use crate::parameters::Parameters;

/// The most that a request may carry as `TemplateBody`.
const MAX_BODY_BYTES: usize = 51_200;

/// What to bring a stack to.
pub struct Request<'a> {
    /// The stack as the app has it.
    pub stack: &'a StackArtifact,
    /// Whether it has yet to be created.
    pub is_new: bool,
    /// `PROJECT/ENVIRONMENT`, which a new stack is tagged with.
    pub owner: &'a str,
    /// The parameters' values.
    pub parameters: &'a Parameters,
}

/// A change set that is ready to run.
pub struct ChangeSet {
    id: String,
    /// The stack's ARN.
    pub stack_id: String,
    /// Empty if only outputs or the description change.
    pub changes: Vec<ResourceChange>,
}

/// What CloudFormation says that it will do to one resource.
pub struct ResourceChange {
    /// The logical ID.
    pub resource: String,
    /// The resource's type.
    pub kind: String,
    /// `Add`, `Modify`, `Remove`, `Import` or `Dynamic`.
    pub action: String,
    /// `True`, `False` or `Conditional`, for a modification.
    pub replacement: String,
}

impl ResourceChange {
    fn of(change: &types::ResourceChange) -> Self {
        Self {
            resource: change.logical_resource_id().unwrap_or_default().to_owned(),
            kind: change.resource_type().unwrap_or_default().to_owned(),
            action: change.action().map(ToString::to_string).unwrap_or_default(),
            replacement: change.replacement().map(ToString::to_string).unwrap_or_default(),
        }
    }
}

impl CloudFormation {
    /// Makes a change set and waits for it. `None` if nothing would change.
    pub fn prepare(&self, request: &Request<'_>, watch: &Watch<'_>) -> Result<Option<ChangeSet>> {
        let (id, stack_id) = match self.create_change_set(request, watch) {
            Err(error) if means_no_changes(&error.to_string()) => return Ok(None),
            created => created?,
        };
        let mut set = ChangeSet { id, stack_id, changes: Vec::new() };
        let (mut token, mut polls) = (None, 0);
        loop {
            let describe = self.client.describe_change_set().change_set_name(&set.id);
            let page = self
                .session
                .call("read the change set", describe.set_next_token(token.take()).send())?;
            match page.status() {
                Some(ChangeSetStatus::CreateComplete) => {
                    let changes =
                        page.changes().iter().filter_map(|change| change.resource_change());
                    set.changes.extend(changes.map(ResourceChange::of));
                    token = page.next_token;
                    if token.is_none() {
                        return Ok(Some(set));
                    }
                }
                Some(ChangeSetStatus::CreatePending | ChangeSetStatus::CreateInProgress) => {
                    watch.pause(polls)?;
                    polls += 1;
                }
                _ => {
                    let reason = page.status_reason().unwrap_or("no reason was given");
                    if means_no_changes(reason) {
                        self.discard(&set);
                        return Ok(None);
                    }
                    let mut problems = self.validation_errors(&set, reason);
                    problems.push((None, reason.to_owned()));
                    self.discard(&set);
                    bail!(Failed::refused(problems));
                }
            }
        }
    }

    /// Runs a change set, and follows it to its end.
    pub fn execute(&self, set: &ChangeSet, watch: &Watch<'_>) -> Result<Live> {
        let seen = self.newest_event(&set.stack_id)?;
        // The token makes a retry of a request that did arrive harmless.
        let execute = self.client.execute_change_set().client_request_token(unique_name()?);
        self.session.call("run the change set", execute.change_set_name(&set.id).send())?;
        self.follow(&set.stack_id, seen, watch)?.context("the stack was deleted meanwhile")
    }

    /// Deletes a change set. One that is left behind does no harm, so a failure is not reported.
    pub fn discard(&self, set: &ChangeSet) {
        let _ =
            self.session.call("", self.client.delete_change_set().change_set_name(&set.id).send());
    }

    fn create_change_set(
        &self,
        request: &Request<'_>,
        watch: &Watch<'_>,
    ) -> Result<(String, String)> {
        let (stack, name) = (request.stack, unique_name()?);
        let mut create = (self.client.create_change_set())
            .stack_name(stack.name())
            .change_set_name(&name)
            .client_token(&name)
            .set_parameters(Some(request.parameters.0.clone()))
            .capabilities(Capability::CapabilityIam)
            .capabilities(Capability::CapabilityNamedIam)
            .capabilities(Capability::CapabilityAutoExpand)
            .change_set_type(ChangeSetType::Update);
        // An update that names no tags keeps those that the stack has.
        if request.is_new {
            let tag = Tag::builder().key(OWNER_TAG).value(request.owner).build();
            create = create.change_set_type(ChangeSetType::Create).tags(tag);
        }
        let compact = serde_json::to_string(stack.template().as_map())?;
        let fitting =
            [stack.text(), &compact].into_iter().find(|text| text.len() <= MAX_BODY_BYTES);
        create = match fitting {
            Some(text) => create.template_body(text),
            None => create.template_url(self.upload(&compact, watch)?),
        };
        let created = self.session.call("make a change set", create.send())?;
        let stack_id = created.stack_id.unwrap_or_else(|| stack.name().to_owned());
        Ok((created.id.unwrap_or(name), stack_id))
    }

    /// A change set that fails early validation names no resource; another call does.
    fn validation_errors(&self, set: &ChangeSet, reason: &str) -> Vec<(Option<String>, String)> {
        if !reason.contains("EarlyValidation") {
            return Vec::new();
        }
        let request =
            self.client.describe_events().stack_name(&set.stack_id).change_set_name(&set.id);
        let events = self.session.call("", request.into_paginator().items().send().try_collect());
        let problem = |event: types::OperationEvent| {
            let path =
                event.validation_path.map(|path| format!(" (at {path})")).unwrap_or_default();
            Some((event.logical_resource_id, event.validation_status_reason? + &path))
        };
        events.unwrap_or_default().into_iter().filter_map(problem).collect()
    }
}

fn unique_name() -> Result<String> {
    Ok(format!("formwork-{}", formwork_state::unique_id()?))
}

/// An empty change set fails, and only its reason tells it from any other failure. The second
/// wording is that of a template with a transform.
fn means_no_changes(reason: &str) -> bool {
    reason.contains("didn't contain changes") || reason.contains("No updates are to be performed")
}
