//! The state of one piece of the work, such as one stack.

use std::collections::{BTreeMap, HashMap};

use super::dependencies::Awaited;
use super::links::Links;
use crate::diagnostic::Diagnostic;
use crate::tree::Tree;

/// What all pieces share, and what this one has found.
pub(super) struct Synthesis<'a> {
    pub(super) tree: &'a Tree,
    /// Logical IDs, by node.
    pub(super) names: &'a [String],
    /// By resource: what `depends_on` has made it wait for.
    pub(super) depends_on: &'a HashMap<usize, Vec<Awaited>>,
    pub(super) links: Links,
    /// By parameter: the key of the secret that fills it.
    pub(super) secrets: BTreeMap<String, String>,
    pub(super) found: Vec<Diagnostic>,
}

impl<'a> Synthesis<'a> {
    pub(super) fn new(
        tree: &'a Tree,
        names: &'a [String],
        depends_on: &'a HashMap<usize, Vec<Awaited>>,
    ) -> Self {
        Self {
            tree,
            names,
            depends_on,
            links: Links::default(),
            secrets: BTreeMap::new(),
            found: Vec::new(),
        }
    }

    pub(super) fn report(&mut self, index: usize, diagnostic: Diagnostic) {
        self.found.push(self.tree.locate(index, diagnostic));
    }
}
