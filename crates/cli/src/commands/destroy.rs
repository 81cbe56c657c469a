use crate::engine::engine;
use crate::options::AppOptions;
use crate::outcome::Result;
use crate::progress::Progress;
use crate::question::YesOption;
use crate::terminal;

/// Deletes an environment's stacks, with their data. It asks first.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth destroy --env dev --yes")]
pub struct Arguments {
    /// Only these [default: all that were deployed to the environment]
    #[arg(value_name = "STACK")]
    stacks: Vec<String>,
    #[command(flatten)]
    yes: YesOption,
}

pub fn run(Arguments { stacks, yes }: &Arguments, options: &AppOptions) -> Result {
    let environment = options.environment()?;
    let progress = Progress::begin(&environment);
    let prompter = yes.prompter();
    let engine = engine(&environment, &progress, &prompter)?;
    let assembly = if engine.destroy_needs_app(stacks)? {
        Some(options.app_in(&environment).synthesize()?)
    } else {
        None
    };
    let report = engine.destroy(stacks, assembly.as_ref())?;
    if report.stacks.is_empty() {
        terminal::say(&format!("Nothing is deployed to {}.", environment.name()));
    }
    progress.summarise(report)
}
