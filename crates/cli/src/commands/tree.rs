use std::collections::HashMap;

use formwork::StackArtifact;
use formwork_project::named_stack;

use crate::options::AppOptions;
use crate::outcome::{Outcome, Result};
use crate::terminal::{self, DIM, GREEN};

/// Shows the construct tree, with each resource's type and logical ID.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth tree --example fleet")]
pub struct Arguments {
    /// Show only this stack
    stack: Option<String>,
}

pub fn run(arguments: &Arguments, options: &AppOptions) -> Result {
    let assembly = options.app()?.synthesize()?;
    let stacks = match &arguments.stack {
        Some(name) => std::slice::from_ref(named_stack(&assembly, name)?),
        None => assembly.stacks(),
    };
    terminal::print_styled(&stacks.iter().map(draw).collect::<String>())?;
    Ok(Outcome::Success)
}

fn draw(stack: &StackArtifact) -> String {
    let paths = stack.constructs().iter().map(|construct| construct.path());
    let paths: Vec<_> = paths.map(|path| path.rsplit_once('/').unwrap_or(("", path))).collect();
    let last_child: HashMap<&str, usize> =
        paths.iter().map(|&(parent, _)| parent).zip(0..).collect();
    let mut text = format!("{}\n", stack.name());
    let mut margins: Vec<&str> = Vec::new();
    for (at, (construct, (parent, id))) in stack.constructs().iter().zip(paths).enumerate() {
        let (branch, margin) =
            if last_child[parent] == at { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        margins.truncate(construct.path().matches('/').count());
        text += &format!("{}{branch}{id}", margins.concat());
        if let (Some(kind), Some(name)) = (construct.kind(), construct.logical_id()) {
            text += &format!("  {GREEN}{kind}{GREEN:#}  {DIM}{name}{DIM:#}");
        }
        text.push('\n');
        margins.push(margin);
    }
    text
}
