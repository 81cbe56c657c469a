use std::path::PathBuf;

use formwork_project::search;

use crate::outcome::{Outcome, Result};
use crate::terminal;

/// Prints a template as JSON or YAML, with the same keys in the same order. Comments are lost.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth convert stack.json --to yaml > stack.yaml")]
pub struct Arguments {
    /// A JSON or YAML template, or - for standard input
    file: PathBuf,
    /// The form to print
    #[arg(long, value_enum)]
    to: Syntax,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Syntax {
    Json,
    Yaml,
}

pub fn run(arguments: &Arguments) -> Result {
    let source = search::read_whole(&arguments.file)?;
    let text = match arguments.to {
        Syntax::Yaml => formwork_document::to_yaml(source.template()),
        Syntax::Json => format!("{}\n", source.template()),
    };
    terminal::print(&text)?;
    Ok(Outcome::Success)
}
