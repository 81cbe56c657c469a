//! How far a wait for signals has come.

use std::collections::{HashMap, HashSet};

use aws_sdk_cloudformation::types::ResourceStatus;
use formwork::Template;
use formwork::template::Intrinsic;
use formwork_model::boot::wait::{Wait, during_creation};
use formwork_model::{Answer, Evaluator, Given};

use crate::stack_event::{Signals, StackEvent};

const RECEIVED: &str = "Received SUCCESS signal with UniqueId ";

/// Counts, by resource, the hosts that have signalled success.
#[derive(Default)]
pub(super) struct SignalCounter(HashMap<String, HashSet<String>>);

impl SignalCounter {
    /// Takes an event in. Gives the count so far, if its resource is waiting or has given up.
    pub fn note(&mut self, template: &Template, event: &StackEvent) -> Option<Signals> {
        let id = event.resource.as_ref()?;
        let evaluator = Evaluator::new(template, Given::new());
        let wait = during_creation(&evaluator, template.resource(id)?)?;
        let senders = self.0.entry(id.clone()).or_default();
        if let Some(sender) = event.reason.strip_prefix(RECEIVED) {
            senders.insert(sender.to_owned());
        }
        let is_worth_saying = match event.status {
            ResourceStatus::CreateInProgress => true,
            ResourceStatus::CreateFailed => !senders.is_empty(),
            _ => false,
        };
        is_worth_saying
            .then(|| Signals { received: senders.len(), needed: needed_signals(&evaluator, &wait) })
    }
}

/// The count as text: its number, or else the parameter that gives it.
fn needed_signals<'a>(evaluator: &Evaluator<'a>, wait: &Wait<'a>) -> Option<String> {
    if let Some(written) = wait.written_count
        && !matches!(evaluator.answer(written), Answer::Known(_))
    {
        return match Intrinsic::of(written) {
            Some(Intrinsic::Ref(name)) => Some(name.to_owned()),
            _ => None,
        };
    }
    wait.count.map(|count| count.to_string())
}
