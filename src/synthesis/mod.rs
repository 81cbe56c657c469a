//! From a tree to an assembly. It does no I/O, and finds every mistake in one run.

mod links;
mod names;
mod ordering;
mod patch;
mod render;
mod resource;
mod stack;
pub(crate) mod view;

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::assembly::Assembly;
use crate::diagnostic::{Diagnostic, Severity};
use crate::error::Error;
use crate::parallel::map_in_parallel;
use crate::target::TargetKind;
use crate::tree::{ROOT, Tree};
use links::{Links, target};

/// With fewer nodes than this, threads cost more than they save.
const LARGE: usize = 1000;

/// One piece of the work: what all pieces share, and what this one has found.
struct Synthesis<'a> {
    tree: &'a Tree,
    /// Logical IDs, by node.
    names: &'a [String],
    /// By resource: what `depends_on` has made it wait for.
    depends_on: &'a HashMap<usize, Vec<ordering::Awaited>>,
    links: Links,
    /// By parameter: the key of the secret that fills it.
    secrets: BTreeMap<String, String>,
    found: Vec<Diagnostic>,
}

pub(crate) fn synthesize(tree: &Tree) -> Result<Assembly, Error> {
    let (mut found, mut links) = (tree.diagnostics.clone(), Links::default());
    found.extend(tree.validate());
    let names = &names::assign(tree, &mut found);
    let depends_on = &ordering::expand_dependencies(tree, &mut links);
    let piece = || Synthesis {
        tree,
        names,
        depends_on,
        links: Links::default(),
        secrets: BTreeMap::new(),
        found: Vec::new(),
    };
    let (stacks, is_large) = (&tree[ROOT].children, tree.nodes.len() > LARGE);

    let drafts = map_in_parallel(stacks.clone(), is_large, |stack| {
        let mut piece = piece();
        (target(tree, stack).is_none().then(|| piece.draft(stack)).ok_or(stack), piece)
    });
    // A stack is complete only once all the others have said what they import from it.
    let merge = |(draft, piece): (_, Synthesis<'_>)| {
        links.merge(piece.links);
        found.extend(piece.found);
        draft
    };
    let drafts = drafts.into_iter().map(merge).collect();
    let completed = map_in_parallel(drafts, is_large, |draft| {
        let mut piece = piece();
        let artifact = match draft {
            Ok(draft) => Some(piece.complete(draft, &links)),
            Err(stack) => target(tree, stack).and_then(|target| piece.emit(stack, target, &links)),
        };
        (artifact, piece.found)
    });
    let (mut artifacts, excesses): (Vec<_>, Vec<_>) = completed.into_iter().unzip();
    found.extend(excesses.concat());
    let mut whole = Synthesis { links, found, ..piece() };
    let order = whole.order_stacks(stacks);

    let (mut found, mut seen) = (whole.found, HashSet::new());
    found.retain(|diagnostic| seen.insert(diagnostic.to_string()));
    if found.iter().any(|diagnostic| diagnostic.severity() == Severity::Error) {
        return Err(Error::mistakes(found));
    }
    Ok(Assembly::new(order.into_iter().filter_map(|at| artifacts[at].take()).collect(), found))
}

impl Synthesis<'_> {
    fn report(&mut self, index: usize, diagnostic: Diagnostic) {
        self.found.push(self.tree.locate(index, diagnostic));
    }
}

fn misplaced(what: &str, own: TargetKind, stack: TargetKind) -> Diagnostic {
    Diagnostic::error("wrong-target", format!("`{what}` is for {own}, and this is a {stack} stack"))
        .with_help("`App::stack` adds a CloudFormation stack, and `App::stack_for` any other")
}

fn never_defined() -> Diagnostic {
    Diagnostic::error("dangling-reference", "this resource is reserved, never defined")
        .with_help("pass its handle and its properties to `define`")
}

fn across_targets(tree: &Tree, source: usize) -> Diagnostic {
    let problem = format!("{} is in another stack", tree.path(source));
    Diagnostic::error("cross-stack-reference", problem)
        .with_help("values pass only between CloudFormation stacks; look this one up by its name")
}
