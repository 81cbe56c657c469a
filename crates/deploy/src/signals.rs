//! How far a wait for signals has come.

use std::collections::{HashMap, HashSet};

use formwork::Template;
use serde_json::Value;

use crate::events::Event;

/// Counts, by resource, the hosts that have signalled success.
#[derive(Default)]
pub struct Signals(HashMap<String, HashSet<String>>);

impl Signals {
    /// Takes an event in. If it is of a resource that waits, says so: "2 of 6 signals".
    pub fn note(&mut self, template: &Template, event: &Event) -> Option<String> {
        let id = event.resource.as_ref().filter(|_| event.status.starts_with("CREATE"))?;
        let resource = template.resource(id)?;
        let policy = resource.as_map().get("CreationPolicy").and_then(|p| p.get("ResourceSignal"));
        let count = match policy {
            Some(policy) => policy.get("Count"),
            None if resource.type_name() == "AWS::CloudFormation::WaitCondition" => {
                resource.property("Count")
            }
            None => return None,
        };
        let needed = match count {
            None => "1".to_owned(),
            Some(Value::String(text)) => text.clone(),
            Some(Value::Number(number)) => number.to_string(),
            Some(other) => other["Ref"].as_str().unwrap_or("the needed").to_owned(),
        };
        let senders = self.0.entry(id.clone()).or_default();
        let sender = event.reason.strip_prefix("Received SUCCESS signal with UniqueId ");
        senders.extend(sender.map(str::to_owned));
        match (&*event.status, senders.len()) {
            ("CREATE_IN_PROGRESS", 0) => {
                Some(format!("waits for {needed} signals").replace(" 1 signals", " 1 signal"))
            }
            ("CREATE_COMPLETE", _) | (_, 0) => None,
            (_, received) => Some(format!("{received} of {needed} signals")),
        }
    }
}
