//! Picks the stack that the user means.

use formwork::{Assembly, StackArtifact, TargetKind};

use crate::error::{Error, Result};

/// The stack with this name.
pub fn named_stack<'a>(assembly: &'a Assembly, name: &str) -> Result<&'a StackArtifact> {
    assembly.stack(name).ok_or_else(|| Error::UnknownStack {
        name: name.to_owned(),
        known: names(assembly.stacks()),
    })
}

/// The CloudFormation stack with this name, or else the only one.
pub fn chosen_stack<'a>(assembly: &'a Assembly, name: Option<&str>) -> Result<&'a StackArtifact> {
    let mut candidates = match name {
        Some(name) => vec![named_stack(assembly, name)?],
        None => assembly.stacks().iter().collect(),
    };
    candidates.retain(|stack| stack.target() == TargetKind::CloudFormation);
    match candidates[..] {
        [only] => Ok(only),
        [] => Err(Error::NotCloudFormation),
        _ => Err(Error::SeveralStacks(names(candidates))),
    }
}

fn names<'a>(stacks: impl IntoIterator<Item = &'a StackArtifact>) -> Vec<String> {
    stacks.into_iter().map(|stack| stack.name().to_owned()).collect()
}
