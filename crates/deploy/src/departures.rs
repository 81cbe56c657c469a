//! Notices a resource that seems to have moved, and whose successor starts without its data.
//!
//! No rule about one template can see this: the old resource is kept, and the new one is only added.

use std::collections::{HashMap, HashSet};

use formwork::{Assembly, Diagnostic, Template};
use formwork_aws::schema;
use formwork_check::DATA_LOSS;
use formwork_diff::{Action, Change};

const HELP: &str = "if it is the same one, undo the move, or copy the data once this is deployed";

/// By type: the deployed resources that hold data, and that the app no longer has in their stacks.
pub(crate) struct Departures(HashMap<String, Vec<Departure>>);

struct Departure {
    stack: String,
    logical_id: String,
}

impl Departures {
    pub fn find<'a>(
        earlier: impl Iterator<Item = (&'a str, &'a Template)>,
        assembly: &Assembly,
    ) -> Self {
        let mut by_type: HashMap<String, Vec<Departure>> = HashMap::new();
        for (stack, template) in earlier {
            let now = assembly.stack(stack).map(|stack| stack.template());
            for resource in template.resources() {
                let (id, type_name) = (resource.logical_id(), resource.type_name());
                let stays = now.is_some_and(|now| now.resource(id).is_some());
                if !stays && schema::find(type_name).is_some_and(|schema| schema.holds_data) {
                    let departure =
                        Departure { stack: stack.to_owned(), logical_id: id.to_owned() };
                    by_type.entry(type_name.to_owned()).or_default().push(departure);
                }
            }
        }
        Self(by_type)
    }

    /// A warning for each resource that `stack` gains, while one of its type leaves some stack.
    ///
    /// What leaves this stack is passed over if it is already known to be `at_risk`.
    pub fn empty_successors(
        &self,
        stack: &str,
        changes: &[Change],
        at_risk: &[String],
    ) -> Vec<Diagnostic> {
        let renamed = changes.iter().filter_map(|change| change.old_name.as_deref());
        let reported: HashSet<&str> = at_risk.iter().map(String::as_str).chain(renamed).collect();
        let mut found = Vec::new();
        for added in changes.iter().filter(|change| change.action == Action::Add) {
            let all = self.0.get(&added.kind).into_iter().flatten();
            let unreported =
                all.filter(|old| old.stack != stack || !reported.contains(&*old.logical_id));
            // The likeliest is one with the same ID.
            let Some(old) = unreported.min_by_key(|old| old.logical_id != added.name) else {
                continue;
            };
            let message = format!(
                "{} is new and starts empty, while {}/{}, which has the data, leaves the app",
                added.name, old.stack, old.logical_id
            );
            let warning = Diagnostic::warning(DATA_LOSS, message);
            found.push(warning.with_subject(&added.name).with_help(HELP));
        }
        found
    }
}
