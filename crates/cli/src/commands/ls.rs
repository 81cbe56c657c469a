use crate::options::AppOptions;
use crate::outcome::{Outcome, Result};
use crate::terminal;

pub fn run(options: &AppOptions) -> Result {
    let assembly = options.app()?.synthesize()?;
    let names: String = assembly.stacks().iter().flat_map(|stack| [stack.name(), "\n"]).collect();
    terminal::print(&names)?;
    Ok(Outcome::Success)
}
