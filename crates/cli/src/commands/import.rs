use std::path::PathBuf;

use formwork_project::{scaffold, search};

use crate::options::LibraryOption;
use crate::outcome::{Outcome, Result};
use crate::terminal::{self, counted};

/// Writes a Cargo project that emits the same template, with the same logical IDs.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth import stack.yaml --out shop && cd shop && synth")]
pub struct Arguments {
    /// A JSON or YAML template, or - for standard input
    file: PathBuf,
    /// The folder to write the project in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The name of the deployed stack [default: from the file's name]
    #[arg(long, value_name = "NAME")]
    stack: Option<String>,
    #[command(flatten)]
    library: LibraryOption,
}

pub fn run(Arguments { file, out, stack, library }: &Arguments) -> Result {
    let source = search::read_whole(file)?;
    let stack = stack.clone().unwrap_or_else(|| scaffold::stack_name(file));
    let imported = formwork_import::import(source.template(), &stack);
    scaffold::generated(out, &library.library()?, &imported.features, &imported.program)?;
    terminal::say(&format!(
        "Created {}: the stack {stack}, with {} of {} typed. Run `synth` in it.",
        out.display(),
        imported.typed,
        counted(source.template().resources().count(), "resource")
    ));
    Ok(Outcome::Success)
}
