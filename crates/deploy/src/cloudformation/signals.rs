//! How far a wait for signals has come.

use std::collections::{HashMap, HashSet};

use aws_sdk_cloudformation::types::ResourceStatus;
use formwork::Template;
use formwork::internal::each_reference;
use serde_json::Value;

use crate::stack_event::{Signals, StackEvent};
use crate::text::shown;

const RECEIVED: &str = "Received SUCCESS signal with UniqueId ";

/// Counts, by resource, the hosts that have signalled success.
#[derive(Default)]
pub(super) struct SignalCounter(HashMap<String, HashSet<String>>);

impl SignalCounter {
    /// Takes an event in. Gives the count so far, if its resource is waiting or has given up.
    pub fn note(&mut self, template: &Template, event: &StackEvent) -> Option<Signals> {
        let id = event.resource.as_ref()?;
        let count = wait_count(template, id)?;
        let senders = self.0.entry(id.clone()).or_default();
        if let Some(sender) = event.reason.strip_prefix(RECEIVED) {
            senders.insert(sender.to_owned());
        }
        let is_worth_saying = match event.status {
            ResourceStatus::CreateInProgress => true,
            ResourceStatus::CreateFailed => !senders.is_empty(),
            _ => false,
        };
        is_worth_saying.then(|| Signals { received: senders.len(), needed: needed_signals(count) })
    }
}

/// The `Count` of a resource that waits for signals, which is null if it is left out.
fn wait_count<'a>(template: &'a Template, id: &str) -> Option<&'a Value> {
    let resource = template.resource(id)?;
    let policy = resource.as_map().get("CreationPolicy");
    if let Some(signal) = policy.and_then(|policy| policy.get("ResourceSignal")) {
        return Some(&signal["Count"]);
    }
    let is_wait_condition = resource.type_name() == "AWS::CloudFormation::WaitCondition";
    is_wait_condition.then(|| resource.property("Count").unwrap_or(&Value::Null))
}

/// A count as text: its number, or else the one name that it refers to.
fn needed_signals(count: &Value) -> Option<String> {
    match count {
        Value::Null => Some("1".to_owned()),
        Value::String(_) | Value::Number(_) => Some(shown(count)),
        _ => {
            let mut names = Vec::new();
            each_reference(count, &mut |reference| names.push(reference.name.to_owned()));
            // A name that is only one of the function's arguments is not the count.
            let argument = count.as_object()?.values().next()?.as_str()?;
            names.into_iter().find(|name| name == argument)
        }
    }
}
