//! A stack, and what is said of it as a whole.

use std::ops::{Deref, DerefMut};
use std::panic::Location;

use crate::expr::Expression;
use crate::node::{HasNode, Node};
use crate::scope::Scope;
use crate::tree::element::{Element, StackBody};

/// What is deployed as one. It is a [`Scope`] too.
///
/// It borrows its [`App`](crate::App), so finish with one stack before you start the next.
/// Handles outlive it, and [`App::reopen`](crate::App::reopen) goes back to it.
pub struct Stack<'a>(pub(crate) Scope<'a>);

impl Stack<'_> {
    /// The template's description: 1,024 bytes at most.
    pub fn description(&mut self, text: &str) -> &mut Self {
        self.change(|stack| stack.description = Some(text.to_owned()))
    }

    /// Pins the stack to an account.
    pub fn account(&mut self, id: &str) -> &mut Self {
        self.change(|stack| stack.account = Some(id.to_owned()))
    }

    /// Pins the stack to a region.
    ///
    /// Exports do not cross regions, so a reference between stacks pinned to different regions
    /// uses `Fn::GetStackOutput`.
    pub fn region(&mut self, name: &str) -> &mut Self {
        self.change(|stack| stack.region = Some(name.to_owned()))
    }

    /// Makes CloudFormation refuse to delete the stack.
    pub fn termination_protection(&mut self, enabled: bool) -> &mut Self {
        self.change(|stack| stack.termination_protection = enabled)
    }

    /// Adds a transform: its name, or an object with `Name` and `Parameters`.
    pub fn transform(&mut self, transform: impl Expression) -> &mut Self {
        let transform = transform.expr().term;
        self.change(|stack| {
            if !stack.transforms.contains(&transform) {
                stack.transforms.push(transform);
            }
        })
    }

    /// Sets one key of the template's `Metadata`.
    pub fn metadata(&mut self, key: &str, value: impl Expression) -> &mut Self {
        self.change(|stack| stack.metadata.set(key.to_owned().into(), value.expr().term))
    }

    /// Writes one entry of a section as it is, for what no construct can say: SAM's `Globals`, or
    /// an `Fn::ForEach`. Such an entry may define any name, so synthesis then reports none as
    /// unknown.
    pub fn set_entry(&mut self, section: &str, key: &str, value: impl Expression) -> &mut Self {
        self.change(|stack| stack.raw.push((section.to_owned(), key.to_owned(), value.expr().term)))
    }

    /// Exports a handle or attribute even though no other stack uses it.
    ///
    /// CloudFormation refuses to remove an export while a deployed stack imports it, and deploys
    /// the exporting stack first. So when you remove the last use of a value, call this for one
    /// deploy.
    #[track_caller]
    pub fn keep_export(&mut self, value: impl Expression) -> &mut Self {
        let kept = (value.expr().term, Location::caller());
        self.change(|stack| stack.kept_exports.push(kept))
    }

    /// Deploys this stack after the one that holds `other`.
    #[track_caller]
    pub fn depends_on(&mut self, other: impl HasNode) -> &mut Self {
        let node = self.0.node();
        self.0.edit(node).depends_on(other);
        self
    }

    fn change(&mut self, change: impl FnOnce(&mut StackBody)) -> &mut Self {
        if let Element::Stack(body) = &mut self.0.tree[self.0.index].element {
            change(body);
        }
        self
    }
}

impl<'a> Deref for Stack<'a> {
    type Target = Scope<'a>;

    fn deref(&self) -> &Scope<'a> {
        &self.0
    }
}

impl DerefMut for Stack<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl HasNode for Stack<'_> {
    fn node(&self) -> Node {
        self.0.node()
    }
}
