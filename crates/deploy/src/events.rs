//! Follows an operation to its end, and finds what made it fail.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use aws_sdk_cloudformation::types::StackEvent;

use crate::cloud::{CloudFormation, Live};

/// CloudFormation's own limit on nesting is lower in practice.
const MAX_NESTING: usize = 8;

/// Something that happened to a resource, or to the stack itself.
#[derive(Clone, Debug, Default)]
pub struct Event {
    /// The logical ID; `None` for the stack itself.
    pub resource: Option<String>,
    /// Such as `CREATE_FAILED`.
    pub status: String,
    /// CloudFormation's words, if it has any.
    pub reason: String,
    id: String,
    nested_stack: Option<String>,
}

impl Event {
    fn of(event: &StackEvent) -> Self {
        let is_stack = event.resource_type() == Some("AWS::CloudFormation::Stack");
        let physical = event.physical_resource_id().filter(|id| is_stack && !id.is_empty());
        let is_own = physical.is_some() && physical == event.stack_id();
        Self {
            resource: event.logical_resource_id().filter(|_| !is_own).map(str::to_owned),
            status: event.resource_status().map(ToString::to_string).unwrap_or_default(),
            reason: event.resource_status_reason().unwrap_or_default().to_owned(),
            id: event.event_id().unwrap_or_default().to_owned(),
            nested_stack: physical.filter(|_| !is_own).map(str::to_owned),
        }
    }

    fn starts_operation(&self) -> bool {
        let starts = [
            "CREATE_IN_PROGRESS",
            "UPDATE_IN_PROGRESS",
            "DELETE_IN_PROGRESS",
            "IMPORT_IN_PROGRESS",
        ];
        self.resource.is_none() && starts.contains(&&*self.status)
    }

    /// Once one resource fails, CloudFormation fails all the others that are under way.
    fn is_cause(&self) -> bool {
        self.resource.is_some()
            && self.status.ends_with("_FAILED")
            && !self.reason.ends_with("cancelled")
    }
}

/// CloudFormation tries a deletion several times, so only a resource's last attempt counts.
fn not_deleted(events: &[Event]) -> Vec<Event> {
    let mut failed: Vec<Event> = Vec::new();
    for event in events.iter().filter(|event| event.resource.is_some()) {
        failed.retain(|earlier| earlier.resource != event.resource);
        if event.status == "DELETE_FAILED" {
            failed.push(event.clone());
        }
    }
    failed
}

/// Who is told of events, and who can end the waiting.
pub struct Watch<'a> {
    /// Called for each event, oldest first.
    pub on_event: &'a dyn Fn(&Event),
    /// Once set, waiting ends with [`Interrupted`]. CloudFormation goes on.
    pub stop: &'a AtomicBool,
}

impl Watch<'_> {
    /// Waits before the next poll: briefly at first, then up to five seconds.
    pub(crate) fn pause(&self, polls: u32) -> Result<()> {
        let until =
            Instant::now() + Duration::from_millis(100 << polls.min(6)).min(Duration::from_secs(5));
        while !self.stop.load(Ordering::Relaxed) {
            if Instant::now() >= until {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        bail!(Interrupted)
    }
}

/// The user stopped the run.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted; run the same command again to pick it up")
    }
}

impl std::error::Error for Interrupted {}

/// CloudFormation could not do what it was asked.
#[derive(Debug)]
pub struct Failed {
    /// What became of the stack.
    pub outcome: String,
    /// The root cause first.
    pub causes: Vec<Event>,
}

impl Failed {
    pub(crate) fn refused(problems: Vec<(Option<String>, String)>) -> Self {
        let event = |(resource, reason)| Event { resource, reason, ..Event::default() };
        Self {
            outcome: "its change set was refused".to_owned(),
            causes: problems.into_iter().map(event).collect(),
        }
    }
}

impl fmt::Display for Failed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.causes.first().iter().try_for_each(|cause| write!(f, "{}; ", cause.reason))?;
        f.write_str(&self.outcome)
    }
}

impl std::error::Error for Failed {}

impl CloudFormation {
    /// Follows the operation that is under way, from its first event. Gives the stack, if it is left.
    pub fn pick_up(&self, live: &Live, watch: &Watch<'_>) -> Result<Option<Live>> {
        let so_far = self.operation(&live.id)?;
        so_far.iter().for_each(watch.on_event);
        self.poll(&live.id, so_far.last().map(|event| event.id.clone()), so_far, watch)
    }

    /// Follows an operation that began after the event `seen`.
    pub(crate) fn follow(
        &self,
        id: &str,
        seen: Option<String>,
        watch: &Watch<'_>,
    ) -> Result<Option<Live>> {
        self.poll(id, seen, Vec::new(), watch)
    }

    pub(crate) fn newest_event(&self, id: &str) -> Result<Option<String>> {
        Ok(self.events_back_to(id, |_| true)?.pop().map(|event| event.id))
    }

    fn poll(
        &self,
        id: &str,
        mut seen: Option<String>,
        mut events: Vec<Event>,
        watch: &Watch<'_>,
    ) -> Result<Option<Live>> {
        let mut polls = 0;
        let live = loop {
            // The status is read first, so that the events of an operation that has ended are all there.
            let live = self.find(id)?;
            let is_seen = |event: &Event| Some(&event.id) == seen.as_ref();
            let mut new = match self.events_back_to(id, is_seen) {
                Err(_) if live.is_none() => Vec::new(),
                new => new?,
            };
            new.retain(|event| !is_seen(event));
            new.iter().for_each(watch.on_event);
            seen = new.last().map(|event| event.id.clone()).or(seen);
            events.extend(new);
            let Some(live) = live else { return Ok(None) };
            // A read may still show the status of the operation before, so the events must agree.
            match events.iter().rfind(|event| event.resource.is_none()) {
                _ if live.is_busy() => {}
                Some(newest) if newest.status == live.status && !live.is_only_a_name() => {
                    break live;
                }
                None if polls > 16 => {
                    bail!("after a minute, CloudFormation has not begun; run this again")
                }
                _ => {}
            }
            watch.pause(polls)?;
            polls += 1;
        };
        if ["CREATE_COMPLETE", "UPDATE_COMPLETE", "IMPORT_COMPLETE"].contains(&&*live.status) {
            return Ok(Some(Live { not_deleted: not_deleted(&events), ..live }));
        }
        let mut causes = self.causes(&events, 0);
        if causes.is_empty() {
            // Such as a missing export, which no resource is blamed for.
            let said = events
                .into_iter()
                .find(|e| e.resource.is_none() && !e.starts_operation() && !e.reason.is_empty());
            causes.extend(said.or(live.reason.map(|reason| Event { reason, ..Event::default() })));
        }
        bail!(Failed { outcome: format!("the stack is {}", live.status), causes })
    }

    /// A nested stack says only that it failed, so its own events are asked why.
    fn causes(&self, events: &[Event], depth: usize) -> Vec<Event> {
        let explain = |event: &Event| {
            let nested = event.nested_stack.as_ref().filter(|_| depth < MAX_NESTING);
            let inner = nested.and_then(|id| {
                self.events_back_to(id, |e| {
                    e.starts_operation() && e.status != "DELETE_IN_PROGRESS"
                })
                .ok()
            });
            match inner.and_then(|inner| self.causes(&inner, depth + 1).into_iter().next()) {
                Some(Event { resource: Some(id), reason, .. }) => {
                    Event { reason: format!("{id}, within it: {reason}"), ..event.clone() }
                }
                _ => event.clone(),
            }
        };
        events.iter().filter(|event| event.is_cause()).map(explain).collect()
    }

    fn operation(&self, id: &str) -> Result<Vec<Event>> {
        self.events_back_to(id, Event::starts_operation)
    }

    /// The newest events, oldest first, from the newest that `is_first` accepts.
    fn events_back_to(&self, id: &str, is_first: impl Fn(&Event) -> bool) -> Result<Vec<Event>> {
        let (mut events, mut token) = (Vec::new(), None);
        loop {
            let request = self.client.describe_stack_events().stack_name(id).set_next_token(token);
            let page = self.session.call("read the stack's events", request.send())?;
            let new = Vec::from_iter(page.stack_events().iter().map(Event::of));
            let end = new.iter().position(&is_first).map(|at| at + 1);
            events.extend(new.into_iter().take(end.unwrap_or(usize::MAX)));
            token = page.next_token;
            if end.is_some() || token.is_none() {
                events.reverse();
                return Ok(events);
            }
        }
    }
}
