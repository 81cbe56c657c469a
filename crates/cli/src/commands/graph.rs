use std::path::PathBuf;

use anyhow::anyhow;
use formwork::internal::MAX_RESOURCES;
use formwork_graph::Graph;
use formwork_project::{chosen_stack, search};

use crate::options::AppOptions;
use crate::outcome::{Outcome, Result};
use crate::terminal;

/// Draws who waits for whom, with signals apart from references.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth graph stack.yaml --format svg > stack.svg")]
pub struct Arguments {
    /// A JSON or YAML template [default: the app]
    file: Option<PathBuf>,
    /// Which of the app's stacks, if it has several
    #[arg(long, conflicts_with = "file")]
    stack: Option<String>,
    /// How to print the graph
    #[arg(long, value_enum, default_value_t = Format::Mermaid)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Mermaid,
    Dot,
}

pub fn run(arguments: &Arguments, options: &AppOptions) -> Result {
    let graph = match &arguments.file {
        Some(path) => {
            let source = search::read_one(path)?;
            let count = source.template().resources().count();
            // Laying out many more would take minutes.
            if count > MAX_RESOURCES {
                let (name, limit) = (source.name(), format!("a stack may have {MAX_RESOURCES}"));
                return Err(anyhow!("{name} has {count} resources, and {limit}; split it").into());
            }
            Graph::new(source.template(), &[])
        }
        None => {
            let assembly = options.app()?.synthesize()?;
            let stack = chosen_stack(&assembly, arguments.stack.as_deref())?;
            Graph::new(stack.template(), stack.constructs())
        }
    };
    let text = match arguments.format {
        Format::Svg => graph.to_svg(),
        Format::Dot => graph.to_dot(),
        Format::Mermaid => graph.to_mermaid(),
    };
    terminal::print(&text)?;
    Ok(Outcome::Success)
}
