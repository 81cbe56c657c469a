//! Follows an operation to its end, and finds what made it fail.

use std::time::{Duration, Instant};

use aws_sdk_cloudformation::types::{ResourceStatus, StackStatus};
use formwork::Diagnostic;
use formwork_cloud::Stop;

use super::client::Client;
use super::stack::DeployedStack;
use crate::error::{Diagnosis, Error, Result};
use crate::stack_event::StackEvent;

/// CloudFormation's own limit on nesting is lower in practice.
const MAX_NESTING: usize = 8;
/// About a minute's worth.
const MAX_POLLS_BEFORE_START: u32 = 16;

/// Who is told of events, and who can end the waiting.
pub(super) struct Watch<'a> {
    /// Called for each event, oldest first.
    pub on_event: &'a dyn Fn(&StackEvent),
    /// It ends only the waiting. CloudFormation goes on.
    pub stop: &'a Stop,
}

impl Watch<'_> {
    /// Waits before the next poll: briefly at first, then up to five seconds.
    pub fn pause(&self, polls: u32) -> Result<()> {
        let pause = Duration::from_millis(100 << polls.min(6)).min(Duration::from_secs(5));
        let until = Instant::now() + pause;
        while Instant::now() < until {
            if self.stop.is_requested() {
                return Err(Error::Interrupted);
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        Ok(())
    }
}

/// One reason for a failure, about a resource or else about the whole stack.
pub(super) fn cause(resource: Option<&str>, reason: &str) -> Diagnostic {
    let cause = Diagnostic::error("deploy-failed", reason);
    match resource {
        Some(id) => cause.with_subject(id),
        None => cause,
    }
}

impl Client {
    /// Follows the operation that is under way, from its start. Gives the stack, if it is left.
    pub fn pick_up(
        &self,
        stack: &DeployedStack,
        watch: &Watch<'_>,
    ) -> Result<Option<DeployedStack>> {
        let so_far = self.events_back_to(&stack.id, StackEvent::starts_operation)?;
        so_far.iter().for_each(watch.on_event);
        self.poll(&stack.id, so_far.last().map(|event| event.id.clone()), so_far, watch)
    }

    /// Follows an operation that began after the event `seen`. Gives the stack, if it is left.
    pub fn follow(
        &self,
        id: &str,
        seen: Option<String>,
        watch: &Watch<'_>,
    ) -> Result<Option<DeployedStack>> {
        self.poll(id, seen, Vec::new(), watch)
    }

    pub fn newest_event(&self, id: &str) -> Result<Option<String>> {
        Ok(self.events_back_to(id, |_| true)?.pop().map(|event| event.id))
    }

    /// Deletes a stack, and waits until it is gone.
    pub fn delete(&self, stack: &DeployedStack, watch: &Watch<'_>) -> Result<()> {
        let left = if stack.status == StackStatus::DeleteInProgress {
            self.pick_up(stack, watch)?
        } else {
            let seen = self.newest_event(&stack.id)?;
            let request = self.sdk.delete_stack().stack_name(&stack.id);
            self.session.call("delete the stack", request.send())?;
            self.follow(&stack.id, seen, watch)?
        };
        // As when an export is in use: the stack goes back to the status that it had.
        let Some(left) = left else { return Ok(()) };
        Err(Error::DeletionCancelled(left.status_reason.unwrap_or("its events say why".into())))
    }

    fn poll(
        &self,
        id: &str,
        mut seen: Option<String>,
        mut events: Vec<StackEvent>,
        watch: &Watch<'_>,
    ) -> Result<Option<DeployedStack>> {
        let mut polls = 0;
        loop {
            // The status is read first, so that an operation that has ended has all its events.
            let stack = self.find(id)?;
            let new = match self.events_after(id, seen.as_deref()) {
                Err(_) if stack.is_none() => Vec::new(),
                new => new?,
            };
            for event in new {
                (watch.on_event)(&event);
                seen = Some(event.id.clone());
                events.push(event);
            }
            let Some(stack) = stack else { return Ok(None) };
            if has_ended(&stack, &events) {
                if stack.has_succeeded() {
                    return Ok(Some(stack));
                }
                return Err(Error::OperationFailed(self.diagnose(&stack, &events)));
            }
            let has_begun = stack.is_in_progress() || newest_of_stack(&events).is_some();
            if !has_begun && polls > MAX_POLLS_BEFORE_START {
                return Err(Error::NotBegun);
            }
            watch.pause(polls)?;
            polls += 1;
        }
    }

    fn diagnose(&self, stack: &DeployedStack, events: &[StackEvent]) -> Diagnosis {
        let mut causes = self.causes(events, 0);
        if causes.is_empty() {
            // Such as a missing export, which no resource is blamed for.
            let said = events.iter().find(|event| {
                event.resource.is_none() && !event.starts_operation() && !event.reason.is_empty()
            });
            if let Some(reason) = said.map(|event| &event.reason).or(stack.status_reason.as_ref()) {
                causes.push(cause(None, reason));
            }
        }
        Diagnosis { causes, outcome: format!("the stack is {}", stack.status) }
    }

    fn causes(&self, events: &[StackEvent], depth: usize) -> Vec<Diagnostic> {
        let explain = |event: &StackEvent| {
            let nested = self.reason_within(event, depth);
            cause(event.resource.as_deref(), nested.as_ref().unwrap_or(&event.reason))
        };
        events.iter().filter(|event| event.is_cause_of_failure()).map(explain).collect()
    }

    /// A nested stack says only that it failed, so its own events are asked why.
    fn reason_within(&self, event: &StackEvent, depth: usize) -> Option<String> {
        let id = event.nested_stack.as_ref()?;
        if depth >= MAX_NESTING {
            return None;
        }
        // Its parent's rollback may have deleted it since.
        let starts_attempt = |event: &StackEvent| {
            event.starts_operation() && event.status != ResourceStatus::DeleteInProgress
        };
        let events = self.events_back_to(id, starts_attempt).ok()?;
        let root = self.causes(&events, depth + 1).into_iter().next()?;
        Some(format!("{}, within it: {}", root.subject()?, root.message()))
    }

    fn events_after(&self, id: &str, seen: Option<&str>) -> Result<Vec<StackEvent>> {
        let is_seen = |event: &StackEvent| Some(event.id.as_str()) == seen;
        let mut events = self.events_back_to(id, is_seen)?;
        events.retain(|event| !is_seen(event));
        Ok(events)
    }

    /// The newest events, oldest first, from the newest that `is_first` accepts.
    fn events_back_to(
        &self,
        id: &str,
        is_first: impl Fn(&StackEvent) -> bool,
    ) -> Result<Vec<StackEvent>> {
        let mut events = Vec::new();
        let mut token = None;
        'pages: loop {
            let request = self.sdk.describe_stack_events().stack_name(id).set_next_token(token);
            let page = self.session.call("read the stack's events", request.send())?;
            for event in page.stack_events().iter().map(StackEvent::of) {
                let is_far_enough = is_first(&event);
                events.push(event);
                if is_far_enough {
                    break 'pages;
                }
            }
            token = page.next_token;
            if token.is_none() {
                break;
            }
        }
        events.reverse();
        Ok(events)
    }
}

fn newest_of_stack(events: &[StackEvent]) -> Option<&StackEvent> {
    events.iter().rfind(|event| event.resource.is_none())
}

/// A read may still show the status of the operation before, so the events must agree with it.
fn has_ended(stack: &DeployedStack, events: &[StackEvent]) -> bool {
    let Some(newest) = newest_of_stack(events) else { return false };
    let is_at_rest = !stack.is_in_progress() && !stack.is_in_review();
    is_at_rest && newest.status.as_str() == stack.status.as_str()
}
