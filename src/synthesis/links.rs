//! What passes between stacks: exports, imports and the order of deploys.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use crate::diagnostic::Diagnostic;
use crate::logical_id::logical_id;
use crate::tree::Tree;
use crate::tree::element::StackBody;

/// Joins a list into the one string that an output can be. CDK uses the same.
const LIST_SEPARATOR: &str = "||";

#[derive(Default)]
pub(super) struct Links {
    /// By stack: the outputs that other stacks read.
    pub(super) outputs: HashMap<usize, Map<String, Value>>,
    /// By stack: the stacks that it needs, each with the first pair of nodes that caused it.
    pub(super) needs: HashMap<usize, IndexMap<usize, (usize, usize)>>,
}

/// A `Ref` or `Fn::GetAtt` that another stack wants.
pub(super) struct Shared {
    pub(super) source: usize,
    pub(super) value: Value,
    pub(super) is_list: bool,
    /// The source's condition, without which the output would refer to nothing.
    pub(super) condition: Option<Value>,
}

/// How a stack offers a value to the others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Offer {
    /// For `Fn::ImportValue`, within a region.
    Export,
    /// For `Fn::GetStackOutput`, from another region.
    Output,
}

impl Links {
    pub(super) fn merge(&mut self, other: Self) {
        for (stack, outputs) in other.outputs {
            self.outputs.entry(stack).or_default().extend(outputs);
        }
        for (stack, needs) in other.needs {
            self.needs.entry(stack).or_default().extend(needs);
        }
    }

    pub(super) fn depend(&mut self, tree: &Tree, user: usize, needed: usize) {
        let needs = self.needs.entry(tree[user].stack).or_default();
        needs.entry(tree[needed].stack).or_insert((user, needed));
    }

    /// Makes the source's stack offer the value, and gives what `user` reads it with.
    pub(super) fn import(
        &mut self,
        tree: &Tree,
        user: usize,
        shared: Shared,
    ) -> Result<Value, Box<Diagnostic>> {
        let producer = tree[shared.source].stack;
        let differs = |of: fn(&StackBody) -> Option<&String>| {
            let theirs = tree.settings(producer).and_then(of)?;
            (theirs != tree.settings(tree[user].stack).and_then(of)?).then_some(theirs)
        };
        if differs(|stack| stack.account.as_ref()).is_some() {
            let problem = format!("{} is in another account", tree.path(shared.source));
            let help =
                "add an output there, and read it with `fns::get_stack_output` and a `role_arn`";
            return Err(Diagnostic::error("cross-stack-reference", problem).with_help(help).into());
        }
        self.depend(tree, user, shared.source);
        let is_list = shared.is_list;
        let read = match differs(|stack| stack.region.as_ref()) {
            Some(region) => json!({"Fn::GetStackOutput": {
                "StackName": tree[producer].id,
                "Region": region,
                "OutputName": self.offer(tree, shared, Offer::Output),
            }}),
            None => json!({"Fn::ImportValue": self.offer(tree, shared, Offer::Export)}),
        };
        Ok(if is_list { json!({"Fn::Split": [LIST_SEPARATOR, read]}) } else { read })
    }

    /// Adds the output, under the names that CDK would use. Gives the name to read it by.
    pub(super) fn offer(&mut self, tree: &Tree, shared: Shared, offer: Offer) -> String {
        let Shared { source, value, is_list, condition } = shared;
        let stack = tree[source].stack;
        let id = format!("Output{value}").replace('/', "--");
        let scope = match offer {
            Offer::Export => "Exports",
            Offer::Output => "Publish",
        };
        let id = logical_id(&[scope, &id]).unwrap_or_default();
        let value = if is_list { json!({"Fn::Join": [LIST_SEPARATOR, value]}) } else { value };
        let mut output = json!({"Value": value});
        let mut name = id.clone();
        if offer == Offer::Export {
            // An export's name has 255 characters at most. The hash at the end must survive.
            let excess = (tree[stack].id.len() + 1 + id.len()).saturating_sub(255);
            name = format!("{}:{}", tree[stack].id, &id[excess.min(id.len())..]);
            output["Export"] = json!({"Name": name});
        }
        if let Some(condition) = condition {
            output["Condition"] = condition;
        }
        self.outputs.entry(stack).or_default().insert(id, output);
        name
    }
}
