//! The mistakes that both CloudFormation and the other targets report.

use crate::diagnostic::{Diagnostic, Place};
use crate::target_kind::TargetKind;
use crate::tree::Tree;

pub(super) fn misplaced(what: &str, own: TargetKind, stack: TargetKind) -> Diagnostic {
    Diagnostic::error("wrong-target", format!("`{what}` is for {own}, and this is a {stack} stack"))
        .with_help("`App::stack` adds a CloudFormation stack, and `App::stack_for` any other")
}

pub(super) fn never_defined() -> Diagnostic {
    Diagnostic::error("dangling-reference", "this resource is reserved, never defined")
        .with_help("pass its handle and its properties to `define`")
}

pub(super) fn across_targets(tree: &Tree, source: usize) -> Diagnostic {
    let problem = format!("{} is in another stack", tree.path(source));
    Diagnostic::error("cross-stack-reference", problem)
        .with_help("values pass only between CloudFormation stacks; look this one up by its name")
}

/// Each step is a node and what it needs; by default, the next step's node.
pub(super) fn cycle(tree: &Tree, what: &str, steps: &[(usize, Option<usize>)]) -> Diagnostic {
    const SHOWN: usize = 20;
    let mut message = format!("these {what} wait for each other, so none can be created");
    for (at, &(user, needed)) in steps.iter().enumerate().take(SHOWN) {
        let needed = tree.path(needed.unwrap_or(steps[(at + 1) % steps.len()].0));
        let place = Place::of(tree[user].location);
        message += &format!("\n    {} ({place}) needs {needed}", tree.path(user));
    }
    if steps.len() > SHOWN {
        message += &format!("\n    and {} more", steps.len() - SHOWN);
    }
    let help = "remove one reference or `depends_on`; a handle's `logical_id()` names a \
                    resource without waiting for it";
    tree.locate(steps[0].0, Diagnostic::error("circular-dependency", message).with_help(help))
}
