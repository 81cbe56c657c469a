use std::path::PathBuf;

use formwork_project::scaffold;

use crate::options::LibraryOption;
use crate::outcome::{Outcome, Result};
use crate::terminal;

/// Starts a project: a Cargo package with one stack and one test.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth init shop && cd shop && synth")]
pub struct Arguments {
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    library: LibraryOption,
}

pub fn run(Arguments { folder, library }: &Arguments) -> Result {
    scaffold::starter(folder, &library.library()?)?;
    terminal::say(&format!(
        "Created {}. Run `synth` in it, then edit src/main.rs.",
        folder.display()
    ));
    Ok(Outcome::Success)
}
